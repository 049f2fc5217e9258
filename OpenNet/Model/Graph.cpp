#include "OpenNet/Model/Graph.h"

#include "OpenNet/Model/Limits.h"

#include <set>

namespace OpenNet::Internal::Neural
{

namespace
{

constexpr std::size_t NoNode = SIZE_MAX;

std::map<std::string, std::size_t> FindProducers(const Graph& graph)
{
    std::map<std::string, std::size_t> producers{{graph.input, NoNode}};
    for (const auto& [name, constant] : graph.constants)
        producers.emplace(name, NoNode);
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
        for (const std::string& output : graph.nodes[node].outputs)
            if (!output.empty() && !producers.emplace(output, node).second)
                throw Damaged("node \"{}\" defines \"{}\" a second time", graph.nodes[node].name, Printable(output));
    for (const std::string& output : graph.outputs)
        if (!producers.contains(output))
            throw Damaged("nothing defines the output \"{}\"", Printable(output));
    return producers;
}

}

void SortNodes(Graph& graph)
{
    const std::map<std::string, std::size_t> producers = FindProducers(graph);
    std::vector<std::vector<std::size_t>> readers(graph.nodes.size());
    std::vector<std::size_t> awaited(graph.nodes.size());
    std::set<std::size_t> ready;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
    {
        for (const std::string& input : graph.nodes[node].inputs)
        {
            if (input.empty())
                continue;
            const auto producer = producers.find(input);
            if (producer == producers.end())
                throw Damaged("node \"{}\" reads \"{}\", which nothing defines", graph.nodes[node].name,
                              Printable(input));
            if (producer->second != NoNode)
            {
                readers[producer->second].push_back(node);
                ++awaited[node];
            }
        }
        if (awaited[node] == 0)
            ready.insert(node);
    }

    std::vector<Node> sorted;
    while (!ready.empty())
    {
        const std::size_t node = ready.extract(ready.begin()).value();
        sorted.push_back(std::move(graph.nodes[node]));
        for (const std::size_t reader : readers[node])
            if (--awaited[reader] == 0)
                ready.insert(reader);
    }
    for (std::size_t node = 0; node < awaited.size(); ++node)
        if (awaited[node] != 0)
            throw Damaged("node \"{}\" depends on a cycle", graph.nodes[node].name);
    graph.nodes = std::move(sorted);
}

std::string Printable(std::string_view text)
{
    constexpr std::size_t Longest = 120;
    std::string result;
    for (const char letter : text.substr(0, Longest))
        result += letter >= ' ' && letter <= '~' ? letter : '?';
    return text.size() > Longest ? result + "..." : result;
}

}
