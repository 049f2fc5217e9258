#include "OpenNet/Tensor/Launch.h"

#include "OpenNet/Tensor/Checks.h"

#include <algorithm>
#include <shared_mutex>

namespace OpenNet::Internal
{

namespace
{

/// PoCL loads a new variant of a kernel for a wider grid or another kind of offset, and aborts if another thread is
/// running the old variant at that moment. Its `basic` device runs a kernel inside the enqueue call, so a launch that
/// may need a new variant takes this lock exclusively, and the others share it.
class KernelVariantLock
{
public:
    std::shared_lock<std::shared_mutex> Known()
    {
        // Without the turnstile, busy threads could starve a thread that waits for the exclusive lock.
        const std::scoped_lock turn(mTurnstile);
        return std::shared_lock(mRunning);
    }

    std::unique_lock<std::shared_mutex> New()
    {
        const std::scoped_lock turn(mTurnstile);
        return std::unique_lock(mRunning);
    }

private:
    std::mutex mTurnstile;
    std::shared_mutex mRunning;
};

KernelVariantLock variantLock;

cl::NDRange ToNdRange(const Range& range)
{
    return range == Range{} ? cl::NullRange : cl::NDRange(range[0], range[1], range[2]);
}

}

RowAxis PlaneAxis(std::size_t id, const TensorShape& shape)
{
    return {id, PlaneQty(shape), shape[std::max<std::size_t>(shape.GetRank() - 1, 2)]};
}

Launch::Launch(Device& device, const std::string& file, const char* name, const std::string& options)
    : program(device.LibraryKernel("Tensor/" + file, name, options).getInfo<CL_KERNEL_PROGRAM>()), kernel(name)
{
}

void Launch::AddWord(std::uint32_t value)
{
    const auto bytes = std::as_bytes(std::span(&value, 1));
    arguments.emplace_back(std::vector(bytes.begin(), bytes.end()));
}

void Launch::AddPointer(std::size_t slot, const TensorInfo& info)
{
    arguments.emplace_back(MemoryOfSlot{slot});
    arguments.emplace_back(OffsetOfSlot{slot, info.GetFirstElementOffset()});
}

void Launch::AddTensor(std::size_t slot, const TensorInfo& info, std::size_t dimensions, const Window& window)
{
    arguments.emplace_back(MemoryOfSlot{slot});
    std::size_t first = info.GetFirstElementOffset();
    for (std::size_t i = 0; i < TensorShape::MAX_RANK; ++i)
    {
        if (i < dimensions)
            Add(info.GetStride(i), info.GetStride(i) * window[i].step);
        if (window[i].step != 0 && (i < info.mShape.GetRank()))
            first += window[i].start * info.GetStride(i);
    }
    arguments.emplace_back(OffsetOfSlot{slot, first});
}

void Launch::Cover(const Window& window)
{
    global = Operation::GwsFromWindow(window);
    for (std::size_t i = 0; i < offset.size(); ++i)
        offset.at(i) = window[i].start / window[i].step;
}

void Launch::RoundUpTo(const Range& size)
{
    local = size;
    for (std::size_t i = 0; i < global.size(); ++i)
        global.at(i) = RoundUp(global.at(i), size.at(i));
}

bool Launch::TryHint(const Device& device, const Range& hint)
{
    if (hint == Range{})
        return false;
    const auto limits = device.Handle().getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
    for (std::size_t i = 0; i < hint.size(); ++i)
        if (hint.at(i) == 0 || hint.at(i) > limits.at(i) || global.at(i) % hint.at(i) != 0)
            return false;
    if (hint[0] * hint[1] * hint[2] > MaxWorkGroupSize(device))
        return false;
    local = hint;
    return true;
}

std::size_t Launch::MaxWorkGroupSize(const Device& device) const
{
    return MakeKernel(program, kernel.c_str()).getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device.Handle());
}

Launcher::Launcher(const Device& device, Launch launch)
    : mLaunch(std::move(launch)), mKernel(MakeKernel(mLaunch.program, mLaunch.kernel.c_str())), mOnCpu(!device.IsGpu())
{
}

void Launcher::SetArguments(std::span<const SlotValue> slots)
{
    for (cl_uint index = 0; index < mLaunch.arguments.size(); ++index)
    {
        const Argument& argument = mLaunch.arguments[index];
        cl_int code = CL_SUCCESS;
        if (const auto* bytes = std::get_if<std::vector<std::byte>>(&argument))
            code = mKernel.setArg(index, bytes->size(), bytes->data());
        else if (const auto* buffer = std::get_if<cl::Buffer>(&argument))
            code = mKernel.setArg(index, *buffer);
        else if (const auto* memory = std::get_if<MemoryOfSlot>(&argument))
            code = mKernel.setArg(index, slots[memory->slot].memory);
        else if (const auto* place = std::get_if<OffsetOfSlot>(&argument))
            code = mKernel.setArg(index, static_cast<cl_uint>(slots[place->slot].offset + place->displacement));
        else if (const auto* scalar = std::get_if<ScalarOfSlot>(&argument))
            code = mKernel.setArg(index, slots[scalar->slot].scalar);
        if (code != CL_SUCCESS)
            throw Error(STATUS_INVALID_ARGUMENT,
                        "Argument {} of the kernel {} is not of the type given (OpenCL error {}).", index,
                        mLaunch.kernel, code);
    }
}

bool Launcher::IsKnownVariant(const Range& global) const
{
    if (mLaunch.offset != Range{} || mLaunch.local != mKnownLocal)
        return false;
    // Without a local size, PoCL picks one from the grid.
    return mLaunch.local == Range{} ? global == mKnownGlobal
                                    : std::ranges::max(global) <= std::ranges::max(mKnownGlobal);
}

void Launcher::Enqueue(const cl::CommandQueue& queue, const Range& global)
{
    if (std::ranges::min(global) == 0)
        return;
    const auto enqueue = [&] {
        Check(
            queue.enqueueNDRangeKernel(mKernel, ToNdRange(mLaunch.offset), ToNdRange(global), ToNdRange(mLaunch.local)),
            "launching a tensor operation");
    };
    if (!mOnCpu)
        return enqueue();
    if (IsKnownVariant(global))
    {
        const auto lock = variantLock.Known();
        return enqueue();
    }
    const auto lock = variantLock.New();
    enqueue();
    mKnownGlobal = mLaunch.offset == Range{} ? global : Range{};
    mKnownLocal = mLaunch.local;
}

cl::CommandQueue QueueFor(Device& device, void* queue)
{
    if (queue == nullptr)
        return device.TensorQueue();
    cl::CommandQueue given(static_cast<cl_command_queue>(queue), true);
    if (given.getInfo<CL_QUEUE_CONTEXT>()() != device.Context()())
        throw Error(STATUS_INVALID_PROCESSOR,
                    "The queue is not of the tensors' context. Make it with Processor::GetContext.");
    if ((given.getInfo<CL_QUEUE_PROPERTIES>() & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "The queue runs out of order, but tensor operations need an in-order one.");
    return given;
}

}
