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
    /// The elements of a tensor of strings, which can serve only as labels.
    std::vector<std::string> strings = {};
};

/// std::monostate stands for the attribute types that no supported operator takes.
using Attribute = std::variant<std::monostate, std::int64_t, float, std::string, std::vector<std::int64_t>,
                               std::vector<float>, std::vector<std::string>, Constant>;

struct Node
{
    /// The name has been through Printable, so it is safe in messages.
    std::string name;
    /// The operator's name, prefixed by its domain unless that is the default one, as in "com.microsoft.QGemm".
    std::string operation;
    /// An empty name marks an optional input or output that is omitted.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::map<std::string, Attribute> attributes;
};

/// The contents of an ONNX file, without protobuf's types.
struct Graph
{
    /// Marks an axis whose size is symbolic or unspecified in the file.
    static constexpr std::int64_t AnySize = -1;

    std::int64_t opset = 0;
    std::string input;
    Type inputType = Type::Float;
    Shape inputShape;
    std::vector<std::string> outputs;
    std::map<std::string, Constant> constants;
    std::vector<Node> nodes;
    std::map<std::string, std::string> metadata;
};

/// Sorts the nodes topologically. Throws on a cycle, and on a tensor that is defined twice or never.
void SortNodes(Graph& graph);

/// Text from a file, made safe for a terminal and cut to a readable length.
std::string Printable(std::string_view text);

}
