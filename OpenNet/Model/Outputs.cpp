#include "OpenNet/Model/Outputs.h"

#include "OpenNet/Model/Limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace OpenNet::Internal::Neural
{

namespace
{

std::vector<std::string> LabelsOf(const Node& node)
{
    std::vector<std::string> labels;
    for (const auto& [name, attribute] : node.attributes)
    {
        if (!name.starts_with("classlabels_"))
            continue;
        if (const auto* strings = std::get_if<std::vector<std::string>>(&attribute))
            labels.insert(labels.end(), strings->begin(), strings->end());
        if (const auto* integers = std::get_if<std::vector<std::int64_t>>(&attribute))
            for (const std::int64_t integer : *integers)
                labels.push_back(std::to_string(integer));
    }
    return labels;
}

std::vector<std::string> LabelsOf(const Constant& constant)
{
    std::vector<std::string> labels = constant.strings;
    for (std::size_t i = 0; SizeOf(constant.array->type) != 0 && i < constant.array->Size() && i <= MaxOutputSize; ++i)
        labels.push_back(fmt::to_string(constant.array->Number(i)));
    return labels;
}

}

OutputSource TraceOutput(const Graph& graph, const std::string& output)
{
    constexpr std::array Passing{"Cast", "Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"};
    const std::string* name = &output;
    const Constant* names = nullptr;
    for (auto node = graph.nodes.rbegin(); node != graph.nodes.rend(); ++node)
    {
        if (name->empty() || std::ranges::count(node->outputs, *name) == 0)
            continue;
        if (node->inputs.empty() || node->inputs[0].empty())
            break;
        const std::string& operation = node->operation;
        if (operation == "ArgMax")
            return {output, node->inputs[0], &*node, names != nullptr ? LabelsOf(*names) : std::vector<std::string>(),
                    true};
        if (operation == "ai.onnx.ml.ZipMap")
            return {output, output, nullptr, LabelsOf(*node)};
        if (operation.ends_with("Classifier") && node->outputs.size() == 2 && !node->outputs[1].empty())
            return {output, *name == node->outputs[0] ? node->outputs[1] : output, nullptr, LabelsOf(*node),
                    *name == node->outputs[0]};

        if (std::ranges::count(Passing, operation) != 0)
            name = node->inputs.data();
        else if (operation == "ai.onnx.ml.ArrayFeatureExtractor" && graph.constants.contains(node->inputs[0]))
        {
            names = &graph.constants.at(node->inputs[0]);
            name = &node->inputs.back();
        }
        else
            break;
    }
    return {output, output};
}

}
