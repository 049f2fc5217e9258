#include "OpenNet/Model/Lowering.h"

#include "OpenNet/Model/Operators/Operators.h"

#include <algorithm>

namespace OpenNet::Internal::Neural
{

namespace
{

using Values = std::map<std::string, Value>;

template <typename Body>
void AtNode(const Node& node, Body body)
{
    const auto message = [&](const Error& error) {
        return Error(error.GetStatus(), "node \"{}\" ({}): {}", node.name, Printable(node.operation), error.what());
    };
    try
    {
        body();
    }
    catch (const CrossesPackets& error)
    {
        throw CrossesPackets(message(error));
    }
    catch (const Error& error)
    {
        throw message(error);
    }
}

Value RunNode(Builder& builder, const Graph& graph, const Node& node, const Values& values)
{
    const Operator& entry = FindOperator(node.operation);
    if (node.inputs.size() > entry.maxInputs)
        throw Damaged("it has {} inputs, and takes at most {}", node.inputs.size(), entry.maxInputs);
    if (node.outputs.empty() || node.outputs[0].empty())
        throw Damaged("it has no output");
    if (!std::all_of(node.outputs.begin() + 1, node.outputs.end(), std::mem_fn(&std::string::empty)))
        throw Unsupported("only its first output is supported. Export the network in evaluation mode, without "
                          "indices from its pooling.");

    std::vector<const Value*> inputs;
    for (const std::string& name : node.inputs)
    {
        inputs.push_back(name.empty() ? nullptr : &values.at(name));
        if (!name.empty() && SizeOf(inputs.back()->type) == 0)
            throw UnsupportedType(fmt::format("its input \"{}\"", Printable(name)), inputs.back()->type);
        builder.CountElements(name.empty() ? 0 : inputs.back()->Size());
    }

    NodeContext context(builder, node, graph.opset, std::move(inputs));
    Value result = entry.run(context);
    context.RefuseUnreadAttributes();
    builder.RecordNode(result);
    builder.CountElements(result.constant && !result.index ? 0 : result.Size());
    return result;
}

/// Returns the input of a final ArgMax, or `output` if there is none. Classification already picks the largest output,
/// and needs the scores.
const std::string& BeforeArgMax(const Graph& graph, const Values& values, const std::string& output)
{
    constexpr std::array Passing{"Cast", "Flatten", "Identity", "Reshape", "Squeeze", "Unsqueeze"};
    if (values.at(output).Size() != 1)
        return output;
    const std::string* name = &output;
    for (std::size_t place = graph.nodes.size(); place-- > 0;)
    {
        const Node& node = graph.nodes[place];
        if (node.outputs[0] != *name)
            continue;
        if (std::find(Passing.begin(), Passing.end(), node.operation) != Passing.end())
            name = &node.inputs[0];
        else if (node.operation == "ArgMax")
        {
            const auto last = node.attributes.find("select_last_index");
            if (last != node.attributes.end() && std::get<std::int64_t>(last->second) != 0)
                throw Unsupported("node \"{}\" (ArgMax): a packet's class is the first of its largest outputs. Leave "
                                  "select_last_index at 0.",
                                  node.name);
            return node.inputs[0];
        }
    }
    return output;
}

Plan RunGraph(Builder& builder, const Graph& graph, const Value& input)
{
    // Unsupported operators are reported first, since that helps more than any error in an earlier node.
    for (const Node& node : graph.nodes)
        AtNode(node, [&] { FindOperator(node.operation); });

    Values values{{graph.input, input}};
    for (const auto& [name, constant] : graph.constants)
        values[name] = {.type = constant.array->type, .shape = constant.shape, .constant = constant.array};
    for (std::size_t place = 0; place < graph.nodes.size(); ++place)
    {
        const Node& node = graph.nodes[place];
        builder.SetNode(place);
        AtNode(node, [&] {
            Value result = RunNode(builder, graph, node, values);
            values[node.outputs[0]] = std::move(result);
        });
    }

    if (graph.outputs.empty())
        throw Damaged("the model has no output");
    RequireAtMost(std::ssize(graph.outputs), MaxNodes, "output tensors");
    const std::string& output = BeforeArgMax(graph, values, graph.outputs[0]);
    for (const std::string& other : graph.outputs)
        if (BeforeArgMax(graph, values, other) != output)
            throw Unsupported("the model has {} outputs. Export it with one, a score for each class.",
                              graph.outputs.size());
    if (values.at(output).constant)
        throw Unsupported("the output \"{}\" does not depend on the input. Export a network that reads the packet.",
                          Printable(output));

    Plan plan = builder.Finish(values.at(output));
    plan.argMaxLeftOut = output != graph.outputs[0];
    return plan;
}

void CheckInput(const Graph& graph)
{
    if (SizeOf(graph.inputType) == 0)
        throw UnsupportedType(fmt::format("the input \"{}\"", Printable(graph.input)), graph.inputType);
    if (graph.inputShape.empty() ||
        std::find(graph.inputShape.begin() + 1, graph.inputShape.end(), Graph::AnySize) != graph.inputShape.end())
        throw Unsupported("the input \"{}\" has no fixed size. Export the network with only its first axis, the "
                          "batch, left open.",
                          Printable(graph.input));
}

Plan LowerBytes(const Graph& graph, float inputScale, std::int64_t batch)
{
    Shape shape = graph.inputShape;
    if (batch > 1)
        shape[0] = 1;
    RequireAtMost(Count(shape), MaxInputSize, "bytes of input");

    Builder builder(batch);
    Value input = builder.Add(Input(), Type::Uint8, Count(shape));
    input = Map(builder, Reshaped(input, shape), graph.inputType, [&](double number) {
        const auto byte = static_cast<float>(number);
        if (graph.inputType != Type::Float)
            return byte;
        // Training code divides by 255, which for some bytes is not quite the product with its reciprocal.
        return inputScale == DefaultInputScale ? byte / 255 : byte * inputScale;
    });

    Plan plan = RunGraph(builder, graph, input);
    if (plan.outputSize == 0)
        throw Unsupported("the model's output is empty. Export it with a score for each class.");
    RequireAtMost(plan.outputSize, MaxOutputSize, "outputs");
    plan.wholeInput = batch == 1 && shape[0] > 1;
    return plan;
}

}

Plan Lower(const Graph& graph, float inputScale)
{
    CheckInput(graph);
    if (graph.inputType != Type::Float && inputScale != DefaultInputScale)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "The input scale is {}, but the model's input is {}, so it takes the bytes as they are. Leave the "
                    "scale at its default.",
                    inputScale, ToString(graph.inputType));

    const std::int64_t first = graph.inputShape[0];
    if (first == Graph::AnySize)
        return LowerBytes(graph, inputScale, Builder::OpenBatch);
    RequireAtMost(first, MaxElements, "rows in a batch");

    // A fixed first axis is a batch if there are others, and if the graph keeps its rows apart.
    try
    {
        return LowerBytes(graph, inputScale, graph.inputShape.size() > 1 ? first : 1);
    }
    catch (const CrossesPackets& error)
    {
        // If there is an output for each row, the rows are separate packets, and must not be treated as one input.
        Plan plan = LowerBytes(graph, inputScale, 1);
        if (!plan.outputShape.empty() && plan.outputShape[0] == first)
            throw Unsupported("{} This model gives an answer for each of its {} rows: export it with an open batch.",
                              error.what(), first);
        return plan;
    }
}

Plan LowerWholeTensor(const Graph& graph)
{
    CheckInput(graph);
    Builder builder(1);
    const Value input = builder.Add(Input(), graph.inputType, Count(graph.inputShape));
    return RunGraph(builder, graph, Reshaped(input, graph.inputShape));
}

}
