#include "OpenNet/Tensor/Group/GroupExecutor.h"

namespace OpenNet::Internal
{

namespace
{

/// Computes in 64 bits and then wraps to 32, so that overflow is never undefined behaviour.
std::int32_t Apply(std::int64_t left, char oper, std::int64_t right)
{
    switch (oper)
    {
    case '+':
        return static_cast<std::int32_t>(left + right);
    case '-':
        return static_cast<std::int32_t>(left - right);
    case '*':
        return static_cast<std::int32_t>(left * right);
    case '/':
        return static_cast<std::int32_t>(left / right);
    default:
        return static_cast<std::int32_t>(left % right);
    }
}

std::int32_t ScalarOf(const Operand& operand, std::span<const GroupArgument> arguments, std::size_t iteration)
{
    const Binding& binding = operand.binding;
    switch (binding.mKind)
    {
    case Binding::Kind::IMMEDIATE:
        return binding.mValue;
    case Binding::Kind::INDEX:
        return arguments[operand.variable].array[iteration * binding.mValue];
    case Binding::Kind::INDIRECT:
        return arguments[operand.variable].array[binding.mValue];
    case Binding::Kind::OPERATION:
        return Apply(arguments[operand.variable].value.scalar, binding.mOper, binding.mValue);
    case Binding::Kind::ARGUMENT:
        break;
    }
    return arguments[operand.variable].value.scalar;
}

}

GroupExecutor::GroupExecutor(std::shared_ptr<const GroupSchedule> schedule) : mSchedule(std::move(schedule))
{
    for (const std::size_t size : mSchedule->buffers)
        mBuffers.push_back(mSchedule->device->Allocate(size));
    for (unsigned iteration = 0; iteration < mSchedule->iterationQty; ++iteration)
        for (const KernelNode& node : mSchedule->nodes)
            for (const Launch& launch : node.launches)
                mLaunchers.emplace_back(*mSchedule->device, launch);
}

void GroupExecutor::SetArguments(std::span<const GroupArgument> arguments)
{
    auto launcher = mLaunchers.begin();
    for (unsigned iteration = 0; iteration < mSchedule->iterationQty; ++iteration)
        for (const KernelNode& node : mSchedule->nodes)
        {
            std::vector<SlotValue> values(node.operands.size());
            for (std::size_t slot = 0; slot < values.size(); ++slot)
            {
                const Operand& operand = node.operands[slot];
                if (!node.recipe->slots[slot].IsTensor())
                {
                    values[slot].scalar = ScalarOf(operand, arguments, iteration);
                    continue;
                }
                const std::optional<std::size_t>& local = mSchedule->variables[operand.variable].buffer;
                values[slot] = local ? SlotValue{mBuffers[*local]} : arguments[operand.variable].value;
                values[slot].offset += node.Span(slot, iteration).first;
            }
            for (std::size_t i = 0; i < node.launches.size(); ++i)
                (launcher++)->SetArguments(values);
        }
}

void CheckArguments(const GroupSchedule& schedule, std::span<const GroupArgument> arguments)
{
    const Checker check = schedule.Check();
    for (std::size_t i = 0; i < arguments.size(); ++i)
    {
        const Variable& variable = schedule.variables[i];
        check.Require(arguments[i].isSet || variable.Is(CArg::Kind::LOCAL) || variable.size + variable.sizeBefore == 0,
                      STATUS_UNBOUND_ARGUMENT, "{} is not set. Call SetArgument.", variable.Name());
        const SlotValue& written = arguments[i].value;
        if ((variable.direction & O_OUT) == 0 || written.memory() == nullptr)
            continue;
        for (std::size_t j = 0; j < arguments.size(); ++j)
        {
            const Variable& other = schedule.variables[j];
            const SlotValue& place = arguments[j].value;
            check.Require(j == i || place.memory() != written.memory() ||
                              place.offset + other.size <= written.offset - variable.sizeBefore ||
                              written.offset + variable.size <= place.offset - other.sizeBefore,
                          STATUS_INVALID_ARGUMENT,
                          "{} is written, but overlaps {}. To work in place, use one parameter.", variable.Name(),
                          other.Name());
        }
    }
}

}
