#include "OpenNet/Pipeline/PacketLoop.h"

#include "OpenNet/Core/Thread.h"
#include "OpenNet/Pipeline/Turn.h"

#include <bit>
#include <numeric>

namespace OpenNet::Internal
{

PacketLoop::PacketLoop(SharedByLoops& shared, unsigned queue, Inlet& inlet, Arena& arena)
    : mIn(shared), mQueue(queue), mInlet(inlet), mArena(arena), mFlights(arena.GetGeometry().batchQty),
      mPicked(arena.GetGeometry().batchSize), mEveryPacket(mPicked.size())
{
    std::iota(mEveryPacket.begin(), mEveryPacket.end(), 0);
}

PacketLoop::~PacketLoop()
{
    if (mThread.joinable())
        mThread.join();
}

PacketLoop::Course PacketLoop::MakeCourse(const Steps& steps, const Private::Watcher& watcher) const
try
{
    Course course{steps, watcher, {}, mIn.counters.OfClasses(steps.model.labels)};
    while (course.lanes.size() < mFlights.size())
        course.lanes.push_back(Lane::Make(mArena, steps, mIn.neighbours, mIn.LaunchLimit()));
    return course;
}
catch (const Error& error)
{
    // On a CPU, a stuck trial only costs a core.
    if (error.GetStatus() == STATUS_LAUNCH_STUCK && mArena.GetDevice()->IsGpu())
        mIn.run.FailStuck(std::current_exception());
    throw;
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
        mIn.run.Fail();
        return false;
    }
}

