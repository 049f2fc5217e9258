#pragma once

#include "OpenNet/Engine/PacketLoop.h"

#include <deque>

namespace OpenNet::Internal
{

/// A receive queue, and the memory that it fills.
struct QueueWithArena
{
    RxQueue* rxQueue;
    std::unique_ptr<Arena> arena;
};

/// One adapter's receive queues during one run. Each has a packet loop, and all change their stages together.
class QueueGroup
{
public:
    /// New lanes for each of a group's loops.
    struct Replacement
    {
        std::shared_ptr<QueueGroup> group;
        std::vector<LaneSet> lanes;
    };

    /// Builds and tries the stages. No packet moves before Start. `run` is the one that the context refers to.
    QueueGroup(const AdapterContext& adapter, std::shared_ptr<Run> run, std::span<const QueueWithArena> queues,
               const StageList& stages);

    void Start();
    /// The supervisor calls this at each tick.
    void Supervise();
    /// Returns when each loop has ended or is stuck. The run must be stopping.
    void AwaitEnd() { mBarrier.AwaitEmpty(); }
    /// Waits for the threads themselves, unless a launch is stuck.
    void Join();

    /// Builds and tries other stages while the packets flow.
    [[nodiscard]] std::vector<LaneSet> MakeLanes(const StageList& stages) const;
    /// Gives all these groups of one run their new lanes between the same two batches, and leaves the old lanes in
    /// their place. If it throws, nothing has changed.
    static void Switch(std::span<Replacement> replacements);

    [[nodiscard]] const Run& GetRun() const { return *mRun; }

private:
    void SwapLanes(std::vector<LaneSet>& lanes) noexcept;

    std::shared_ptr<Run> mRun;
    AdapterContext mAdapter;
    PauseBarrier mBarrier;
    std::deque<PacketLoop> mLoops;
};

}
