#include "OpenNet/Pipeline/PacketLoop.h"

#include "OpenNet/Core/Thread.h"
#include "OpenNet/Pipeline/Control.h"

#include <bit>
#include <numeric>

namespace OpenNet::Internal
{

PacketLoop::PacketLoop(const Surroundings& surroundings, const Steps& steps, const Private::Watcher& watcher)
    : mIn(surroundings), mCourse(MakeCourse(steps, watcher)), mPicked(mIn.arena.GetGeometry().batchSize),
      mEveryPacket(mPicked.size())
{
    std::iota(mEveryPacket.begin(), mEveryPacket.end(), 0);
}

PacketLoop::~PacketLoop()
{
    if (mThread.joinable())
        mThread.join();
}

void PacketLoop::Start()
{
    mIn.port.StartReceiving();
    mThread = StartThread("opennet-packets", [this] {
        insidePipeline = true;
        Loop();
        mGate.Leave();
    });
}

void PacketLoop::Switch(const Steps& steps, const Private::Watcher& watcher)
{
    Course course = MakeCourse(steps, watcher);
    constexpr std::chrono::seconds Patience{10};
    if (!mGate.Pause(Patience, [&] { std::swap(course, mCourse); }))
        throw Error(STATUS_TIMEOUT,
                    "Nothing has changed: the batch in flight has not left in {} seconds. See to the output or the "
                    "callback that holds it up.",
                    Patience.count());
}

PacketLoop::Course PacketLoop::MakeCourse(const Steps& steps, const Private::Watcher& watcher) const
{
    Course course{steps, watcher, {}, mIn.counters.OfClasses(steps.model.labels)};
    while (course.lanes.size() < mIn.arena.GetGeometry().batchQty)
        course.lanes.push_back(std::make_unique<Lane>(mIn.arena, steps, mIn.neighbours));
    return course;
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

// A CPU has one lane, whose work is done once launched, so each turn takes a batch from receive to send.
// A GPU has several, and the thread receives and sends while they run.
void PacketLoop::Loop()
{
    while (mInputOpen || mInFlight != 0)
    {
        const bool pausing = mGate.IsWanted();
        bool busy = mInputOpen && !pausing && mInFlight < mCourse.lanes.size() && ReceiveAndLaunch();
        if (mInFlight != 0 && mCourse.lanes[mOldest]->HasEnded())
        {
            RetireOldest();
            busy = true;
        }

        if (busy || mInFlight != 0)
            continue;
        if (pausing)
            mGate.Stand();
        else if (mInputOpen)
            mIn.port.Idle();
    }
    mIn.port.StopReceiving();
    if (mIn.port.Facts().finite)
        mIn.run.InputEnded();
}

bool PacketLoop::ReceiveAndLaunch()
{
    const std::size_t index = (mOldest + mInFlight) % mCourse.lanes.size();
    Batch& batch = mIn.arena.GetBatch(index);
    Lane& lane = *mCourse.lanes[index];
    batch.count = 0;

    const unsigned limit = mIn.run.Reserve(lane.Capacity());
    mInputOpen = !mIn.run.Stopping() || (mIn.port.StopReceiving() && limit != 0);
    if (mInputOpen && limit != 0 && !Attempt([&] { mInputOpen = mIn.port.Receive(batch, limit); }))
        mInputOpen = false;
    mIn.run.GiveBack(limit - batch.count);
    if (batch.count == 0)
        return false;

    lane.Start(batch);
    ++mInFlight;
    return true;
}

void PacketLoop::RetireOldest()
{
    Batch& batch = mIn.arena.GetBatch(mOldest);
    Lane& lane = *mCourse.lanes[mOldest];
    if (Attempt([&] { lane.Collect(batch); }))
    {
        const Verdicts verdicts = Settle(batch, mIn.neighbours.senders, mIn.arena.GetGeometry().packetSize);
        Attempt([&] { Show(batch, lane, verdicts); });
        Deliver(batch, verdicts);
        mCourse.steps.filter.kernel->counters.CountLaunch(batch.count - verdicts.unseen);
        mIn.counters.CountSettled(batch.count, verdicts);
    }
    else
        mIn.counters.CountFailed(batch);

    mIn.port.Release(batch);
    mIn.run.Retired(batch.count);
    mOldest = (mOldest + 1) % mCourse.lanes.size();
    --mInFlight;
}

void PacketLoop::Show(const Batch& batch, const Lane& lane, const Verdicts& verdicts)
{
    const std::vector<Counter*>& classes = mCourse.classCounters;
    for (unsigned i = 0; i < batch.count && !classes.empty(); ++i)
        if (const auto index = static_cast<std::size_t>(batch.results[i].mClass); index < classes.size())
            *classes[index] += 1;

    if (verdicts.hasEvents)
        mIn.events.Raise(batch, std::countr_zero(mIn.neighbours.self));
    if (mCourse.watcher)
        mCourse.watcher({batch, mIn.counters.rxPackets.Get(), mCourse.steps.filter.program->Counters(),
                         mCourse.steps.model.labels,
                         [&](unsigned packet) { return lane.Model()->ExportedRow(packet); }});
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
        Delivery delivery{batch, packets, mIn.port.Facts().patient, mIn.run.Stopping(), last};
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

}
