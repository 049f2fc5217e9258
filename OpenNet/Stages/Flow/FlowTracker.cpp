#include "OpenNet/Stages/Flow/FlowTracker.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/Stages/Flow/FlowRecord.h"
#include "OpenNet/Stages/Flow/Icmp.h"

namespace OpenNet::Internal
{

namespace
{

/// The most flows that are ended or copied under one hold of the table's lock.
constexpr std::size_t FlowsAtOnce = 256;
/// In a full table, an established or dropped flow gives way only after it has been idle for this long.
constexpr std::uint64_t ProtectedIdleTime = 600 * NanosecondsPerSecond;

std::uint64_t SteadyTime()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}

FlowTracker::FlowTracker(const FlowTable::Config& settings)
    : config(settings), streams{{static_cast<std::int64_t>(
                                    std::min<std::uint64_t>(config.mStreamMemory_byte, INT64_MAX))},
                                config.mStreamDepth_byte},
      store(config.mLimit), mClockOffset(NanosecondsSince1970() - SteadyTime()),
      mTimers(config.mLimit, config.mTimeout_s)
{
}

std::uint64_t FlowTracker::MachineTime() const
{
    return SteadyTime() + mClockOffset;
}

void FlowTracker::StartRun(bool byPackets)
{
    mAgesByPackets = byPackets;
    mStartTime = MachineTime();
    mPacketTime = 0;
}

void FlowTracker::BeginTurn(Turn& turn)
{
    turn.batchNumber = ++mLastBatch;
    turn.now = mAgesByPackets ? mPacketTime.load() : MachineTime();
}

void FlowTracker::EndTurn(const Turn& turn)
{
    for (std::uint64_t time = mPacketTime; mAgesByPackets && time < turn.now;)
        if (mPacketTime.compare_exchange_weak(time, turn.now))
            break;
}

Flow FlowTracker::RecordOf(const FlowEntry& entry, Flow::EndReason reason) const
{
    return MakeRecord(entry, names, config.mMidstream == FlowTable::MIDSTREAM_DROP, reason);
}

FlowTracker::Result FlowTracker::End(FlowStore::Bucket& bucket, std::uint32_t slot, Flow::EndReason reason, Turn& turn)
{
    const std::uint32_t settled = mSettledBatch;
    if (mAgesByPackets && store[slot].flow.batchNumber - settled - 1 < turn.batchNumber - settled)
        return Result::Postponed;
    turn.ended.records.push_back(RecordOf(store[slot], reason));
    if (const FlowState& flow = store[slot].flow; const FlowSequence* const sequence = flow.Sequence())
    {
        const std::vector<float>& row =
            turn.ended.sequences
                .emplace_back(EndedFlows::Sequence{turn.ended.records.size() - 1, sequence->Row(), sequence->adapter,
                                                   flow.judging == Judging::Waiting && !flow.IsDropped()})
                .row;
        turn.ended.records.back().mSequence = sequence->isKept ? row.data() : nullptr;
        turn.ended.records.back().mSequenceLength = sequence->isKept ? sequence->length : 0;
    }
    mForcedQty += reason == Flow::END_FORCED;
    mTimers.Remove(slot);
    bucket.Remove(slot);
    return Result::Done;
}

FlowTracker::Result FlowTracker::EndFront(const auto& front, std::uint64_t limit, Flow::EndReason reason, Turn& turn)
{
    for (FlowTimers::Front first = front(); first.time < limit; first = front())
    {
        FlowStore::Bucket bucket(store, store.BucketOf(store[first.slot].key));
        if (!mTimers.Move(first.slot, store[first.slot]))
            return End(bucket, first.slot, reason, turn);
    }
    return Result::NoFlow;
}

// A jump in time can end every flow at once. Postponing the packet lets their records leave a few at a time.
FlowTracker::Result FlowTracker::EndIdleFlows(Turn& turn)
{
    const std::size_t most = mAgesByPackets ? 16 * FlowsAtOnce : FlowsAtOnce;
    const std::scoped_lock lock(mMutex);
    while (turn.ended.records.size() < most)
        if (const Result result = EndFront([this] { return mTimers.FirstDue(); }, turn.now, Flow::END_TIMEOUT, turn);
            result != Result::Done)
            return result == Result::NoFlow ? Result::Done : result;
    return Result::Postponed;
}

FlowTracker::Result FlowTracker::MakeRoom(Turn& turn)
{
    const auto force = [&](std::initializer_list<FlowTimers::Kind> kinds, std::uint64_t seenBefore) {
        return EndFront([&] { return mTimers.Oldest(kinds); }, seenBefore, Flow::END_FORCED, turn);
    };
    Result result = EndFront([this] { return mTimers.FirstDue(); }, turn.now, Flow::END_TIMEOUT, turn);
    if (result == Result::NoFlow)
        result = force({FlowTimers::ClosedTcp}, UINT64_MAX);
    if (result == Result::NoFlow)
        result = force({FlowTimers::NewTcp, FlowTimers::NewOther}, UINT64_MAX);
    if (result == Result::NoFlow)
        result =
            force({FlowTimers::LastingTcp, FlowTimers::LastingOther}, turn.now - std::min(turn.now, ProtectedIdleTime));
    return result;
}

FlowTracker::Result FlowTracker::StartFlow(const FlowPacket& packet, Turn& turn)
{
    {
        FlowStore::Bucket bucket(store, packet.bucket);
        if (const std::uint32_t slot = bucket.Find(packet.key); slot != 0)
        {
            // Another thread may have started it meanwhile.
            const Flow::EndReason reason = WhyItEnds(store[slot], packet, turn);
            if (reason == Flow::END_NONE)
                return Result::Done;
            if (End(bucket, slot, reason, turn) == Result::Postponed)
                return Result::Postponed;
        }
    }
    if (const Result result = store.IsFull() ? MakeRoom(turn) : Result::Done; result != Result::Done)
        return result;

    FlowStore::Bucket bucket(store, packet.bucket);
    const std::uint32_t slot = bucket.Add(packet.key);
    FlowState& flow = store[slot].flow;
    mStartedQty += 1;
    flow.id = mStartedQty.Get();
    flow.seenAt = turn.now;
    flow.start_ns = flow.end_ns = packet.time_ns != 0 ? packet.time_ns : turn.now;
    const bool isTcp = packet.key.protocol == IPPROTO_TCP;
    const bool isSynAck = isTcp && TcpSegment(packet).Opens() && TcpSegment(packet).Has(TH_ACK);
    flow.client = packet.sender ^ isSynAck;
    flow.clientAdapter = isSynAck ? turn.farAdapter : turn.adapter;
    mMidstreamQty += isTcp && !TcpSegment(packet).Opens();
    if (IsIcmp(packet.key.ipVersion, packet.key.protocol))
    {
        flow.icmpType = packet.transport[0];
        flow.icmpCode = packet.transport[1];
    }
    mTimers.Add(slot, store[slot]);
    return Result::Done;
}

void FlowTracker::MoveTimer(const FlowHandle& handle)
{
    const FlowStore::Bucket bucket(store, handle.bucket);
    if (store[handle.slot].generation == handle.generation)
        mTimers.Move(handle.slot, store[handle.slot]);
}

void FlowTracker::Sweep()
{
    Turn turn;
    turn.now = MachineTime();
    for (bool more = !mAgesByPackets; more;)
    {
        more = EndIdleFlows(turn) == Result::Postponed;
        Publish(turn.ended, false);
    }
}

void FlowTracker::EndAll()
{
    std::unique_lock lock(mMutex);
    std::vector<std::pair<std::uint64_t, std::uint32_t>> slotsById;
    for (std::uint32_t slot = 1; slot <= store.LastSlot(); ++slot)
        if (store.IsInUse(slot))
            slotsById.emplace_back(mTimers.IdOf(slot), slot);
    std::ranges::sort(slotsById);
    mSettledBatch = mLastBatch.load();

    Turn turn;
    turn.batchNumber = mLastBatch;
    std::exception_ptr failure;
    for (std::size_t i = 0; i < slotsById.size(); ++i)
    {
        if (constexpr std::size_t Lead = 8; i + Lead < slotsById.size())
            store.PrefetchBucket(store.BucketOf(store[slotsById[i + Lead].second].key));
        {
            const std::uint32_t slot = slotsById[i].second;
            FlowStore::Bucket bucket(store, store.BucketOf(store[slot].key));
            End(bucket, slot, Flow::END_SHUTDOWN, turn);
        }
        if (turn.ended.records.size() < FlowsAtOnce && store.Size() != 0)
            continue;
        lock.unlock();
        try
        {
            Publish(turn.ended, true);
        }
        catch (...)
        {
            failure = failure ? failure : std::current_exception();
        }
        lock.lock();
    }
    // No flow has a kernel's bit now, so those of kernels that have gone can be given out again.
    std::erase_if(mPassingKernels, [](const auto& kernel) { return kernel.expired(); });
    if (failure)
        std::rethrow_exception(failure);
}

// This is the generic cell rate algorithm, for 10,000 answers a second in bursts of up to 1,000.
bool FlowTracker::MayAnswer()
{
    constexpr std::uint64_t Interval = NanosecondsPerSecond / 10'000;
    const std::uint64_t now = MachineTime();
    std::uint64_t until = mAnsweredUntil;
    while (until < now + 1000 * Interval)
        if (mAnsweredUntil.compare_exchange_weak(until, std::max(until, now) + Interval))
            return true;
    return false;
}

std::uint32_t FlowTracker::PassBitOf(const std::shared_ptr<const void>& kernel)
{
    const std::scoped_lock lock(mMutex);
    const std::size_t index =
        std::ranges::find(mPassingKernels, kernel, &std::weak_ptr<const void>::lock) - mPassingKernels.begin();
    if (index == 32)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "At most 32 kernels of a system can pass flows. Join some of them into one.");
    if (index == mPassingKernels.size())
        mPassingKernels.emplace_back(kernel);
    return 1U << index;
}

