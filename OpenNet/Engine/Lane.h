#pragma once

#include "OpenNet/Engine/LaunchPool.h"
#include "OpenNet/Engine/Workspace.h"

#include <exception>

namespace OpenNet::Internal
{

/// Takes one batch at a time through a list of stages, with a runner for each. A change of stages takes new lanes.
///
/// The batch moves one segment at a time. A segment on the host runs at once. One on the device is enqueued as a whole,
/// and the batch waits there until that launch has ended, which on a CPU is at once too, unless a pool runs it.
class Lane
{
public:
    /// Builds every stage. `pool` may be null.
    Lane(const Arena& arena, std::shared_ptr<const StageLayout> layout, RunnerContext context, LaunchPool* pool);
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    ~Lane();

    /// Launches every kernel once, without touching the batches in the arena.
    void Prepare();

    /// Takes the batch. With `bypass` it is done at once, and no stage sees it.
    void Start(Batch& batch, bool bypass) noexcept;
    /// Moves the batch on as far as it can go without waiting. `ahead` is the lane with the queue's previous batch, if
    /// that is still in flight. A stage on the host sees that batch first.
    void Advance(const Lane* ahead) noexcept;
    /// Sleeps for a moment while the pool has its launch, so that the packet thread leaves its core to that.
    void AwaitPool() const noexcept;
    [[nodiscard]] bool IsDone() const noexcept { return mNext == mLayout->segments.size() && mLaunched == nullptr; }

    /// Once it is done: null, or the failure that kept the batch from passing every stage.
    [[nodiscard]] const std::exception_ptr& Failure() const { return mFailure; }
    /// Gives each runner its last word on the batch's verdicts.
    void Conclude();
    /// Has each runner count what it did to the batch, whose verdicts are now settled.
    void Count(unsigned decidedEarly);

    /// Tells the runners that nothing is to wait for the launch, which is stuck or will not take place. Safe from any
    /// thread.
    void AbandonLaunch() noexcept;

private:
    using Segment = StageLayout::Segment;

    [[nodiscard]] Runner& RunnerOf(std::size_t stage) const;
    void RunOnHost(const Segment& segment);
    void LaunchOnDevice(const Segment& segment);
    void Enqueue(const Segment& segment);
    [[nodiscard]] bool HasLaunchEnded() const;
    void CollectLaunch();

    std::shared_ptr<const StageLayout> mLayout;
    std::shared_ptr<Device> mDevice;
    cl::CommandQueue mQueue;
    bool mProfiling = false;
    LaunchPool* mPool;
    std::unique_ptr<Workspace> mWorkspace;
    /// These three are by stage, and each stage has one kind of runner.
    std::vector<std::unique_ptr<HostRunner>> mHostRunners;
    std::vector<std::unique_ptr<DeviceRunner>> mDeviceRunners;
    std::vector<OpenNet_Batch> mRows;

    Batch* mBatch = nullptr;
    /// The first segment that has not been begun, and the one whose launch is in flight, if any.
    std::size_t mNext = 0;
    const Segment* mLaunched = nullptr;
    /// False once the host has seen that every packet has its verdict.
    bool mAnyOpen = true;
    cl::Event mDone;
    std::future<void> mPooled;
    std::exception_ptr mFailure;
};

}