void PacketLoop::Start()
{
    mIn.gate.Enter();
    try
    {
        mInlet.StartReceiving();
        mThread = StartThread("opennet-packets", [this] {
            insidePipeline = true;
            if (mIn.config.mCoreQty != 0)
                Attempt([this] { PinThreadTo(mIn.config.mCores[mQueue % mIn.config.mCoreQty]); });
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

// A CPU has one lane, whose work is done once launched, so each turn takes a batch from receive to send.
// A GPU has several, and the thread receives and sends while they run.
void PacketLoop::Loop()
{
    while (mInputOpen || mInFlight != 0)
    {
        const bool pausing = mIn.gate.IsWanted();
        bool busy = mInputOpen && !pausing && mInFlight < mFlights.size() && ReceiveAndLaunch();
        if (mInFlight != 0 && OldestHasEnded())
        {
            RetireOldest();
            busy = true;
        }

        if (busy || mInFlight != 0)
            continue;
        if (pausing)
            mIn.gate.Stand();
        else if (mInputOpen && !mIn.config.mFlags.mBusyPoll)
            mInlet.Idle();
    }
}

bool PacketLoop::ReceiveAndLaunch()
{
    const std::size_t index = (mRetired + mInFlight) % mFlights.size();
    Batch& batch = mArena.GetBatch(index);
    Lane& lane = *mCourse.lanes[index];
    batch.count = 0;

    const unsigned limit = mIn.run.Reserve(lane.Capacity());
    mInputOpen = !mIn.run.Stopping() || (mInlet.StopReceiving() && limit != 0);
    if (mInputOpen && limit != 0 && !Attempt([&] { mInputOpen = mInlet.Receive(batch, limit); }))
        mInputOpen = false;
    mIn.run.GiveBack(limit - batch.count);
    if (batch.count == 0)
        return false;

    mFlights[index] = {std::chrono::steady_clock::now(), !mIn.health.HasFailed()};
    ++mInFlight;
    if (mFlights[index].launched)
        mWatchdog.Over(mRetired + mInFlight, [&]() noexcept { lane.Start(batch); });
    return true;
}

bool PacketLoop::OldestHasEnded()
{
    const std::size_t index = mRetired % mFlights.size();
    const Lane& lane = *mCourse.lanes[index];
    bool ended = !mFlights[index].launched;
    if (!ended)
        mWatchdog.Over(mRetired + 1, [&]() noexcept { ended = lane.HasEnded(); });
    return ended;
}

void PacketLoop::RetireOldest()
{
    const std::size_t index = mRetired % mFlights.size();
    Batch& batch = mArena.GetBatch(index);
    Lane& lane = *mCourse.lanes[index];
    const Flight& flight = mFlights[index];

    const bool processed = flight.launched && Collect(lane, batch);
    const bool passing = !flight.launched && mIn.config.mOnFailure == Adapter::ON_FAILURE_PASS;
    if (!processed)
        Overrule(batch, passing ? mIn.neighbours.senders & ~mIn.neighbours.self : 0);
    const Verdicts verdicts = Settle(batch, mIn.neighbours.senders, mArena.GetGeometry().packetSize);
    Attempt([&] { Show(batch, lane, verdicts); });
    Deliver(batch, verdicts);
    if (processed)
        mCourse.steps.filter.kernel->counters.CountLaunch(batch.count - verdicts.unseen);
    mIn.counters.CountSettled(batch.count, verdicts, std::chrono::steady_clock::now() - flight.received);

    mInlet.Release(batch);
    mIn.run.Retired(batch.count);
    ++mRetired;
    --mInFlight;
}

bool PacketLoop::Collect(Lane& lane, Batch& batch)
try
{
    lane.Collect(batch);
    return true;
}
catch (...)
{
    mIn.health.Fail(std::current_exception());
    if (mIn.config.mOnFailure == Adapter::ON_FAILURE_STOP)
        mIn.run.Fail();
    return false;
}

void PacketLoop::Show(const Batch& batch, const Lane& lane, const Verdicts& verdicts)
{
    mCourse.classes.Count(batch);
    if (verdicts.hasEvents)
        mIn.events.Raise(batch, std::countr_zero(mIn.neighbours.self));
    if (!mCourse.watcher && !mIn.events.tracers.AreOn())
        return static_cast<void>(mIn.counters.Number(batch.count));

    const std::scoped_lock lock(mIn.watcherMutex);
    const Private::FinishedBatch finished{batch, mIn.counters.Number(batch.count),
                                          mCourse.steps.filter.program->Counters(), mCourse.steps.model.labels,
                                          [&](unsigned packet) { return lane.Model()->ExportedRow(packet); }};
    if (mIn.events.tracers.AreOn())
        mIn.events.tracers.Show(finished);
    if (mCourse.watcher)
        mCourse.watcher(finished);
}

void PacketLoop::Deliver(Batch& batch, const Verdicts& verdicts)
{
    const auto pick = [&](auto wanted) {
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < batch.count; ++i)
        {
            mPicked[count] = i;
            count += wanted(batch.infos[i]);
        }
        return std::span(mPicked).first(count);
    };
    const auto send = [&](Output& output, std::span<const std::uint32_t> packets, bool last) {
        Delivery delivery{batch, packets, mIn.facts.patient, mIn.run.Stopping(), last, mQueue};
        Attempt([&] { output.Send(delivery); });
    };

    if (mIn.mirror != nullptr)
        send(*mIn.mirror, pick([](const OpenNet_PacketInfo& info) {
            return (info.mSendTo & OPEN_NET_PACKET_EVENT) != 0 || info.mReason == OPEN_NET_REASON_CLASS;
        }),
             false);

    for (std::uint32_t left = verdicts.toAny; left != 0;)
    {
        const int number = std::countr_zero(left);
        const std::uint32_t bit = 1U << number;
        left &= ~bit;
        send(*mIn.run.outputs[number],
             (verdicts.toAll & bit) != 0
                 ? std::span(mEveryPacket).first(batch.count)
                 : pick([&](const OpenNet_PacketInfo& info) { return (info.mSendTo & bit) != 0; }),
             left == 0);
    }
}

void PacketLoop::End()
{
    mInlet.StopReceiving();
    mInlet.EndReceiving();
    if (mIn.facts.finite)
        mIn.run.InputEnded();
    mIn.gate.Leave();
}

void PacketLoop::Supervise()
{
    // PoCL holds up every launch while it generates code for another kernel's first, so that time does not count.
    if (!std::unique_lock(firstLaunchMutex, std::try_to_lock) || !mWatchdog.TakeOverAfter(mIn.LaunchLimit()))
        return;
    // The device may still write into these batches, so they are only counted.
    for (std::uint64_t number = mRetired; number < mRetired + mInFlight; ++number)
    {
        mIn.counters.CountStuck(mArena.GetBatch(number % mFlights.size()));
        mCourse.lanes[number % mFlights.size()]->Forsake();
    }
    const auto failure = std::make_exception_ptr(StuckLaunch(mCourse.steps.filter.program->Name(), mIn.LaunchLimit()));
    mIn.health.Fail(failure);
    mIn.run.FailStuck(failure);
    End();
}

}
