#include "OpenNet/Engine/PacketLoop.h"

#include "OpenNet/Core/Thread.h"

#include <bit>
#include <numeric>

namespace OpenNet::Internal
{

PacketLoop::PacketLoop(const AdapterContext& adapter, PauseBarrier& barrier, unsigned queue, RxQueue& rxQueue,
                       Arena& arena)
    : mAdapter(adapter), mBarrier(barrier), mQueue(queue), mRxQueue(rxQueue), mArena(arena),
      mFlights(arena.GetGeometry().batchQty), mPicked(arena.GetGeometry().batchSize), mEveryPacket(mPicked.size())
{
    std::iota(mEveryPacket.begin(), mEveryPacket.end(), 0);
    if (const unsigned threadQty = arena.GetGeometry().launchThreadQty; threadQty != 0)
        mPool = std::make_unique<LaunchPool>(threadQty);
}

LaneSet PacketLoop::MakeLanes(const StageList& stages) const
{
    LaneSet made{std::make_shared<StageLayout>(stages, *mArena.GetDevice(), mArena.GetGeometry().batchSize), {}};
    const RunnerContext context{mArena.GetDevice(), made.layout->capacity,  mArena.GetGeometry().packetSize,
                                mAdapter.masks,     mAdapter.LaunchLimit(), mAdapter.counters.ofStages,
                                made.layout->legend};
    try
    {
        while (made.lanes.size() < mFlights.size())
            made.lanes.emplace_back(std::make_unique<Lane>(mArena, made.layout, context, mPool.get()))->Prepare();
    }
    catch (const Error& error)
    {
        // A trial that does not end takes only one core of a CPU. It takes a whole GPU, and freeing memory would wait
        // for it.
        if (error.GetStatus() == STATUS_LAUNCH_STUCK && mArena.GetDevice()->IsGpu())
        {
            mAdapter.run.FailStuck(std::current_exception());
            std::ignore = new LaneSet(std::move(made));
        }
        throw;
    }
    return made;
}

// A failure ends the run, but the packets in flight still go on, and are counted.
bool PacketLoop::Attempt(const auto& action)
{
    try
    {
        action();
        return true;
    }
    catch (...)
    {
        mAdapter.run.Fail();
        return false;
    }
}

void PacketLoop::Start()
{
    mBarrier.Enter();
    mArena.GetDevice()->carriesPackets = true;
    try
    {
        mRxQueue.StartReceiving();
        mThread = StartThread("opennet-packets", [this] {
            insidePipeline = true;
            if (const Adapter::Config& config = mAdapter.config; config.mCoreQty != 0)
                Attempt([&] { PinThreadTo(config.mCores[mQueue % config.mCoreQty]); });
            try
            {
                Loop();
                End();
            }
            catch (const Watchdog::Replaced&)
            {
            }
        });
    }
    catch (...)
    {
        End();
        throw;
    }
}

void PacketLoop::Join()
{
    if (mThread.joinable())
        mThread.join();
}

// A CPU has one lane, whose work is done once it is launched, so each round takes a batch from receive to send.
// A GPU or a pool has several, and the thread receives and sends while they run.
void PacketLoop::Loop()
{
    while (mInputOpen || mInFlight != 0)
    {
        const bool pausing = mBarrier.IsRequested();
        const bool hasReceived = mInputOpen && !pausing && mInFlight < mFlights.size() && Receive();

        if (mInFlight != 0)
        {
            AdvanceBatches(!hasReceived);
            if (mLanes.lanes[IndexOf(0)]->IsDone())
                RetireOldest();
        }
        else if (pausing)
            mBarrier.WaitOutPause();
        else if (mInputOpen && !mAdapter.config.mFlags.mBusyPoll)
            mRxQueue.Idle();
    }
}

bool PacketLoop::Receive()
{
    const std::size_t index = IndexOf(mInFlight);
    Batch& batch = mArena.GetBatch(index);
    batch.count = 0;

    const unsigned limit = mAdapter.run.Reserve(mLanes.layout->capacity);
    mInputOpen = !mAdapter.run.Stopping() || (mRxQueue.StopReceiving() && limit != 0);
    if (mInputOpen && limit != 0 && !Attempt([&] { mInputOpen = mRxQueue.Receive(batch, limit); }))
        mInputOpen = false;
    mAdapter.run.GiveBack(limit - batch.count);
    if (batch.count == 0)
        return false;

    mFlights[index].received = std::chrono::steady_clock::now();
    StartLane(index);
    ++mInFlight;
    return true;
}

void PacketLoop::StartLane(std::size_t index)
{
    mFlights[index].bypassed = mAdapter.deviceFailure.HasFailed();
    mLanes.lanes[index]->Start(mArena.GetBatch(index), mFlights[index].bypassed);
}

void PacketLoop::AdvanceBatches(bool mayWait)
{
    mWatchdog.WatchOver(mPartsRetired + 1, [this, mayWait]() noexcept {
        if (mayWait)
            mLanes.lanes[IndexOf(0)]->AwaitPool();
        const Lane* ahead = nullptr;
        for (std::size_t age = 0; age < mInFlight; ++age)
        {
            Lane& lane = *mLanes.lanes[IndexOf(age)];
            lane.Advance(ahead);
            ahead = &lane;
        }
    });
}

void PacketLoop::RetireOldest()
{
    Batch& batch = mArena.GetBatch(IndexOf(0));
    Lane& lane = *mLanes.lanes[IndexOf(0)];
    const Flight& flight = mFlights[IndexOf(0)];

    const Adapter::OnFailure onFailure = mAdapter.config.mOnFailure;
    if (lane.Failure())
    {
        mAdapter.deviceFailure.Fail(lane.Failure());
        if (onFailure == Adapter::ON_FAILURE_STOP)
            mAdapter.run.Fail(lane.Failure());
    }
    if (!flight.bypassed)
        Attempt([&] { lane.Conclude(); });
    const bool processed = !flight.bypassed && !lane.Failure();
    if (!processed)
        Overrule(batch, flight.bypassed && onFailure == Adapter::ON_FAILURE_PASS ? mAdapter.masks.Others() : 0);
    const Verdicts verdicts = Settle(batch, mAdapter.masks.senders, mArena.GetGeometry().packetSize);
    if (processed)
        Attempt([&] { lane.Count(verdicts.decidedEarly); });

    FinishedBatchImpl finished(batch, mLanes.layout->legend, mAdapter.facts, mAdapter.run.Stopping(),
                               mAdapter.counters.alertsLost);
    finished.adapterNo = std::countr_zero(mAdapter.masks.self);
    finished.queue = mQueue;
    finished.isAlone = mAdapter.masks.Others() == 0;
    finished.hasEvents = verdicts.hasEvents;
    if (batch.count != 0)
        Attempt([&] { mAdapter.observers.Show(finished); });
    Deliver(batch, verdicts);
    SendMadeFrames(batch);
    CountSettled(batch, verdicts, flight);

    ++mPartsRetired;
    if (batch.MoveToNextPart())
        return StartLane(IndexOf(0));
    mRxQueue.Release(batch);
    mAdapter.run.Retired(batch.count);
    ++mRetired;
    --mInFlight;
}

void PacketLoop::Deliver(Batch& batch, const Verdicts& verdicts)
{
    const auto pick = [&](std::uint32_t destination) {
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < batch.count; ++i)
        {
            mPicked[count] = i;
            count += (batch.infos[i].mSendTo & destination) != 0;
        }
        return std::span(mPicked).first(count);
    };
    for (std::uint32_t left = verdicts.toAny; left != 0;)
    {
        const int number = std::countr_zero(left);
        const std::uint32_t bit = 1U << number;
        left &= ~bit;
        Delivery delivery{batch,
                          (verdicts.toAll & bit) != 0 ? std::span(mEveryPacket).first(batch.count) : pick(bit),
                          mAdapter.facts.backpressure,
                          mAdapter.run.Stopping(),
                          left == 0,
                          mQueue};
        Attempt([&] { mAdapter.run.outputs[number]->Send(delivery); });
    }
}

