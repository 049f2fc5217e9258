// A report for programs: JSON and CSV.
#include "Control/Common/Text.h"
#include "Control/Reports/Report.h"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <sstream>

namespace OpenNet::Console
{

namespace
{

using Tree = nlohmann::ordered_json;

Tree VersionTree(const std::optional<Version>& version)
{
    return version ? Tree{{"file", version->file}, {"hash", version->hash}, {"loaded", TimeText(version->loaded_ns)}}
                   : Tree();
}

Tree ProviderTree(const Report::Provider& provider)
{
    // The names differ, and operator[] would search the whole object for each.
    Tree::object_t counters;
    counters.reserve(provider.counters.size());
    for (const Reading& counter : provider.counters)
        counters.emplace_back(counter.name, counter.value);
    return {{"name", provider.name}, {"counters", counters}};
}

/// RFC 4180. A spreadsheet takes what follows an apostrophe as text, where it would otherwise see a formula.
std::string CsvField(const std::string& text)
{
    std::string field = OneLine(text);
    if (const std::size_t first = field.find_first_not_of(' ');
        first != std::string::npos && std::string_view("=+-@").find(field[first]) != std::string_view::npos)
        field.insert(0, "'");
    if (field.find_first_of(",;\"") == std::string::npos)
        return field;
    return (std::ostringstream() << std::quoted(field, '"', '"')).str();
}

}

std::string JsonString(const std::string& text)
{
    return Tree(text).dump(-1, ' ', false, Tree::error_handler_t::replace);
}

std::string Report::Json() const
{
    Tree tree = {{"seconds", seconds}, {"adapters", Tree::array()}, {"kernels", Tree::array()}};
    for (const Provider& adapter : adapters)
    {
        Tree& entry = tree["adapters"].emplace_back(ProviderTree(adapter));
        entry["kernel"] = VersionTree(adapter.kernel);
        entry["model"] = VersionTree(adapter.model);
        if (adapter.names)
            entry["names"] = VersionTree(adapter.names);
        if (adapter.patterns)
            entry["patterns"] = VersionTree(adapter.patterns);
    }
    for (const Provider& kernel : kernels)
    {
        Tree& entry = tree["kernels"].emplace_back(ProviderTree(kernel));
        if (kernel.kernel)
            entry.update(VersionTree(kernel.kernel));
    }
    if (flows)
    {
        Tree& entry = tree["flows"] = {{"counters", ProviderTree(*flows)["counters"]}, {"applications", Tree::array()}};
        for (const auto& [label, totals] : applications)
            entry["applications"].push_back({{"label", label.empty() ? Tree() : Tree(label)},
                                             {"flows", totals.flows},
                                             {"packets", totals.packets},
                                             {"bytes", totals.bytes},
                                             {"blocked", totals.blocked}});
    }
    // As ASCII, so that it is also safe on a terminal.
    return tree.dump(2, ' ', true, Tree::error_handler_t::replace) + '\n';
}

std::string Report::Csv() const
{
    std::string text = "seconds,kind,index,name,counter,value,file,hash,loaded\n";
    const auto add = [&](const char* kind, const std::vector<Provider>& providers, auto which) {
        for (std::size_t index = 0; index < providers.size(); ++index)
        {
            const std::optional<Version>& version = providers[index].*which;
            const std::string end =
                version ? fmt::format("{},{},{}", CsvField(version->file), version->hash, TimeText(version->loaded_ns))
                        : ",,";
            for (const Reading& counter : providers[index].counters)
                text += fmt::format("{:.6f},{},{},{},{},{},{}\n", seconds, kind, index, CsvField(providers[index].name),
                                    CsvField(counter.name), counter.value, end);
        }
    };
    add("adapter", adapters, &Provider::model);
    add("kernel", kernels, &Provider::kernel);
    if (flows)
        add("flows", {*flows}, &Provider::kernel);
    return text;
}

}
