#include "OpenNet/Model/Description.h"

#include "OpenNet/Model/Lowering.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace OpenNet::Internal::Neural
{

namespace
{

std::string Grouped(std::int64_t number)
{
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, 1, ',');
    return digits;
}

std::string DescribeWork(const Work& work)
{
    if (const auto* multiply = std::get_if<Multiply>(&work))
        return fmt::format("int8 multiply {}x{}x{}", multiply->rows, multiply->depth, multiply->columns);
    if (const auto* multiply = std::get_if<FloatMultiply>(&work))
        return fmt::format("float multiply {}x{}x{}", multiply->rows, multiply->depth, multiply->columns);
    if (const auto* product = std::get_if<StackProduct>(&work))
        return fmt::format("{} float products {}x{}x{}", product->groups, product->rows, product->depth,
                           product->columns);
    if (const auto* recurrent = std::get_if<Recurrent>(&work))
        return fmt::format("{} of {} over {}", recurrent->kind == Recurrent::Kind::Lstm ? "LSTM" : "GRU",
                           recurrent->units, recurrent->length);
    if (const auto* forest = std::get_if<Forest>(&work))
        return fmt::format("{} trees of depth {}", forest->trees.size(),
                           std::ranges::max(forest->trees, {}, &Forest::Tree::depth).depth);
    if (const auto* move = std::get_if<Move>(&work))
        return move->parts.size() > 1 ? "join" : move->parts[0].table ? "table look-up" : "copy";
    if (const auto* maximum = std::get_if<MaxBytes>(&work))
        return fmt::format("largest of {} bytes", maximum->window);
    if (const auto* reduce = std::get_if<Reduce>(&work))
    {
        constexpr std::array Names{"mean", "largest", "first largest", "last largest", "softmax", "sum"};
        return fmt::format("{} of {}", Names[static_cast<int>(reduce->operation)], reduce->window);
    }
    if (const auto* arithmetic = std::get_if<Arithmetic>(&work))
    {
        constexpr std::array Names{"clamp",    "round",  "truncate", "sigmoid", "tanh", "erf",        "GELU",
                                   "GELU",     "exp",    "log",      "root",    "abs",  "add",        "subtract",
                                   "multiply", "divide", "power",    "min",     "max",  "leaky ReLU", "ELU",
                                   "mask",     "equal",  "less",     "at most"};
        static_assert(Names.size() == static_cast<int>(Elementwise::LessOrEqual) + 1);
        return !arithmetic->a.source && !arithmetic->b
                   ? "constant"
                   : fmt::format("float {}", Names[static_cast<int>(arithmetic->operation)]);
    }
    return "input";
}

std::string DescribeInput(const Graph& graph, const Plan& plan, const Model::Config& config)
{
    if (config.mInputFrom == Model::INPUT_FROM_SEQUENCE)
        return fmt::format("the gaps, directions and sizes of a flow's first {} payloads", plan[0].size / 3);
    constexpr std::array Starts{"payload", "IP packet", "frame"};
    std::string text = fmt::format("the first {} bytes of the {}, as {}", Grouped(plan[0].size),
                                   Starts[config.mInputFrom], ToString(graph.inputType));
    if (graph.inputType == Type::Float)
        text +=
            config.mInputScale == DefaultInputScale ? " (byte / 255)" : fmt::format(" (byte * {})", config.mInputScale);
    if (plan.wholeInput)
        text += fmt::format("; {} has no batch axis", ToString(graph.inputShape));
    return text;
}

std::string DescribeOutput(const Plan& plan, std::size_t classQty)
{
    const char* const kind = plan.probabilities ? "probability" : "logit";
    if (classQty == 1)
        return fmt::format("one {}, for --drop-above and --drop-below; with two labels, it is two classes",
                           plan.probabilities ? kind : "score");
    return fmt::format("{} classes{}; the score is a {}{}", classQty,
                       plan.outputSize != 1 ? ""
                       : plan.probabilities ? ", split at 0.5"
                                            : ", split at 0",
                       kind, plan.argMaxLeftOut ? ", and the class stands for the final ArgMax" : "");
}

std::int64_t MultiplyAdds(const Work& work)
{
    if (const auto* multiply = std::get_if<Multiply>(&work))
        return multiply->rows * multiply->depth * multiply->columns;
    if (const auto* multiply = std::get_if<FloatMultiply>(&work))
        return multiply->rows * multiply->depth * multiply->columns;
    if (const auto* product = std::get_if<StackProduct>(&work))
        return product->groups * product->rows * product->depth * product->columns;
    if (const auto* recurrent = std::get_if<Recurrent>(&work))
        return recurrent->sequences * recurrent->length * recurrent->GateQty() * recurrent->units * recurrent->units;
    return 0;
}

/// Lists the operators of a step's nodes. For a multiply, the first node's name is shown too.
std::string DescribeNodes(const Graph& graph, const Step& step)
{
    std::vector<std::string> names;
    for (const std::size_t place : step.nodes)
    {
        const Node& node = graph.nodes[place];
        names.push_back(node.operation.substr(node.operation.rfind('.') + 1));
        if (names.size() == 1 && std::holds_alternative<Multiply>(*step.work))
            names.back() += fmt::format(" \"{}\"", node.name);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

}

std::string Describe(const Graph& graph, const Plan& plan, const Model::Config& config,
                     const std::vector<std::string>& labels)
{
    constexpr auto Columns = "  {:>4}  {:<28} {:>15}  {}";
    std::string table = fmt::format(Columns, "Step", "Work", "Result", "Nodes merged into it\n");
    std::int64_t steps = 0;
    std::int64_t multiplyAdds = 0;
    std::int64_t others = 0;
    for (const std::optional<Step>& step : plan.steps)
    {
        if (!step)
            continue;
        const std::string line =
            fmt::format(Columns, steps++, DescribeWork(*step->work), Grouped(step->size) + ' ' + ToString(step->type),
                        DescribeNodes(graph, *step));
        table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        if (const std::int64_t count = MultiplyAdds(*step->work); count != 0)
            multiplyAdds += count;
        else if (const auto* forest = std::get_if<Forest>(step->work.get()))
            others = std::accumulate(forest->trees.begin(), forest->trees.end(), others + std::ssize(forest->terms),
                                     [](std::int64_t sum, const Forest::Tree& tree) { return sum + tree.depth; });
        else if (const auto* maximum = std::get_if<MaxBytes>(step->work.get()))
            others += std::ssize(maximum->index);
        else if (const auto* reduce = std::get_if<Reduce>(step->work.get()))
            others += std::ssize(reduce->operand.index);
        else if (!std::holds_alternative<Input>(*step->work))
            others += step->size;
    }

    return fmt::format("Input:       {}\n"
                       "Output:      {}\n"
                       "Labels:      {}\n"
                       "Operations:  {} multiply-adds and {} others for each packet\n"
                       "Layers:      {} nodes, merged into {} steps\n{}",
                       DescribeInput(graph, plan, config), DescribeOutput(plan, labels.size()), fmt::join(labels, ", "),
                       Grouped(multiplyAdds), Grouped(others), graph.nodes.size(), steps - 1, table);
}

}
