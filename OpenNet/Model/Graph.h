#pragma once

#include "OpenNet/Model/Array.h"

#include <map>
#include <memory>
#include <optional>
#include <variant>

namespace OpenNet::Internal::Neural
{

/// If its type is supported, the array has as many elements as the shape.
struct Constant
{
    Shape shape;
    std::shared_ptr<const Array> array;
};

/// The first alternative stands for the kinds that no supported operator takes.
using Attribute = std::variant<std::monostate, std::int64_t, float, std::string, std::vector<std::int64_t>,
                               std::vector<float>, Constant>;

struct Node
{
    /// Fit to print.
    std::string name;
    /// With its domain in front, unless that is the default one: "com.microsoft.QGemm".
    std::string operation;
    /// An empty name is an optional one left out.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::map<std::string, Attribute> attributes;
};

/// An ONNX model as its file has it, in plain types.
struct Graph
{
    /// The size of an axis that the file names, or leaves open.
    static constexpr std::int64_t AnySize = -1;

    std::int64_t opset = 0;
    std::string input;
    Type inputType = Type::Float;
    Shape inputShape;
    std::vector<std::string> outputs;
    std::map<std::string, Constant> constants;
    std::vector<Node> nodes;
    std::optional<std::string> labels;
};

/// Puts each node after those that it reads. Refuses a cycle, and a tensor that is defined twice or never.
void SortNodes(Graph& graph);

/// Text from a file, made safe for a terminal and cut to a readable length.
std::string Printable(std::string_view text);

}