void PacketLoop::SendMadeFrames(Batch& batch)
{
    for (const MadeFrame& frame : batch.madeFrames)
        for (std::uint32_t left = frame.destinations & mAdapter.masks.senders; left != 0; left &= left - 1)
            Attempt([&] { mAdapter.run.outputs[std::countr_zero(left)]->SendFrames(frame.bytes, frame.bytes.size()); });
    batch.madeFrames.clear();
}

void PacketLoop::CountSettled(const Batch& batch, const Verdicts& verdicts, const Flight& flight)
{
    using namespace std::chrono;
    AdapterCounters& counters = mAdapter.counters;
    counters.rxBytes += verdicts.bytes;
    counters.rxUnparsed += verdicts.unparsed;
    counters.rxTruncated += verdicts.truncated;
    counters.forwarded += verdicts.forwarded;
    counters.forwardedUnfiltered += verdicts.unfiltered;
    counters.dropFiltered += verdicts.filtered;
    counters.dropFlow += verdicts.ofDroppedFlows;
    counters.dropUnprocessed += verdicts.unprocessed;
    counters.dropInvalid += verdicts.invalid;
    counters.dropTooLarge += verdicts.tooLarge;
    counters.dropFailed += verdicts.failed;
    counters.pipeline_us += round<microseconds>(batch.count * (steady_clock::now() - flight.received)).count();
    counters.rxPackets += batch.count;
}

void PacketLoop::End()
{
    mRxQueue.StopReceiving();
    mRxQueue.EndReceiving();
    if (mAdapter.facts.finite)
        mAdapter.run.InputEnded();
    mBarrier.Leave();
}

void PacketLoop::Supervise()
{
    // PoCL holds up every launch while it generates code for another kernel's first, so that time does not count. On a
    // GPU it may be the first launch that waits for a stuck one, so there the limit is only extended.
    const bool preparing = !std::unique_lock(firstLaunchMutex, std::try_to_lock);
    if ((preparing && !mArena.GetDevice()->IsGpu()) ||
        !mWatchdog.TakeOverAfter(mAdapter.LaunchLimit() +
                                 (preparing ? CodeGenerationTime : std::chrono::milliseconds())))
        return;

    // The device may still write into these batches, so they are only counted.
    for (std::size_t age = 0; age < mInFlight; ++age)
    {
        const Batch& batch = mArena.GetBatch(IndexOf(age));
        const unsigned count = batch.count + batch.postponedQty;
        for (unsigned i = 0; i < count; ++i)
            mAdapter.counters.rxBytes += batch.slots[i].size;
        mAdapter.counters.dropFailed += count;
        mAdapter.counters.rxPackets += count;
        mLanes.lanes[IndexOf(age)]->AbandonLaunch();
    }
    const auto failure = std::make_exception_ptr(StuckLaunch(mLanes.layout->Suspects(), mAdapter.LaunchLimit()));
    mAdapter.deviceFailure.Fail(failure);
    mAdapter.run.FailStuck(failure);
    End();
}

}
