#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Tensor/OperationData.h"

#include <algorithm>

namespace OpenNet
{

using namespace Internal;

namespace
{

bool IsEmpty(const Window& window)
{
    for (std::size_t i = 0; i < TensorShape::MAX_RANK; ++i)
        if (window[i].start == window[i].end)
            return true;
    return false;
}

std::vector<Launcher>& LaunchersFor(OperationData& data, const Window& window)
{
    if (data.launchers.empty() || data.cachedWindow != window || data.cachedTuning != data.tuning)
    {
        std::vector<Launcher> launchers;
        for (Launch& launch : data.recipe->MakeLaunches({*data.device, window, data.tuning}))
            launchers.emplace_back(*data.device, std::move(launch));
        data.launchers = std::move(launchers);
        data.cachedWindow = window;
        data.cachedTuning = data.tuning;
    }
    return data.launchers;
}

const Launcher& FirstLauncher(OperationData& data)
{
    data.RequireConfigured();
    if (data.custom)
        return data.custom->launcher;
    return LaunchersFor(data, data.recipe->window).front();
}

/// Moves `slice`, which is one step in each dimension from `first` on, to the next such part of `window`.
bool NextSlice(Window& slice, const Window& window, std::size_t first)
{
    for (std::size_t i = first; i < TensorShape::MAX_RANK; ++i)
    {
        const bool more = slice[i].end < window[i].end;
        slice[i].start = more ? slice[i].end : window[i].start;
        slice[i].end = slice[i].start + window[i].step;
        if (more)
            return true;
    }
    return false;
}

}

void OperationData::RequireConfigured() const
{
    if (recipe == nullptr)
        throw Error(STATUS_CODE_NOT_SET, "The operation is not configured. Call Configure first.");
}

void OperationData::CheckWindow(const Window& window) const
{
    RequireConfigured();
    for (std::size_t i = 0; i < TensorShape::MAX_RANK; ++i)
    {
        const auto [start, end, step] = window[i];
        const Window::Dimension& full = recipe->window[i];
        if (step != full.step || start < full.start || start > end || end > full.end ||
            (start - full.start) % step != 0 || (end - full.start) % step != 0)
            throw Error(
                STATUS_INVALID_ARGUMENT,
                "{}: dimension {} of the window is {} to {} by {}, but must lie on the steps of {} to {} by {}.",
                recipe->configId, i, start, end, step, full.start, full.end, full.step);
    }
}

std::vector<SlotValue> OperationData::Values() const
{
    std::vector<SlotValue> values;
    for (std::size_t i = 0; i < tensors.size(); ++i)
        values.push_back(tensors[i] ? SlotValue{tensors[i]->Memory()} : SlotValue{{}, 0, scalars[i]});
    return values;
}

std::shared_ptr<Device> Internal::CommonDevice(const std::vector<Slot>& slots,
                                               const std::vector<const Tensor*>& tensors)
{
    std::shared_ptr<Device> common;
    for (std::size_t i = 0; i < tensors.size(); ++i)
    {
        if (tensors[i] == nullptr)
            continue;
        const std::shared_ptr<Device>& device = DataOf(*tensors[i]).device;
        if (device == nullptr)
            throw Error(STATUS_PROCESSOR_NOT_SET, "{} was made without a processor.", slots[i].name);
        if (common != nullptr && device != common)
            throw Error(STATUS_INVALID_PROCESSOR, "{} is on another processor than the tensors before it.",
                        slots[i].name);
        common = device;
    }
    if (common == nullptr)
        throw Error(STATUS_INVALID_ARGUMENT, "An operation has at least one tensor.");
    return common;
}

void Internal::Adopt(Operation& operation, std::shared_ptr<const Recipe> recipe,
                     const std::vector<const Tensor*>& tensors)
{
    OperationData data;
    data.device = CommonDevice(recipe->slots, tensors);
    if (std::ranges::count(tensors, tensors.back()) > 1)
        throw Error(STATUS_INVALID_ARGUMENT, "{}: output is also an input, but this does not work in place.",
                    recipe->configId);
    for (const Tensor* tensor : tensors)
        data.tensors.push_back(DataOf(*tensor).shared_from_this());
    data.tuning.target = BestTarget(*data.device);
    if (!data.tensors.back()->info.IsInitialised())
        data.tensors.back()->info = recipe->slots.back().info;
    data.recipe = std::move(recipe);
    static_cast<OperationData&>(Access::State(operation)) = std::move(data);
}

Operation::Operation() : mState(std::make_unique<State>()) {}

Operation::Operation(Operation&& other) noexcept = default;
Operation& Operation::operator=(Operation&& other) noexcept = default;
Operation::~Operation() = default;

namespace
{
/// A user's kernel finds its elements from the window alone, which only works for tensors that are shaped like it.
void CheckAddressable(const OperationData& data, const Window& window)
{
    for (std::size_t position = 0; position < data.tensors.size(); ++position)
    {
        const Slot& slot = data.recipe->slots[position];
        for (std::size_t i = 0; data.tensors[position] != nullptr && i < slot.info.mShape.GetRank(); ++i)
        {
            const Window::Dimension& full = data.recipe->window[i];
            const std::size_t size = slot.info.mShape[i];
            if (window[i].start != full.start && (size > full.end || size + full.step <= full.end))
                throw Error(STATUS_INVALID_ARGUMENT,
                            "{}: the window starts at {} in dimension {}, where {} has {} elements and the full window "
                            "{}. Run the full window, or override Run.",
                            data.recipe->configId, window[i].start, i, slot.name, size, full.end);
            if ((slot.direction & O_OUT) != 0 && i >= data.custom->dimensions[position] && i < 3 && size > 1 &&
                window[i].end - window[i].start > full.step)
                throw Error(STATUS_INVALID_SHAPE,
                            "{}: {} and the window both extend in dimension {}, but its declaration has no step there. "
                            "Declare it with {} dimensions.",
                            data.recipe->configId, slot.name, i, i + 1);
        }
    }
}
}

Status Operation::Run(const Window& window, void* queue)
{
    OperationData& data = *mState;
    if (const Status status = Guard([&] { data.CheckWindow(window); }); status != STATUS_OK || IsEmpty(window))
        return status;

    if (!data.custom)
        return Guard([&] {
            const cl::CommandQueue target = QueueFor(*data.device, queue);
            const std::vector<SlotValue> values = data.Values();
            for (Launcher& launcher : LaunchersFor(data, window))
            {
                launcher.SetArguments(values);
                launcher.Enqueue(target, launcher.Get().global);
            }
        });

    if (const Status status = Guard([&] { CheckAddressable(data, window); }); status != STATUS_OK)
        return status;

    // A kernel derives z and w from the third id using the full z extent, so a partial z range needs a launch for each
    // w.
    const bool flattenW = std::ranges::count(data.custom->dimensions, 4U) != 0 && window[2] == GetWindow()[2];
    const std::size_t first = flattenW ? 4 : 3;
    Window slice = window;
    for (std::size_t i = first; i < TensorShape::MAX_RANK; ++i)
        slice[i].end = slice[i].start + slice[i].step;

    Status status = STATUS_OK;
    do
    {
        unsigned index = 0;
        for (std::size_t position = 0; position < data.tensors.size(); ++position)
            AddParameter(index, position, slice);
        Window grid = slice;
        grid[2].end = grid[2].start + (grid[2].end - grid[2].start) * ((slice[3].end - slice[3].start) / slice[3].step);
        status = Enqueue(grid, queue);
    } while (status == STATUS_OK && NextSlice(slice, window, first));
    return status;
}

const Window& Operation::GetWindow() const
{
    static const Window none;
    return mState->recipe ? mState->recipe->window : none;
}

bool Operation::IsParallelisable() const
{
    return true;
}

PaddingSize Operation::GetBorderSize() const
{
    return {};
}

const char* Operation::GetConfigId() const
{
    return mState->recipe ? mState->recipe->configId.c_str() : "no_config_id";
}

void* Operation::GetKernel()
{
    cl_kernel kernel = nullptr;
    Guard([&] { kernel = FirstLauncher(*mState).Kernel()(); });
    return kernel;
}

Status Operation::GetMaxWorkgroupSize(std::size_t* out)
{
    return Guard([&] {
        NotNull(out);
        const Launch& launch = FirstLauncher(*mState).Get();
        *out = launch.MaxWorkGroupSize(*mState->device);
    });
}

void Operation::SetLwsHint(const Range& hint)
{
    mState->tuning.hint = hint;
}

Operation::Range Operation::GetLwsHint() const
{
    return mState->tuning.hint;
}

void Operation::SetTarget(Target target)
{
    mState->tuning.target = target;
}

Status Operation::SetTarget(const Processor* processor)
{
    return Guard([&] { SetTarget(BestTarget(*DeviceOf(processor))); });
}

Target Operation::GetTarget() const
{
    return mState->tuning.target;
}

Operation::Range Operation::GwsFromWindow(const Window& window)
{
    Range global{};
    for (std::size_t i = 0; i < global.size(); ++i)
        if (window[i].end > window[i].start && window[i].step != 0)
            global.at(i) = (window[i].end - window[i].start) / window[i].step;
    return global[0] == 0 || global[1] == 0 ? Range{} : global;
}

}
