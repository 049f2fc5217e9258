#include "OpenNet/Tensor/Group/Instance.h"

#include <algorithm>
#include <numeric>

namespace OpenNet
{

using namespace Internal;

namespace
{

std::size_t IndexOf(const Plan& plan, const std::string& name, CArg::Kind kind, const char* kindName)
{
    const auto found = std::ranges::find(plan.variables, name, &Variable::Name);
    plan.Check().Require(found != plan.variables.end() && found->Is(kind), STATUS_INVALID_ARGUMENT,
                         "it has no {} parameter named {}.", kindName, name);
    return found - plan.variables.begin();
}

void Set(GroupData& data, std::size_t index, const GroupArgument& argument)
{
    data.arguments[index] = argument;
    data.instanceIsCurrent = false;
}

std::string Describe(const Range& range)
{
    return range == Range{} ? "any" : fmt::format("{} x {} x {}", range[0], range[1], range[2]);
}

std::string Describe(const Variable& variable)
{
    const char* type = DataType_GetName(variable.declared.mType);
    switch (variable.declared.mKind)
    {
    case CArg::Kind::SCALAR:
        return "scalar";
    case CArg::Kind::ARRAY:
        return fmt::format("host array, {} elements", variable.size);
    case CArg::Kind::LOCAL:
        return variable.buffer ? fmt::format("local {}, {} bytes in buffer {}", type, variable.size, *variable.buffer)
                               : fmt::format("local {}, no memory", type);
    case CArg::Kind::TENSOR:
        break;
    }
    constexpr std::array Directions{"unused", "in", "out", "in and out"};
    return fmt::format("{} {}, {} bytes", Directions.at(variable.direction), type, variable.size);
}

}

const Plan& GroupData::Declared() const
{
    if (plan == nullptr)
        throw Error(STATUS_CODE_NOT_SET,
                    "The kernel group is not declared. Pass it to KernelGraph::UserKernelGroup first.");
    return *plan;
}

KernelGroup::KernelGroup() : mState(std::make_unique<State>()) {}

KernelGroup::KernelGroup(KernelGroup&& other) noexcept = default;
KernelGroup& KernelGroup::operator=(KernelGroup&& other) noexcept = default;
KernelGroup::~KernelGroup() = default;

Status KernelGroup::SetArgument(const std::string& name, const Tensor& tensor, std::size_t offset_byte)
{
    return Guard([&] {
        const Plan& plan = mState->Declared();
        const std::size_t index = IndexOf(plan, name, CArg::Kind::TENSOR, "tensor");
        const Variable& variable = plan.variables[index];
        const Checker check = plan.Check();
        const TensorInfo& info = check.Input(name, &tensor.GetInfo());
        check.Require(DataOf(tensor).device == plan.device, STATUS_INVALID_PROCESSOR,
                      "{} is not on the processor of its kernels.", name);
        check.Require(StorageOf(info.mType) == StorageOf(variable.declared.mType), STATUS_INVALID_SHAPE,
                      "{} is declared {}, but is given {}.", name, DataType_GetName(variable.declared.mType),
                      DataType_GetName(info.mType));
        check.Require(offset_byte % variable.alignment == 0, STATUS_INVALID_OFFSET,
                      "{} is at byte {}, but its calls need a multiple of {}.", name, offset_byte, variable.alignment);
        check.Require(offset_byte >= variable.sizeBefore, STATUS_INVALID_OFFSET,
                      "{} is at byte {}, but a call reaches {} bytes before it.", name, offset_byte,
                      variable.sizeBefore);
        check.Require(SaturatingAdd(offset_byte, variable.size) <= info.GetSize(), STATUS_INVALID_SIZE,
                      "{} needs {} bytes from byte {}, but its tensor has {}.", name, variable.size, offset_byte,
                      info.GetSize());
        Set(*mState, index, {true, {DataOf(tensor).Memory(), offset_byte}});
    });
}

Status KernelGroup::SetArgument(const std::string& name, int32_t value)
{
    return Guard([&] {
        Set(*mState, IndexOf(mState->Declared(), name, CArg::Kind::SCALAR, "scalar"), {true, {{}, 0, value}});
    });
}

Status KernelGroup::SetArgument(const std::string& name, std::span<const int32_t> array)
{
    return Guard([&] {
        const Plan& plan = mState->Declared();
        const std::size_t index = IndexOf(plan, name, CArg::Kind::ARRAY, "array");
        const std::size_t needed = plan.variables[index].size;
        plan.Check().Require(array.size() >= needed, STATUS_INVALID_SIZE, "{} needs {} elements, but has {}.", name,
                             needed, array.size());
        Set(*mState, index, {true, {}, array});
    });
}

Status KernelGroup::Run(void* queue)
{
    return Guard([&] {
        GroupData& data = *mState;
        const Plan& plan = data.Declared();
        const cl::CommandQueue target = QueueFor(*plan.device, queue);
        if (!data.instanceIsCurrent)
        {
            CheckArguments(plan, data.arguments);
            if (!data.instance)
                data.instance.emplace(data.plan);
            data.instance->SetArguments(data.arguments);
            data.instanceIsCurrent =
                std::ranges::all_of(data.arguments, [](const GroupArgument& one) { return one.array.empty(); });
        }
        for (Launcher& launcher : data.instance->Launchers())
            launcher.Enqueue(target, launcher.Get().global);
    });
}

std::size_t KernelGroup::GetLaunchQty() const
{
    return mState->plan ? mState->plan->LaunchQty() : 0;
}

std::size_t KernelGroup::GetLocalSize() const
{
    return mState->plan ? std::reduce(mState->plan->buffers.begin(), mState->plan->buffers.end()) : 0;
}

Status KernelGroup::Display(FILE* out) const
{
    return Guard([&] {
        const Plan& plan = mState->Declared();
        fmt::print(NotNull(out), "Kernel group {} on {}, {}\n", plan.name, plan.device->Name(),
                   plan.merged ? "merged" : "not merged");
        fmt::print(out, "  Launches: {} (iterations: {})\n", plan.LaunchQty(), plan.iterationQty);
        for (const Step& step : plan.steps)
            for (const Launch& launch : step.launches)
                fmt::print(out, "    {}: {}, global {}, local {}\n", step.name, launch.kernel, Describe(launch.global),
                           Describe(launch.local));
        fmt::print(out, "  Memory for locals: {} bytes (buffers: {})\n", GetLocalSize(), plan.buffers.size());
        for (const Variable& variable : plan.variables)
            fmt::print(out, "    {}: {}\n", variable.Name(), Describe(variable));
    });
}

}
