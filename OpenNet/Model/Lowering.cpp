#include "OpenNet/Model/Lowering.h"

#include "OpenNet/Model/Operators/Operators.h"
#include "OpenNet/Model/Outputs.h"

#include <fmt/format.h>

#include <algorithm>

namespace OpenNet::Internal::Neural
{

namespace
{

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

/// Lowers the nodes of a graph as their results are asked for. Those that no output needs are never looked at.
class Evaluator
{
public:
    Evaluator(Builder& builder, const Graph& graph, const Value& input)
        : mBuilder(builder), mGraph(graph), mValues{{graph.input, input}}
    {
        for (const auto& [name, constant] : graph.constants)
            mValues[name] = {.type = constant.array->type, .shape = constant.shape, .constant = constant.array};
    }

    const Value& operator()(const std::string& name)
    {
        for (const std::size_t place : NodesFor({name}))
        {
            mBuilder.SetNode(place);
            AtNode(mGraph.nodes[place], [&] { RunNode(mGraph.nodes[place]); });
        }
        return mValues.at(name);
    }

    /// Names each operator that those tensors need and that is not supported, with the first node that has it.
    void RequireSupport(const std::set<std::string>& names) const
    {
        constexpr std::size_t MostListed = 64;
        std::set<std::string> seen;
        std::vector<std::string> nodes;
        for (const std::size_t place : NodesFor(names))
            if (const Node& node = mGraph.nodes[place]; FindOperator(node.operation) == nullptr &&
                                                        seen.insert(node.operation).second && nodes.size() < MostListed)
                nodes.push_back(fmt::format("node \"{}\" ({})", node.name, Printable(node.operation)));
        if (std::ranges::any_of(
                seen, [](const std::string& name) { return name.find("DynamicQuantize") != std::string::npos; }))
            throw Unsupported("{}: under dynamic quantisation, a packet's answer would depend on the others in its "
                              "batch. Use the float model, or quantize it with quantize_static instead.",
                              fmt::join(nodes, ", "));
        if (!nodes.empty())
            throw Unsupported("{}: {} not supported. Build the model from those that Docs/Models.md lists.",
                              fmt::join(nodes, ", "), nodes.size() == 1 ? "this operator is" : "these operators are");
    }

private:
    /// Returns, in order, the nodes that must yet run to give those tensors.
    [[nodiscard]] std::vector<std::size_t> NodesFor(std::set<std::string> names) const
    {
        const auto isAwaited = [&](const std::string& name) {
            return !name.empty() && names.contains(name) && !mValues.contains(name);
        };
        std::vector<std::size_t> places;
        for (std::size_t place = mGraph.nodes.size(); place-- > 0;)
            if (const Node& node = mGraph.nodes[place]; std::ranges::any_of(node.outputs, isAwaited))
            {
                places.push_back(place);
                names.insert(node.inputs.begin(), node.inputs.end());
            }
        return {places.rbegin(), places.rend()};
    }

    void RunNode(const Node& node)
    {
        const Operator& entry = *FindOperator(node.operation);
        if (node.inputs.size() > entry.maxInputs)
            throw Damaged("it has {} inputs, and takes at most {}", node.inputs.size(), entry.maxInputs);

        std::vector<const Value*> inputs;
        for (const std::string& name : node.inputs)
        {
            inputs.push_back(name.empty() ? nullptr : &mValues.at(name));
            if (!name.empty() && SizeOf(inputs.back()->type) == 0)
                throw UnsupportedType(fmt::format("its input \"{}\"", Printable(name)), inputs.back()->type);
            mBuilder.CountElements(name.empty() ? 0 : inputs.back()->Size());
        }

        NodeContext context(mBuilder, node, mGraph.opset, std::move(inputs));
        std::vector<Value> results{entry.run(context)};
        results.insert(results.end(), context.laterOutputs.begin(), context.laterOutputs.end());
        context.RefuseUnreadAttributes();
        for (std::size_t i = 0; i < node.outputs.size(); ++i)
        {
            if (node.outputs[i].empty())
                continue;
            if (i >= results.size())
                throw Unsupported("only its first output is supported. Export the network in evaluation mode, without "
                                  "indices from its pooling.");
            mBuilder.RecordNode(results[i]);
            mBuilder.CountElements(results[i].constant && !results[i].index ? 0 : results[i].Size());
            mValues[node.outputs[i]] = std::move(results[i]);
        }
    }

