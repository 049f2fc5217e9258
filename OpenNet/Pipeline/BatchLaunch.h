#pragma once

#include "OpenNet/Device/Device.h"
#include "OpenNet/Pipeline/Batch.h"

#include <mutex>

namespace OpenNet::Internal
{

/// PoCL compiles a kernel again for each work-group size, so there is only this one.
constexpr unsigned GroupSize = 64;

/// The table's row that never has packets.
constexpr unsigned EmptyRow = 1 + OPEN_NET_MAX_BATCHES;

/// Where the steps enqueue their kernels for one batch.
struct BatchLaunch
{
    const cl::CommandQueue& queue;
    unsigned row;
    unsigned count;

    /// Without packets, to make the driver compile. PoCL gets the widest grid, since it loads a kernel anew for one
    /// wider than any before, and aborts if another thread is running it just then.
    static BatchLaunch Preparing(const Device& device, const cl::CommandQueue& queue)
    {
        return {queue, EmptyRow, device.SharesHostMemory() && !device.IsGpu() ? MaxBatchSize : 1};
    }

    /// One work-item for each packet.
    [[nodiscard]] cl_int Enqueue(const cl::Kernel& kernel, cl::Event* event = nullptr) const
    {
        return queue.enqueueNDRangeKernel(kernel, {0, row}, {RoundUp(count, GroupSize), 1}, {GroupSize, 1}, nullptr,
                                          event);
    }

    [[nodiscard]] bool OnlyPrepares() const { return row == EmptyRow; }
};

/// To be held over a kernel's first launch. PoCL compiles then, and aborts if two threads make it do so at once.
inline std::mutex firstLaunchMutex;

}