void FlowTracker::Visit(const std::function<bool(const Flow&)>& visit)
{
    std::vector<Flow> flows;
    for (std::uint32_t slot = 1, last = 1; slot <= last; flows.clear())
    {
        {
            const std::scoped_lock lock(mMutex);
            last = store.LastSlot();
            for (const std::uint32_t end = slot + FlowsAtOnce; slot < end && slot <= last; ++slot)
                if (store.IsInUse(slot))
                {
                    const FlowStore::Bucket bucket(store, store.BucketOf(store[slot].key));
                    flows.push_back(RecordOf(store[slot], Flow::END_NONE));
                }
        }
        if (!std::ranges::all_of(flows, visit))
            return;
    }
}

std::optional<FlowHandle> FlowTracker::Find(std::uint64_t id)
{
    for (std::uint32_t slot = 1, last = 1; slot <= last;)
    {
        const std::scoped_lock lock(mMutex);
        last = store.LastSlot();
        for (const std::uint32_t end = slot + 16 * FlowsAtOnce; slot < end && slot <= last; ++slot)
            if (mTimers.IdOf(slot) == id && store.IsInUse(slot))
                return FlowHandle{slot, store[slot].generation, store.BucketOf(store[slot].key)};
    }
    return std::nullopt;
}

void FlowTracker::AddObserver(FlowObserver* observer)
{
    const std::scoped_lock lock(mObserversMutex);
    if (std::ranges::count(mObservers, observer) == 0)
        mObservers.push_back(observer);
}

