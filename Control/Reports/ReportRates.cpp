#include "Control/Common/Text.h"
#include "Control/Reports/Report.h"

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

/// A provider at two moments.
struct Change
{
    /// `before` is null for a provider that is new.
    Change(const Report::Provider& present, const Report::Provider* before, double seconds) : now(present)
    {
        if (before == nullptr)
            return;
        std::map<std::string_view, std::uint64_t> totals;
        for (const Reading& counter : before->counters)
            totals[counter.name] = counter.total;
        for (const Reading& counter : now.counters)
            rates[counter.name] =
                static_cast<double>(counter.total - std::min(counter.total, totals[counter.name])) / seconds;
    }

    const Report::Provider& now;
    std::map<std::string_view, double> rates;

    [[nodiscard]] double Rate(std::string_view counter) const
    {
        return rates.contains(counter) ? rates.at(counter) : 0;
    }

    [[nodiscard]] std::string Line(const std::string& title, const Reading& counter) const
    {
        return fmt::format("  {:<40} {:>9} {:>16}", title, Scaled(Rate(counter.name)), counter.value);
    }
};

std::string Section(const std::string& title, const std::string& lines, const char* more = "")
{
    return lines.empty() ? "" : fmt::format("\n{:<42} {:>9} {:>16}{}\n{}", title, "/s", "total", more, lines);
}

std::string TrafficLine(std::size_t index, const Change& change)
{
    const double packets = change.Rate("rx_packets");
    const Adapter::State& state = change.now.state;
    std::string name = OneLine(change.now.name);
    if (constexpr std::size_t Width = 24; name.size() > Width)
        name = "..." + OneLine(name.substr(name.size() - Width + 3));
    return fmt::format("{:>2} {:<24} {:>9} {:>9} {:>9} {:>9} {:>11}\n", index, name, Scaled(packets),
                       Scaled(change.Rate("rx_bytes") * 8), Scaled(change.Rate("tx_packets")),
                       Scaled(change.Rate("tx_bytes") * 8),
                       state.mFlags.mFailed    ? "failed"
                       : !state.mFlags.mLinkUp ? "link down"
                       : packets == 0          ? "-"
                                               : fmt::format("{:.1f} us", change.Rate("pipeline_us") / packets));
}

bool IsLoss(const std::string& counter)
{
    return counter.starts_with("drop_") || counter == "rx_missed" || counter == "tx_dropped";
}

std::string ClassLines(std::size_t index, const Change& change)
{
    std::vector<Reading> classes = change.now.counters;
    std::erase_if(classes, [](const Reading& one) { return one.value == 0 || !one.name.starts_with(ClassPrefix); });
    std::ranges::stable_sort(classes, std::greater(), &Reading::value);
    double sum = 0;
    for (const Reading& one : classes)
        sum += static_cast<double>(one.value);
    std::string lines;
    for (const Reading& one : classes)
        lines += fmt::format("{} {:>7.1f}%\n",
                             change.Line(fmt::format("{} {}", index, one.name.substr(ClassPrefix.size())), one),
                             100 * static_cast<double>(one.value) / sum);
    return lines;
}

}

std::string Report::Rates(const Report& earlier) const
{
    const double interval = std::chrono::duration<double>(taken - earlier.taken).count();
    std::string text = fmt::format("{}, {:.0f} s\n", running ? "Running" : "Stopped", seconds);
    const auto addVersion = [&](const char* title, const std::optional<Version>& version) {
        if (const std::string line = version ? fmt::format("{}: {}\n", title, version->Text()) : "";
            text.find(line) == std::string::npos)
            text += line;
    };
    for (const Provider& kernel : kernels)
        addVersion("Kernel", kernel.kernel);
    std::string traffic;
    std::string losses;
    std::string classes;
    for (std::size_t index = 0; index < adapters.size(); ++index)
    {
        const Change change{adapters[index], index < earlier.adapters.size() ? &earlier.adapters[index] : nullptr,
                            interval};
        addVersion("Model", change.now.model);
        traffic += TrafficLine(index, change);
        for (const Reading& counter : change.now.counters)
            if (counter.value != 0 && IsLoss(counter.name))
                losses += change.Line(fmt::format("{} {}", index, counter.name), counter) + '\n';
        classes += ClassLines(index, change);
    }
    text += fmt::format("\n{:<27} {:>9} {:>9} {:>9} {:>9} {:>11}\n{}", "Adapter", "rx pkt/s", "rx bit/s", "tx pkt/s",
                        "tx bit/s", "in pipeline", traffic) +
            Section("Drops", losses);

    for (const Provider& kernel : kernels)
    {
        const auto before = std::ranges::find(earlier.kernels, kernel.name, &Provider::name);
        const Change change{kernel, before == earlier.kernels.end() ? nullptr : &*before, interval};
        std::string lines;
        for (const Reading& counter : kernel.counters)
            if (counter.value != 0 && !counter.gauge && counter.name != "executions")
                lines += change.Line(counter.name, counter) + '\n';
        text += Section(kernels.size() == 1 ? "Kernel" : "Kernel " + OneLine(kernel.name), lines);
    }
    if (flows)
    {
        const Change change{*flows, earlier.flows ? &*earlier.flows : nullptr, interval};
        std::string lines;
        for (const Reading& counter : flows->counters)
            if (counter.gauge)
                lines += fmt::format("  {:<50} {:>16}\n", counter.name, counter.value);
            else if (counter.value != 0)
                lines += change.Line(counter.name, counter) + '\n';
        text += Section("Flows", lines);
    }
    return text + Section("Classes", classes, "    share");
}

}
