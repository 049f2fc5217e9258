// The interface between the packet loop and what is done to the packets. Docs/Architecture.md shows how to add a stage.
#pragma once

#include "OpenNet/Core/Counter.h"
#include "OpenNet/Stages/BatchLaunch.h"
#include "OpenNet/Stages/Legend.h"

#include <bitset>

namespace OpenNet::Internal
{

/// A set of columns, by their OPEN_NET_COLUMN_ indexes.
using Columns = std::bitset<OPEN_NET_COLUMN_QTY>;

enum class Place
{
    Host,
    Device,
    /// The stage can make either kind of runner, and the layout of the list decides.
    Either,
};

/// What a stage needs from the lane that runs it.
struct StageNeeds
{
    Place place = Place::Device;
    /// A column is made only if one stage writes it and another reads it, or the host reads it at the end.
    Columns reads{};
    Columns writes{};
    /// The columns that its runner's Count or the observers read.
    Columns readsAfterwards{};
    /// The floats for each packet in the column of outputs, if it writes that.
    unsigned outputQty = 0;
    /// The 64-bit counters that its kernel keeps on the device.
    unsigned deviceCounterQty = 0;
    unsigned maxBatchSize = MaxBatchSize;
    /// Its code is a user's, and is the first suspect when a launch does not end.
    bool runsUserCode = false;
    /// On the device, it reads a frame's headers and at most this many bytes more.
    unsigned payloadReach = MaxPacketSize;
    bool editsFrames = false;
};

/// An adapter's place in its system, as bits of `mSendTo`.
struct AdapterMasks
{
    std::uint32_t self;
    /// The adapters that can send, which may include this one.
    std::uint32_t senders;

    [[nodiscard]] std::uint32_t Others() const { return senders & ~self; }
};

/// What a runner is made for. Everything here outlives the runner.
struct RunnerContext
{
    std::shared_ptr<Device> device;
    /// The most packets in a batch, and the largest frame.
    unsigned capacity;
    unsigned packetSize;
    AdapterMasks adapters;
    std::chrono::milliseconds launchLimit;
    /// The adapter's totals, for the counters that the stage declares.
    NamedCounters& counters;
    const Legend& legend;

    /// The rest is for a runner on the device. This buffer is the first argument of its kernels.
    cl::Buffer arena{};
    /// The columns that the lane has.
    Columns columns{};
    /// Reads the stage's device counters as this lane has them. Safe from any thread.
    std::function<std::vector<std::uint64_t>()> readDeviceCounters{};
};

/// A stage's kernels and memory for one batch at a time. Only a packet thread calls it, once it has been prepared.
class Runner
{
public:
    virtual ~Runner() = default;

    /// May still change the batch's verdicts, once it has passed every stage and all earlier batches have left. It is
    /// also called if the device has failed on the batch, which may then not have reached this runner.
    virtual void Conclude(Batch& /*batch*/, bool /*failed*/) {}
    /// Counts what the stage did, once the batch's verdicts are settled. `decidedEarly` is the number of packets that
    /// got theirs ahead of the packet kernels. It is not called for a batch on which the device has failed.
    virtual void Count(Batch& /*batch*/, unsigned /*decidedEarly*/) {}
};

/// Runs on the packet thread, after the launches of the stages before it have ended. It sees a queue's batches in
/// order.
class HostRunner : public Runner
{
public:
    virtual void Run(Batch& batch) = 0;
};

/// Enqueues kernels. Neighbouring device runners share one queue, one flush and one wait.
class DeviceRunner : public Runner
{
public:
    /// Adds what never changes to the stage's row of the table.
    virtual void Describe(OpenNet_Batch& /*row*/) const {}
    /// Launches each of its kernels once without packets, so that the first batch waits for no compiler.
    virtual void Prepare(const BatchLaunch& launch) = 0;

    /// Does the host's part ahead of a launch, such as adding to the stage's row of the table. If the segment has
    /// no packet to work on, End follows with no Enqueue between.
    virtual void Begin(Batch& /*batch*/, OpenNet_Batch& /*row*/) {}
    virtual void Enqueue(const Batch& batch, const BatchLaunch& launch) = 0;
    /// Does the host's part after a launch that has succeeded.
    virtual void Collect(Batch& /*batch*/) {}
    /// The launch has ended or failed, or is stuck. In the last case the supervisor's thread calls this.
    virtual void End() noexcept {}

    /// Whether its next launch needs a queue that records the times of events.
    [[nodiscard]] virtual bool WantsProfiling() const { return false; }
};

/// One thing that an adapter does to its packets. A stage never changes, so a change of code makes a new one, and any
/// number of threads and adapters can share it.
class Stage
{
public:
    virtual ~Stage() = default;

    /// Where it came from, for messages: a file, or else a name.
    [[nodiscard]] virtual std::string Name() const = 0;
    [[nodiscard]] virtual StageNeeds Needs(const Device& device) const = 0;
    /// The counters that it adds to its adapter's.
    [[nodiscard]] virtual std::vector<CounterDescription> Counters() const { return {}; }
    virtual void AddTo(Legend& /*legend*/) const {}

    /// A stage overrides the one for its place, or both.
    [[nodiscard]] virtual std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& /*context*/) const
    {
        return nullptr;
    }
    [[nodiscard]] virtual std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& /*context*/) const
    {
        return nullptr;
    }
};

using StageList = std::vector<std::shared_ptr<const Stage>>;

/// The whole host runner of a stage that keeps nothing for a lane. The stage outlives its runners.
class StatelessRunner final : public HostRunner
{
public:
    explicit StatelessRunner(std::function<void(Batch&)> run) : mRun(std::move(run)) {}

    void Run(Batch& batch) override { mRun(batch); }

private:
    std::function<void(Batch&)> mRun;
};

/// The whole device runner of a stage that has one kernel, with a work-item for each packet.
class SingleKernelRunner final : public DeviceRunner
{
public:
    /// The kernel has all its arguments. `memory` is any that must outlive it, and `doing` is as for Check.
    SingleKernelRunner(cl::Kernel kernel, const char* doing, cl::Buffer memory = {})
        : mKernel(std::move(kernel)), mDoing(doing), mMemory(std::move(memory))
    {
    }

    void Prepare(const BatchLaunch& launch) override { Check(launch.Enqueue(mKernel), mDoing); }
    void Enqueue(const Batch& /*batch*/, const BatchLaunch& launch) override
    {
        Check(launch.Enqueue(mKernel, launch.done), mDoing);
    }

private:
    cl::Kernel mKernel;
    const char* mDoing;
    cl::Buffer mMemory;
};

}
