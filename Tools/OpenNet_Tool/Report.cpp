#include "Tools/OpenNet_Tool/Report.h"

#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Text.h"

#include <OpenNet/Adapter.h>
#include <OpenNet/Kernel.h>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace OpenNet::Tool
{

namespace
{

using Counters = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr std::string_view ClassPrefix = "class_";

Counters ReadCounters(StatisticsProvider& provider)
{
    std::vector<std::uint64_t> values(provider.GetStatisticsQty());
    Check(provider.GetCounters(values.data(), values.size() * sizeof(values[0])));
    Counters counters;
    for (std::size_t i = 0; i < values.size(); ++i)
        counters.emplace_back(provider.GetStatisticsDescriptions()[i].mName, values[i]);
    return counters;
}

std::string ClassTable(Counters classes)
{
    std::ranges::stable_sort(classes, std::greater(), &Counters::value_type::second);
    std::uint64_t total = 0;
    for (const auto& [label, count] : classes)
        total += count;
    std::string table = classes.empty() ? "" : fmt::format("  {:<22} {:>14} {:>7}\n", "Class", "packets", "share");
    for (const auto& [label, count] : classes)
        table += fmt::format("    {:<20} {:>14} {:>6.1f}%\n", label, count,
                             100.0 * static_cast<double>(count) / static_cast<double>(total));
    return table;
}

}

Report::Report(System& system, double seconds) : mSeconds(seconds)
{
    for (unsigned i = 0; Adapter* adapter = system.Adapter_Get(i); ++i)
    {
        unsigned number = 0;
        const bool numbered = adapter->GetAdapterNo(&number) == STATUS_OK;
        mAdapters.push_back(
            {adapter->GetName(), numbered ? fmt::format("Adapter {}", number) : "Adapter", ReadCounters(*adapter)});
    }
    for (unsigned i = 0; Kernel* kernel = system.Kernel_Get(i); ++i)
        mKernels.push_back({kernel->GetName(), "Kernel", ReadCounters(*kernel)});
}

std::string Report::Json() const
{
    using Tree = nlohmann::ordered_json;
    const auto list = [](const std::vector<Provider>& providers) {
        Tree entries = Tree::array();
        for (const Provider& provider : providers)
        {
            Tree counters = Tree::object();
            for (const auto& [name, value] : provider.counters)
                counters[name] = value;
            entries.push_back({{"name", provider.name}, {"counters", counters}});
        }
        return entries;
    };
    const Tree tree = {{"seconds", mSeconds}, {"adapters", list(mAdapters)}, {"kernels", list(mKernels)}};
    return tree.dump(2, ' ', false, Tree::error_handler_t::replace) + '\n';
}

std::string Report::Summary() const
{
    std::string text;
    std::uint64_t packets = 0;
    std::uint64_t bytes = 0;
    for (const std::vector<Provider>* providers : {&mAdapters, &mKernels})
        for (const Provider& provider : *providers)
        {
            const bool adapter = providers == &mAdapters;
            text += fmt::format("{}: {}\n", provider.title, provider.name);
            Counters classes;
            for (const auto& [name, value] : provider.counters)
            {
                packets += adapter && name == "rx_packets" ? value : 0;
                bytes += adapter && name == "rx_bytes" ? value : 0;
                if (value != 0 && adapter && name.starts_with(ClassPrefix))
                    classes.emplace_back(name.substr(ClassPrefix.size()), value);
                else if (value != 0)
                    text += fmt::format("  {:<22} {:>14}\n", name, value);
            }
            text += ClassTable(classes);
        }
    return Printable(text + fmt::format("{} packets in {:.3f} s: {:.2f} Mpps, {:.2f} Gb/s\n", packets, mSeconds,
                                        static_cast<double>(packets) / mSeconds / 1e6,
                                        static_cast<double>(bytes) * 8 / mSeconds / 1e9));
}

}
