#include "OpenNet/Engine/QueueGroup.h"

namespace OpenNet::Internal
{

QueueGroup::QueueGroup(const AdapterContext& adapter, std::shared_ptr<Run> run, std::span<const QueueWithArena> queues,
                       const StageList& stages)
    : mRun(std::move(run)), mAdapter(adapter)
{
    for (const QueueWithArena& queue : queues)
        mLoops.emplace_back(mAdapter, mBarrier, mLoops.size(), *queue.rxQueue, *queue.arena);
    std::vector<LaneSet> lanes = MakeLanes(stages);
    SwapLanes(lanes);
}

void QueueGroup::Start()
{
    for (PacketLoop& loop : mLoops)
        loop.Start();
}

void QueueGroup::Supervise()
{
    for (PacketLoop& loop : mLoops)
        loop.Supervise();
}

void QueueGroup::Join()
{
    for (PacketLoop& loop : mLoops)
        if (!mRun->IsStuck())
            loop.Join();
}

std::vector<LaneSet> QueueGroup::MakeLanes(const StageList& stages) const
{
    mRun->ThrowIfStuck();
    std::vector<LaneSet> lanes;
    for (const PacketLoop& loop : mLoops)
        lanes.push_back(loop.MakeLanes(stages));
    return lanes;
}

void QueueGroup::SwapLanes(std::vector<LaneSet>& lanes) noexcept
{
    for (std::size_t i = 0; i < mLoops.size(); ++i)
        mLoops[i].SwapLanes(lanes[i]);
    if (!mRun->Stopping())
        mAdapter.deviceFailure.Recover();
}

void QueueGroup::Switch(std::span<Replacement> replacements)
{
    if (replacements.empty())
        return;
    const Run& run = replacements.front().group->GetRun();
    std::vector<PauseBarrier*> barriers;
    for (const Replacement& replacement : replacements)
        barriers.push_back(&replacement.group->mBarrier);

    constexpr std::chrono::seconds Timeout{10};
    bool switched = false;
    PauseBarrier::Pause(barriers, Timeout, [&]() noexcept {
        // A stuck thread counts as having left, but the device still uses its lanes.
        switched = !run.IsStuck();
        for (Replacement& replacement : replacements)
            if (switched)
                replacement.group->SwapLanes(replacement.lanes);
    });
    if (switched)
        return;
    run.ThrowIfStuck();
    throw Error(STATUS_TIMEOUT,
                "Nothing has changed: the batch in flight has not left in {} seconds. See to the output or the "
                "callback that holds it up.",
                Timeout.count());
}

}
