#include "Control/Reports/Report.h"

#include "Control/Common/Text.h"

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

std::string ClassTable(std::vector<Reading> classes)
{
    std::ranges::stable_sort(classes, std::greater(), &Reading::value);
    std::uint64_t sum = 0;
    for (const Reading& one : classes)
        sum += one.value;
    std::string table = classes.empty() ? "" : fmt::format("  {:<22} {:>14} {:>7}\n", "Class", "packets", "share");
    for (const Reading& one : classes)
        table += fmt::format("    {:<20} {:>14} {:>6.1f}%\n", one.name.substr(ClassPrefix.size()), one.value,
                             100.0 * static_cast<double>(one.value) / static_cast<double>(sum));
    return table;
}

std::string ApplicationTable(const ApplicationTotals::ByLabel& applications)
{
    std::vector<std::pair<std::string, ApplicationTotals::Totals>> rows(applications.begin(), applications.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second.bytes; });
    constexpr std::string_view Layout = "  {:<22} {:>14} {:>14} {:>16} {:>14}\n";
    std::string table =
        rows.empty() ? "" : fmt::format(Layout, "Application", "flows", "packets", "bytes", "blocked flows");
    for (const auto& [label, totals] : rows)
        table += fmt::format(Layout, "  " + (label.empty() ? "(not judged)" : OneLine(label)), totals.flows,
                             totals.packets, totals.bytes, totals.blocked);
    return table;
}

/// Explains the counters that cast doubt on a run's verdicts.
std::string Caveat(const Reading& counter)
{
    const char* const plural = counter.value == 1 ? " was" : "s were";
    if (counter.value != 0 && counter.name == "rx_unparsed")
        return fmt::format("  {} packet{} unparsed, and may carry TCP or UDP that no rule saw. See --unparsed.\n",
                           counter.value, plural);
    if (counter.value != 0 && counter.name == "rx_truncated")
        return fmt::format(
            "  {} packet{} truncated by the capture's snap length, and judged by the bytes that remain.\n",
            counter.value, plural);
    if (counter.value != 0 && counter.name == "flows_midstream")
        return fmt::format("  {} TCP flow{} first seen after the handshake. See --midstream.\n", counter.value, plural);
    return "";
}

std::string CounterLine(const Reading& counter)
{
    return counter.value == 0 ? "" : fmt::format("  {:<22} {:>14}\n", counter.name, counter.value);
}

}

std::vector<Reading> ReadCounters(StatisticsProvider& provider)
{
    std::vector<Reading> counters;
    Check(provider.VisitCounters(
        [](void* context, const StatisticsDescription& description, std::uint64_t value, std::uint64_t total) {
            static_cast<std::vector<Reading>*>(context)->push_back(
                {description.mName, description.mUnit, description.mIsGauge != 0, value, total});
        },
        &counters));
    return counters;
}

std::optional<Version> Version::Of(const Revision& revision)
{
    if (revision.GetName() == nullptr)
        return std::nullopt;
    return Version{revision.GetName(), revision.GetHash(), revision.GetLoadTime()};
}

std::string Version::Text() const
{
    return OneLine(file) + (hash.empty() ? "" : fmt::format(", sha256 {:.12}, loaded {}", hash, TimeText(loaded_ns)));
}

std::string VersionText(const Revision& revision)
{
    const std::optional<Version> version = Version::Of(revision);
    return version ? version->Text() : "none";
}

std::string SwapText(std::string_view what, bool changed, const Revision& revision)
{
    return fmt::format("The {} is {} {}.", what, changed ? "now" : "still", VersionText(revision));
}

std::string AdapterText(const Adapter& adapter)
{
    std::string text = Displayed([&](FILE* out) { return adapter.Display(out); });
    for (unsigned place = 0; place < adapter.GetInputFilterCount(); ++place)
        text += fmt::format("  Kernel: {}\n", VersionText(*FilterOf(adapter, place)));
    for (const auto& [title, stage] :
         {std::pair("Names", NameListOf(adapter)), {"Patterns", PatternsOf(adapter)}, {"Model file", ModelOf(adapter)}})
        if (stage->GetName() != nullptr)
            text += fmt::format("  {}: {}\n", title, VersionText(*stage));
    if (adapter.GetFailure() != STATUS_OK)
        text += fmt::format("  Failed: {}\n", Status_GetLastMessage());
    return text;
}

