#include "OpenNet/Tensor/Group/GroupExecutor.h"

#include <algorithm>
#include <numeric>

namespace OpenNet
{

using namespace Internal;

namespace
{

std::size_t IndexOf(const GroupSchedule& schedule, const std::string& name, CArg::Kind kind, const char* kindName)
{
    const auto found = std::ranges::find(schedule.variables, name, &Variable::Name);
    schedule.Check().Require(found != schedule.variables.end() && found->Is(kind), STATUS_INVALID_ARGUMENT,
                             "it has no {} parameter named {}.", kindName, name);
    return found - schedule.variables.begin();
}

void Set(GroupData& data, std::size_t index, const GroupArgument& argument)
{
    data.arguments[index] = argument;
    data.executorIsCurrent = false;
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

const GroupSchedule& GroupData::Declared() const
{
    if (schedule == nullptr)
        throw Error(STATUS_CODE_NOT_SET,
                    "The kernel group is not declared. Pass it to KernelGraph::UserKernelGroup first.");
    return *schedule;
}

KernelGroup::KernelGroup() : mState(std::make_unique<State>()) {}

KernelGroup::KernelGroup(KernelGroup&& other) noexcept = default;
KernelGroup& KernelGroup::operator=(KernelGroup&& other) noexcept = default;
KernelGroup::~KernelGroup() = default;

Status KernelGroup::SetArgument(const std::string& name, const Tensor& tensor, std::size_t offset_byte)
{
    return Guard([&] {
        const GroupSchedule& schedule = mState->Declared();
        const std::size_t index = IndexOf(schedule, name, CArg::Kind::TENSOR, "tensor");
        const Variable& variable = schedule.variables[index];
        const Checker check = schedule.Check();
        const TensorInfo& info = check.Input(name, &tensor.GetInfo());
        check.Require(DataOf(tensor).device == schedule.device, STATUS_INVALID_PROCESSOR,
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
        const GroupSchedule& schedule = mState->Declared();
        const std::size_t index = IndexOf(schedule, name, CArg::Kind::ARRAY, "array");
        const std::size_t needed = schedule.variables[index].size;
        schedule.Check().Require(array.size() >= needed, STATUS_INVALID_SIZE, "{} needs {} elements, but has {}.", name,
                                 needed, array.size());
        Set(*mState, index, {true, {}, array});
    });
}

Status KernelGroup::Run(void* queue)
{
    return Guard([&] {
        GroupData& data = *mState;
        const GroupSchedule& schedule = data.Declared();
        const cl::CommandQueue target = QueueFor(*schedule.device, queue);
        if (!data.executorIsCurrent)
        {
            CheckArguments(schedule, data.arguments);
            if (!data.executor)
                data.executor.emplace(data.schedule);
            data.executor->SetArguments(data.arguments);
            data.executorIsCurrent =
                std::ranges::all_of(data.arguments, [](const GroupArgument& one) { return one.array.empty(); });
        }
        for (Launcher& launcher : data.executor->Launchers())
            launcher.Enqueue(target, launcher.Get().global);
    });
}

std::size_t KernelGroup::GetLaunchQty() const
{
    return mState->schedule ? mState->schedule->LaunchQty() : 0;
}

std::size_t KernelGroup::GetLocalSize() const
{
    return mState->schedule ? std::reduce(mState->schedule->buffers.begin(), mState->schedule->buffers.end()) : 0;
}

Status KernelGroup::Display(FILE* out) const
{
    return Guard([&] {
        const GroupSchedule& schedule = mState->Declared();
        fmt::print(NotNull(out), "Kernel group {} on {}, {}\n", schedule.name, schedule.device->Name(),
                   schedule.merged ? "merged" : "not merged");
        fmt::print(out, "  Launches: {} (iterations: {})\n", schedule.LaunchQty(), schedule.iterationQty);
        for (const KernelNode& node : schedule.nodes)
            for (const Launch& launch : node.launches)
                fmt::print(out, "    {}: {}, global {}, local {}\n", node.name, launch.kernel, Describe(launch.global),
                           Describe(launch.local));
        fmt::print(out, "  Memory for locals: {} bytes (buffers: {})\n", GetLocalSize(), schedule.buffers.size());
        for (const Variable& variable : schedule.variables)
            fmt::print(out, "    {}: {}\n", variable.Name(), Describe(variable));
    });
}

}
