#pragma once

#include "OpenNet/Core/NameTable.h"
#include "OpenNet/Stages/Flow/EndedFlows.h"
#include "OpenNet/Stages/Flow/FlowTimers.h"
#include "OpenNet/Stages/Flow/FragmentTable.h"

#include <OpenNet/FlowTable.h>

#include <utility>

namespace OpenNet::Internal
{

/// The flows of one System: it finds each packet's, and decides when they start and end. Safe from any thread.
///
/// A packet of a known flow takes only the lock of its bucket. Starting a flow, ending one or changing its timeout
/// takes the lock of the whole table first.
///
/// How long a flow lasts, and what its record says, depend on verdicts that packets in flight may still get. So when
/// flows age by the packets' own times, a packet that would end such a flow is postponed until those have left. The
/// results are then those of handling one packet at a time.
class FlowTracker
{
public:
    /// One batch's turn at the table.
    struct Turn
    {
        std::uint32_t batchNumber = 0;
        /// The number of the adapter that received the batch, and of the one across from it.
        std::uint8_t adapter = 0;
        std::uint8_t farAdapter = 0;
        std::uint64_t now = 0;
        /// The caller hands these to Publish.
        EndedFlows ended;
    };

    enum class Result
    {
        Done,
        /// There is no such flow, or no room for it.
        NoFlow,
        /// Nothing has happened to the packet, which must wait for those in flight.
        Postponed,
    };

    /// The configuration has its defaults filled in.
    explicit FlowTracker(const FlowTable::Config& settings);

    /// `byPackets` makes flows age by the packets' own times in this run, and not by the machine's.
    void StartRun(bool byPackets);
    [[nodiscard]] bool AgesByPackets() const { return mAgesByPackets; }
    /// The machine's time at StartRun.
    [[nodiscard]] std::uint64_t StartTime() const { return mStartTime; }
    /// Ends the flows that have timed out by the machine's clock.
    void Sweep();
    /// Ends every flow, once no packet moves.
    void EndAll();

    void BeginTurn(Turn& turn);
    /// Moves the clock on to a packet's time, and ends the flows that have timed out by then.
    Result AdvanceClock(Turn& turn, std::uint64_t time)
    {
        turn.now = std::max(turn.now, std::min(time, LatestTime));
        return turn.now <= mTimers.FirstDeadline() ? Result::Done : EndIdleFlows(turn);
    }
    void EndTurn(const Turn& turn);
    /// The packets of that turn have their final verdicts.
    void NoteSettled(const Turn& turn) { mSettledBatch = turn.batchNumber; }

    /// Calls `update(flow, handle)` under the lock of the packet's flow. Unless the packet is a later fragment or only
    /// related, that flow starts if need be.
    Result Track(const FlowPacket& packet, Turn& turn, const auto& update)
    {
        std::unique_lock tableLock(mMutex, std::defer_lock);
        while (true)
        {
            FlowHandle found{0, 0, packet.bucket};
            {
                const FlowStore::Bucket bucket(store, packet.bucket);
                const std::uint32_t slot = bucket.Find(packet.key);
                FlowEntry& entry = store[slot];
                if (slot != 0 && (tableLock || WhyItEnds(entry, packet, turn) == Flow::END_NONE))
                {
                    const FlowTimers::Kind kind = FlowTimers::KindOf(entry);
                    found = {slot, entry.generation.load(std::memory_order_relaxed), packet.bucket};
                    entry.flow.batchNumber = turn.batchNumber;
                    update(entry.flow, found);
                    if (FlowTimers::KindOf(entry) == kind)
                        return Result::Done;
                }
            }
            if (found.slot == 0 && (packet.transport == nullptr || packet.isRelated))
                return Result::NoFlow;
            if (!tableLock)
                tableLock.lock();
            if (found.slot != 0)
            {
                MoveTimer(found);
                return Result::Done;
            }
            if (const Result result = StartFlow(packet, turn); result != Result::Done)
                return result;
        }
    }

    /// Calls `change(flow)` under the lock of a packet's flow, unless that has ended.
    void Revisit(const FlowHandle& handle, const auto& change)
    {
        {
            const FlowStore::Bucket bucket(store, handle.bucket);
            FlowEntry& entry = store[handle.slot];
            if (entry.generation != handle.generation)
                return;
            const bool wasDropped = entry.flow.IsDropped();
            change(entry.flow);
            if (entry.flow.IsDropped() == wasDropped)
                return;
        }
        ++mDroppedQty;
        const std::scoped_lock lock(mMutex);
        MoveTimer(handle);
    }

    /// Makes them at the first call. The caller has the flow's lock.
    FlowDetails& DetailsOf(FlowState& flow)
    {
        if (flow.details == nullptr)
            flow.details = std::make_unique<FlowDetails>(streams, matchedIds);
        return *flow.details;
    }