std::uint64_t Report::Provider::Total(std::string_view counter) const
{
    const auto found = std::ranges::find(counters, counter, &Reading::name);
    return found == counters.end() ? 0 : found->total;
}

std::string Report::Provider::AdapterTitle() const
{
    return state.mAdapterNo == Adapter::ADAPTER_NO_UNKNOWN ? "Adapter" : fmt::format("Adapter {}", state.mAdapterNo);
}

Report::Report(Instance& instance)
{
    const std::scoped_lock lock(instance.reading);
    taken = std::chrono::steady_clock::now();
    const System::State state = Get(instance.system, &System::GetState);
    running = state.mFlags.mRunning;
    seconds = static_cast<double>(state.mRunTime_ns - instance.resetAt_ns) / 1e9;
    totalSeconds = static_cast<double>(state.mRunTime_ns) / 1e9;
    for (Adapter* adapter : instance.Adapters())
        adapters.push_back({adapter->GetName(), ReadCounters(*adapter), Version::Of(*FilterOf(*adapter)),
                            Version::Of(*ModelOf(*adapter)), Get(*adapter, &Adapter::GetState),
                            Version::Of(*NameListOf(*adapter)), Version::Of(*PatternsOf(*adapter))});
    for (const NamedKernel& named : instance.Kernels())
        if (named.adapter != nullptr)
            kernels.push_back({named.name, ReadCounters(*named.kernel), Version::Of(*named.Running()), {}, {}});
    if (FlowTable* const table = instance.system.GetFlowTable())
        flows = {"flows", ReadCounters(*table), {}, {}, {}};
    if (instance.applications != nullptr)
        applications = instance.applications->Read();
}

std::string Report::Summary() const
{
    std::string text;
    double packets = 0;
    double bytes = 0;
    for (const Provider& adapter : adapters)
    {
        text += fmt::format("{}: {}\n", adapter.AdapterTitle(), OneLine(adapter.name));
        std::vector<Reading> classes;
        for (const Reading& counter : adapter.counters)
        {
            packets += counter.name == "rx_packets" ? static_cast<double>(counter.value) : 0;
            bytes += counter.name == "rx_bytes" ? static_cast<double>(counter.value) : 0;
            if (!counter.name.starts_with(ClassPrefix))
                text += CounterLine(counter);
            else if (counter.value != 0)
                classes.push_back(counter);
        }
        for (const Reading& counter : adapter.counters)
            text += Caveat(counter);
        if (adapter.names)
            text += fmt::format("  Names: {}\n", adapter.names->Text());
        if (adapter.patterns)
            text += fmt::format("  Patterns: {}\n", adapter.patterns->Text());
        if (adapter.model)
            text += fmt::format("  Model: {}\n", adapter.model->Text());
        // The table of applications says the same of whole flows.
        if (running || applications.size() == applications.count(""))
            text += ClassTable(classes);
    }
    for (const Provider& kernel : kernels)
    {
        text += fmt::format("Kernel: {}\n", OneLine(kernel.name));
        if (kernel.kernel)
            text += fmt::format("  Code: {}\n", kernel.kernel->Text());
        for (const Reading& counter : kernel.counters)
            text += CounterLine(counter);
    }
    if (flows)
    {
        text += "Flows:\n";
        for (const auto line : {CounterLine, Caveat})
            for (const Reading& counter : flows->counters)
                text += line(counter);
        // Without a model, its one row would only repeat the counters.
        if (applications.size() != applications.count(""))
            text += ApplicationTable(applications);
    }
    const double perSecond = seconds > 0 ? 1 / seconds : 0;
    return text + fmt::format("{:.0f} packets in {:.3f} s: {}pps, {}b/s\n", packets, seconds,
                              Scaled(packets * perSecond, " "), Scaled(bytes * 8 * perSecond, " "));
}

void ResetStatistics(Instance& instance)
{
    const std::scoped_lock lock(instance.reading);
    for (Adapter* adapter : instance.Adapters())
        Check(adapter->ResetStatistics());
    for (const NamedKernel& named : instance.Kernels())
        Check(named.kernel->ResetStatistics());
    if (FlowTable* const table = instance.system.GetFlowTable())
        Check(table->ResetStatistics());
    if (instance.applications != nullptr)
        instance.applications->Reset();
    instance.resetAt_ns = Get(instance.system, &System::GetState).mRunTime_ns;
}

}
