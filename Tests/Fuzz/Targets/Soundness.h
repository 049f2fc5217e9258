#pragma once

#include "OpenNet/Model/Plan.h"

#include <algorithm>
#include <bit>

// Kernels check no index, so whatever a file says, a plan that comes of it must stay within its memory.

namespace OpenNet::Internal::Neural
{

inline bool Within(const Index& index, std::int64_t size, bool padding)
{
    return !index.empty() && std::all_of(index.begin(), index.end(), [&](std::int32_t position) {
        return position < size && position >= (padding ? Padding : 0);
    });
}

inline bool IsSound(const Plan& plan, const Operand& operand, std::int64_t count)
{
    if (std::ssize(operand.index) != count)
        return false;
    if (!operand.source)
        return Within(operand.index, std::ssize(operand.numbers), true);
    const Step& source = plan[*operand.source];
    return Within(operand.index, source.size, true) && (source.type != Type::Uint8 || operand.numbers.size() == 256);
}

inline bool IsSound(const Plan& /*plan*/, const Step& step, const Input& /*input*/)
{
    return step.type == Type::Uint8 || step.type == Type::Float;
}

inline bool IsSound(const Plan& plan, const Step& step, const Move& move)
{
    std::size_t size = 0;
    for (const Move::Part& part : move.parts)
    {
        const Step& source = plan[part.source];
        if (!Within(part.index, source.size, !part.table) ||
            (part.table ? source.type != Type::Uint8 || part.table->type != step.type : source.type != step.type))
            return false;
        size += part.index.size() * (part.table ? part.table->Size() / 256 : 1);
    }
    return size == static_cast<std::size_t>(step.size);
}

inline bool IsSound(const Plan& plan, const Step& step, const Multiply& multiply)
{
    const Step& source = plan[multiply.source];
    return source.type == Type::Uint8 && source.size == multiply.rows * multiply.depth &&
           step.size == multiply.rows * multiply.columns;
}

inline bool HasFloats(const Step& step, std::int64_t size)
{
    return step.type == Type::Float && step.size == size;
}

inline bool IsSound(const Plan& plan, const Step& step, const FloatMultiply& multiply)
{
    return HasFloats(plan[multiply.source], multiply.rows * multiply.depth) &&
           HasFloats(step, multiply.rows * multiply.columns) &&
           std::ssize(*multiply.weights) == multiply.depth * multiply.columns;
}

inline bool IsSound(const Plan& plan, const Step& step, const StackProduct& product)
{
    const std::int64_t padded = (product.columns + PanelWidth - 1) / PanelWidth * PanelWidth;
    return HasFloats(plan[product.left], product.groups * product.rows * product.depth) &&
           HasFloats(plan[product.right], product.groups * product.depth * padded) &&
           HasFloats(step, product.groups * product.rows * product.columns);
}

inline bool IsSound(const Plan& plan, const Step& step, const Recurrent& work)
{
    const std::int64_t states = work.sequences * work.StateSize();
    return HasFloats(plan[work.gates], states * work.length * work.GateQty()) &&
           HasFloats(plan[work.initial], 2 * states) && HasFloats(step, states * (work.length + 2)) &&
           std::ssize(work.weights) == work.StateSize() * work.units * work.GateQty();
}

/// Takes every way through a tree. Each must end at a leaf within its depth, and that leaf must have so many weights.
inline bool IsSound(const Forest& forest, const Forest::Tree& tree, std::int64_t weightQty)
{
    Index level{tree.root};
    for (std::int32_t depth = 0; !level.empty(); ++depth)
    {
        if (depth > tree.depth || !Within(level, std::ssize(forest.nodes), false))
            return false;
        Index next;
        for (const std::int32_t place : level)
            if (const Forest::Node& node = forest.nodes[place]; node.children != place - 1 || node.low == node.low)
                next.insert(next.end(), {node.children, node.children + 1});
            else if (std::bit_cast<std::uint32_t>(node.high) + weightQty > std::ssize(forest.weights))
                return false;
        std::ranges::sort(next);
        level.assign(next.begin(), std::unique(next.begin(), next.end()));
    }
    return true;
}

inline bool IsSound(const Plan& plan, const Step& step, const Forest& forest)
{
    std::vector<std::int32_t> weightQtys(forest.trees.size());
    for (const Forest::Term& term : forest.terms)
        weightQtys.at(term.tree) = std::max(weightQtys.at(term.tree), term.weight + 1);
    for (std::size_t tree = 0; tree < forest.trees.size(); ++tree)
        if (!IsSound(forest, forest.trees[tree], weightQtys[tree]))
            return false;
    const Step& source = plan[forest.source];
    return source.type == Type::Float && HasFloats(step, std::ssize(forest.firstTerms) - 1) &&
           forest.firstTerms.back() == std::ssize(forest.terms) &&
           std::ranges::all_of(
               forest.nodes, [&](const Forest::Node& node) { return node.feature >= 0 && node.feature < source.size; });
}

inline bool IsSound(const Plan& plan, const Step& step, const MaxBytes& maximum)
{
    const Step& source = plan[maximum.source];
    return source.type == Type::Uint8 && Within(maximum.index, source.size, false) &&
           std::ssize(maximum.index) == step.size * maximum.window;
}

inline bool IsSound(const Plan& plan, const Step& step, const Arithmetic& arithmetic)
{
    return IsSound(plan, arithmetic.a, step.size) && (!arithmetic.b || IsSound(plan, *arithmetic.b, step.size));
}

inline bool IsSound(const Plan& plan, const Step& step, const Reduce& reduce)
{
    return IsSound(plan, reduce.operand, step.size * (reduce.operation == Reduction::Softmax ? 1 : reduce.window)) &&
           (reduce.operation != Reduction::Mean || std::ssize(reduce.divisors) == step.size);
}

inline bool IsSound(const Plan& plan)
{
    return plan[plan.Last()].size == plan.outputSize &&
           std::all_of(plan.steps.begin(), plan.steps.end(), [&](const std::optional<Step>& step) {
               return !step || std::visit([&](const auto& work) { return IsSound(plan, *step, work); }, *step->work);
           });
}

}