void FlowTracker::RemoveObserver(FlowObserver* observer)
{
    const std::scoped_lock lock(mObserversMutex);
    std::erase(mObservers, observer);
}

void FlowTracker::AddJudge(const std::shared_ptr<const Judge>& judge)
{
    const std::scoped_lock lock(mObserversMutex);
    std::erase_if(mJudges, [](const auto& earlier) { return earlier.expired(); });
    mJudges.insert(mJudges.begin(), judge);
}

void FlowTracker::Publish(EndedFlows& ended, bool mayWait)
{
    if (ended.records.empty())
        return;
    const std::scoped_lock lock(mObserversMutex);
    const bool wasInside = std::exchange(insidePipeline, true);
    std::exception_ptr failure;
    const auto attempt = [&](const auto& action) {
        try
        {
            action();
            return true;
        }
        catch (...)
        {
            failure = failure ? failure : std::current_exception();
            return false;
        }
    };
    for (const std::weak_ptr<const Judge>& known : mJudges)
        if (const std::shared_ptr<const Judge> judge = known.lock(); judge != nullptr && !mObservers.empty())
            attempt([&] { (*judge)(ended); });
    for (FlowObserver* observer : mObservers)
        if (!attempt([&] { Succeed(observer->Observe(ended.records.data(), ended.records.size(), mayWait)); }))
            mLostQty += ended.records.size();
    insidePipeline = wasInside;
    ended.records.clear();
    ended.sequences.clear();
    if (failure && mayWait)
        std::rethrow_exception(failure);
}

std::vector<CounterDescription> FlowTracker::DescribeCounters()
{
    return {{"flows_started"},     {.name = "flows_active", .gauge = true},
            {"flows_forced"},      {"flows_midstream"},
            {"flow_records_lost"}, {"packets_untracked"},
            {"stream_conflicts"},  {"stream_memory_refusals"},
            {"names_found"},       {"names_malformed"}};
}

CounterSet::Values FlowTracker::ReadCounters() const
{
    return {{"flows_started", mStartedQty.Get()},
            {"flows_active", store.Size()},
            {"flows_forced", mForcedQty.Get()},
            {"flows_midstream", mMidstreamQty.Get()},
            {"flow_records_lost", mLostQty.Get()},
            {"packets_untracked", untrackedQty.Get()},
            {"stream_conflicts", streams.conflicts.Get()},
            {"stream_memory_refusals", streams.refusals.Get()},
            {"names_found", nameQty.Get()},
            {"names_malformed", malformedNameQty.Get()}};
}

}
