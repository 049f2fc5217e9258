#pragma once

#include "OpenNet/Core/Error.h"
#include "OpenNet/Port/Arena.h"

#include <mutex>

namespace OpenNet::Internal
{

/// PoCL compiles a kernel again for each work-group size, so there is only this one.
constexpr unsigned GroupSize = 64;

/// A counter on the device is the sum of its cells. Where batches are large, work-groups share this many cells through
/// atomics. Elsewhere it is 0, and each place in a batch owns a cell.
inline unsigned SharedCounterCells(const Device& device)
{
    return device.IsGpu() && device.Handle().getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_int64_base_atomics") !=
                                 std::string::npos
               ? 32
               : 0;
}

/// Where a stage enqueues its kernels for one batch. They find the packets through that row of the table alone.
struct BatchLaunch
{
    const cl::CommandQueue& queue;
    unsigned row;
    unsigned count;
    /// If it is not null, the stage stores the event of its last command here, for the lane to wait for.
    cl::Event* done = nullptr;

    /// A launch without packets, which makes the driver compile. PoCL gets the widest grid, since it loads a kernel
    /// anew for one that is wider than any before, and aborts if another thread is running the kernel just then.
    static BatchLaunch Preparing(const Device& device, const cl::CommandQueue& queue)
    {
        return {queue, EmptyRow, device.SharesHostMemory() && !device.IsGpu() ? MaxBatchSize : 1};
    }

    /// Enqueues the kernel with one work-item for each packet.
    [[nodiscard]] cl_int Enqueue(const cl::Kernel& kernel, cl::Event* event = nullptr) const
    {
        return queue.enqueueNDRangeKernel(kernel, {0, row}, {RoundUp(count, GroupSize), 1}, {GroupSize, 1}, nullptr,
                                          event);
    }

    [[nodiscard]] bool OnlyPrepares() const { return row == EmptyRow; }
};

/// Hold this over a kernel's first launch. PoCL compiles then, and aborts if two threads make it do so at once.
inline std::mutex firstLaunchMutex;

/// The time that a first launch is given on top of the launch limit, for the driver to generate code.
constexpr std::chrono::milliseconds CodeGenerationTime{10'000};

inline Error StuckLaunch(const std::string& kernel, std::chrono::milliseconds limit)
{
    return {STATUS_LAUNCH_STUCK,
            "A launch of {} has not ended in {} s, and cannot be cancelled. Look for an endless loop or, if the work "
            "takes that long, raise the launch limit. Only the end of the process frees the device.",
            kernel, std::chrono::duration<double>(limit).count()};
}

}