    Builder& mBuilder;
    const Graph& mGraph;
    std::map<std::string, Value> mValues;
};

std::string ListOutputs(const Graph& graph)
{
    return Printable(fmt::format("{}", fmt::join(graph.outputs, ", ")));
}

/// Returns the output of that name or, without a name, all. A class is left to the class policy, which needs its
/// scores.
std::vector<OutputSource> CandidateOutputs(const Graph& graph, const std::string& name, Evaluator& evaluate)
{
    if (graph.outputs.empty())
        throw Damaged("the model has no output");
    RequireAtMost(std::ssize(graph.outputs), MaxOutputs, "output tensors");
    std::vector<OutputSource> sources;
    std::set<std::string> needed;
    for (const std::string& output : graph.outputs)
        if (name.empty() || output == name)
            needed.insert(sources.emplace_back(TraceOutput(graph, output)).scores);
    if (sources.empty())
        throw Error(STATUS_INVALID_ARGUMENT, "the model has no output \"{}\". Its outputs are: {}.", Printable(name),
                    ListOutputs(graph));
    evaluate.RequireSupport(needed);

    for (OutputSource& source : sources)
    {
        if (source.argMax == nullptr)
            continue;
        const auto last = source.argMax->attributes.find("select_last_index");
        if (evaluate(*std::ranges::find_if_not(source.argMax->outputs, &std::string::empty)).Size() != 1)
            source = {source.output, source.output};
        else if (last != source.argMax->attributes.end() && std::get<std::int64_t>(last->second) != 0)
            throw Unsupported("node \"{}\" (ArgMax): a packet's class is the first of its largest outputs. Leave "
                              "select_last_index at 0.",
                              source.argMax->name);
    }
    return sources;
}

/// A classifier gives its label and its probabilities. Those count, unless there are fewer of them than classes.
OutputSource ChooseOutput(const Graph& graph, const std::vector<OutputSource>& sources, Evaluator& evaluate)
{
    if (std::ranges::count(sources, sources[0].scores, &OutputSource::scores) == std::ssize(sources))
        return sources[0];
    const OutputSource& label = sources[sources[0].isClass ? 0 : 1];
    const OutputSource& scores = sources[sources[0].isClass ? 1 : 0];
    if (sources.size() != 2 || !label.isClass || label.labels.empty() || scores.isClass)
        throw Unsupported(
            "the model has {} outputs: {}. Choose one with --output or, in a program, with Model::SelectOutput.",
            graph.outputs.size(), ListOutputs(graph));
    return evaluate(scores.scores).Size() == std::ssize(label.labels) ? scores : label;
}

Plan RunGraph(Builder& builder, const Graph& graph, const Value& input, const std::string& outputName)
{
    Evaluator evaluate(builder, graph, input);
    const OutputSource source = ChooseOutput(graph, CandidateOutputs(graph, outputName, evaluate), evaluate);
    const Value& output = evaluate(source.scores);
    if (SizeOf(output.type) == 0)
        throw UnsupportedType(fmt::format("the output \"{}\"", Printable(source.scores)), output.type);
    if (output.constant)
        throw Unsupported("the output \"{}\" does not depend on the input. Export a network that reads the packet.",
                          Printable(source.scores));
    if (output.batch != input.batch)
        throw CrossesPackets();

    Plan plan = builder.Finish(output);
    plan.argMaxLeftOut = source.argMax != nullptr;
    for (const std::string& other : graph.outputs)
        if (OutputSource named = TraceOutput(graph, other);
            std::ssize(named.labels) == plan.outputSize && (plan.labels.empty() || other == source.output))
            plan.labels = std::move(named.labels);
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

Value AddBytes(Builder& builder, Type type, std::int64_t size, float scale)
{
    Value input = Map(builder, builder.Add(Input(), Type::Uint8, size), type, [&](double number) {
        const auto byte = static_cast<float>(number);
        if (type != Type::Float)
            return byte;
        // Training code divides by 255, which for some bytes is not quite the product with its reciprocal.
        return scale == DefaultInputScale ? byte / 255 : byte * scale;
    });
    if (type == Type::Float)
        builder.SetInputTable(input.table);
    return input;
}

Plan LowerRow(const Graph& graph, const LoweringOptions& options, std::int64_t batch)
{
    Shape shape = graph.inputShape;
    if (batch > 1)
        shape[0] = 1;
    RequireAtMost(Count(shape) * (options.takesFloats ? 4 : 1), MaxInputSize, "bytes of input");

    Builder builder(batch);
    Value input = Reshaped(options.takesFloats ? builder.Add(Input(), Type::Float, Count(shape))
                                               : AddBytes(builder, graph.inputType, Count(shape), options.inputScale),
                           shape);
    if (batch > 1)
        input.batch = BatchAxis();

    Plan plan = RunGraph(builder, graph, input, options.output);
    plan.inputShape = shape;
    if (plan.outputSize == 0)
        throw Unsupported("the model's output is empty. Export it with a score for each class.");
    RequireAtMost(plan.outputSize, MaxOutputSize, "outputs");
    plan.wholeInput = batch == 1 && shape[0] > 1;
    return plan;
}

}

Plan Lower(const Graph& graph, const LoweringOptions& options)
{
    CheckInput(graph);
    const bool isScaled = options.inputScale != DefaultInputScale && options.inputScale != 1;
    if (options.takesFloats && graph.inputType != Type::Float)
        throw Unsupported(
            "A sequence is floats, but the model's input is {}. Export it with an input of 32-bit floats.",
            ToString(graph.inputType));
    if (options.takesFloats && isScaled)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "The input scale is {}, but a sequence is not scaled. Leave the scale at its default.",
                    options.inputScale);
    if (graph.inputType != Type::Float && isScaled)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "The input scale is {}, but the model's input is {}, so it takes the bytes as they are. Leave the "
                    "scale at its default.",
                    options.inputScale, ToString(graph.inputType));

    const std::int64_t first = graph.inputShape[0];
    if (first == Graph::AnySize)
        return LowerRow(graph, options, Batching::Open);
    RequireAtMost(first, MaxElements, "rows in a batch");

    // A fixed first axis is a batch if there are others, and if the graph keeps its rows apart.
    try
    {
        return LowerRow(graph, options, graph.inputShape.size() > 1 ? first : 1);
    }
    catch (const CrossesPackets& error)
    {
        // If there is an output for each row, the rows are separate packets, and must not be treated as one input.
        Plan plan = LowerRow(graph, options, 1);
        if (!plan.outputShape.empty() && plan.outputShape[0] == first)
            throw Unsupported("{} This model gives an answer for each of its {} rows: export it with an open batch.",
                              error.what(), first);
        return plan;
    }
}

Plan LowerWholeTensor(const Graph& graph, const std::string& output)
{
    CheckInput(graph);
    Builder builder(1);
    const std::int64_t size = Count(graph.inputShape);
    const Value input = SizeOf(graph.inputType) == 1 ? AddBytes(builder, graph.inputType, size, 1)
                                                     : builder.Add(Input(), graph.inputType, size);
    return RunGraph(builder, graph, Reshaped(input, graph.inputShape), output);
}

}