    /// The OPEN_NET_VERDICT_ value that the library's own policies give.
    [[nodiscard]] std::uint8_t PolicyVerdict() const
    {
        return config.mFlags.mReject ? OPEN_NET_VERDICT_REJECT : OPEN_NET_VERDICT_DROP;
    }

    /// How many flows have been dropped so far. While it stands still, no packet in flight needs to be overruled.
    [[nodiscard]] std::uint64_t DroppedQty() const { return mDroppedQty; }
    /// Whether another packet of a rejected flow may be answered, within the limit for the whole table.
    bool MayAnswer();
    /// A bit of OpenNet_Flow::mPassed, which is the same for one `kernel` until the flows end. Throws if none is left.
    std::uint32_t PassBitOf(const std::shared_ptr<const void>& kernel);

    /// It stops once `visit` returns false. That runs without any lock.
    void Visit(const std::function<bool(const Flow&)>& visit);
    /// Finds a flow by its id, for Revisit.
    std::optional<FlowHandle> Find(std::uint64_t id);

    void AddObserver(FlowObserver* observer);
    void RemoveObserver(FlowObserver* observer);
    /// For as long as it lives, a judge is shown the flows that end, ahead of the observers and of earlier judges.
    using Judge = std::function<void(EndedFlows&)>;
    void AddJudge(const std::shared_ptr<const Judge>& judge);
    /// Shows the judges and the observers those flows, and empties the lists. If it `mayWait`, it throws their failure.
    void Publish(EndedFlows& ended, bool mayWait);

    static std::vector<CounterDescription> DescribeCounters();
    [[nodiscard]] CounterSet::Values ReadCounters() const;

    const FlowTable::Config config;
    NameTable names;
    StreamPool streams;
    /// For the ids that flows have matched.
    MemoryPool matchedIds{64 << 20};
    FlowStore store;
    FragmentTable fragments;
    Counter untrackedQty;
    Counter nameQty;
    Counter malformedNameQty;

private:
    /// A later time is taken for this one, so that adding a timeout cannot overflow.
    static constexpr std::uint64_t LatestTime = INT64_MAX;

    [[nodiscard]] Flow::EndReason WhyItEnds(const FlowEntry& entry, const FlowPacket& packet, const Turn& turn) const
    {
        if (mTimers.Deadline(entry) < turn.now)
            return Flow::END_TIMEOUT;
        const bool isSyn = entry.key.protocol == IPPROTO_TCP && packet.transport != nullptr && !packet.isRelated &&
                           TcpSegment(packet).Opens();
        return isSyn && entry.flow.tcp.IsReusedBy(TcpSegment(packet), packet.sender, entry.flow.state)
                   ? Flow::END_TCP_REUSE
                   : Flow::END_NONE;
    }

    [[nodiscard]] std::uint64_t MachineTime() const;
    [[nodiscard]] Flow RecordOf(const FlowEntry& entry, Flow::EndReason reason) const;
    Result EndIdleFlows(Turn& turn);

    // The caller of these holds the lock of the whole table.
    /// Makes sure that the packet has a flow, after ending an earlier one with the same key if it must.
    Result StartFlow(const FlowPacket& packet, Turn& turn);
    Result MakeRoom(Turn& turn);
    /// Ends the flow that `front()` gives, if its time lies before `limit`.
    Result EndFront(const auto& front, std::uint64_t limit, Flow::EndReason reason, Turn& turn);
    Result End(FlowStore::Bucket& bucket, std::uint32_t slot, Flow::EndReason reason, Turn& turn);
    void MoveTimer(const FlowHandle& handle);

    bool mAgesByPackets = false;
    std::uint64_t mStartTime = 0;
    /// What turns the machine's steady clock into one that counts from 1970.
    std::uint64_t mClockOffset;
    FlowTimers mTimers;

    alignas(64) std::atomic<std::uint64_t> mPacketTime = 0;
    std::atomic<std::uint32_t> mLastBatch = 0;
    std::atomic<std::uint32_t> mSettledBatch = 0;
    std::atomic<std::uint64_t> mDroppedQty = 0;
    /// The time up to which the answers so far have used up the limit.
    std::atomic<std::uint64_t> mAnsweredUntil = 0;

    alignas(64) std::mutex mMutex;
    std::vector<std::weak_ptr<const void>> mPassingKernels;
    Counter mStartedQty;
    Counter mForcedQty;
    Counter mMidstreamQty;

    std::mutex mObserversMutex;
    std::vector<std::weak_ptr<const Judge>> mJudges;
    std::vector<FlowObserver*> mObservers;
    Counter mLostQty;
};

}
