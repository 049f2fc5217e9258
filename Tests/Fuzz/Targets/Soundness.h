#pragma once

#include "OpenNet/Model/Plan.h"

#include <algorithm>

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
    return step.type == Type::Uint8;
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

inline bool IsSound(const Plan& plan, const Step& step, const MaxBytes& maximum)
{
    const Step& source = plan[maximum.source];
    return source.type == Type::Uint8 && Within(maximum.index, source.size, false) &&
           std::ssize(maximum.index) == step.size * maximum.window;
}

inline bool IsSound(const Plan& plan, const Step& step, const Arithmetic& arithmetic)
{
    return IsSound(plan, arithmetic.a, step.size) && (!arithmetic.b || IsSound(plan, *arithmetic.b, step.size)) &&
           !SourcesOf(*step.work).empty();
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
