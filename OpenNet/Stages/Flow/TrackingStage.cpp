#include "OpenNet/Stages/Flow/TrackingStage.h"

#include "OpenNet/Stages/Flow/FlowVerdicts.h"
#include "OpenNet/Stages/Flow/Icmp.h"

namespace OpenNet::Internal
{

namespace
{

/// A UDP flow that is first seen within this time of a live start may have been running before.
constexpr std::uint64_t StartUpTime = 2 * NanosecondsPerSecond;

bool HasPayloads(const FlowPacket& packet)
{
    const unsigned protocol = packet.key.protocol;
    return packet.transport != nullptr && !packet.isRelated &&
           (protocol == IPPROTO_TCP || protocol == IPPROTO_UDP || protocol == IPPROTO_UDPLITE);
}

class TrackingRunner final : public HostRunner
{
public:
    TrackingRunner(FlowTracker& tracker, const TrackingSettings& settings, const RunnerContext& context)
        : mTracker(tracker), mConfig(tracker.config), mSettings(settings), mPayloads(tracker, settings.needs),
          mVerdicts(tracker, context, !settings.isRecorded), mRejects(context.counters["flow_rejects"])
    {
        const AdapterMasks& adapters = context.adapters;
        mTurn.adapter = std::countr_zero(adapters.self);
        mTurn.farAdapter =
            std::countr_zero(adapters.Others() != 0 && !settings.isRecorded ? adapters.Others() : adapters.self);
    }

    void Run(Batch& batch) override
    {
        mDroppedBefore = mTracker.DroppedQty();
        mTracker.BeginTurn(mTurn);
        mPayloads.selectedQty = mUntrackedQty = 0;
        TrackAll(batch);
        mTracker.EndTurn(mTurn);
        mTracker.untrackedQty += mUntrackedQty;
        if (mSettings.needs.HasModel())
            batch.selectedQty = mPayloads.selectedQty;
        mHasRun = true;
    }

    void Conclude(Batch& batch, bool failed) override
    {
        if (!std::exchange(mHasRun, false))
            std::fill_n(batch.FlowNotes(), batch.count, FlowNote{});
        else if (failed)
            mVerdicts.Abandon(batch);
        else
            mVerdicts.Apply(batch, mDroppedBefore);
        mTracker.NoteSettled(mTurn);
        mTracker.Publish(mTurn.ended, mTracker.AgesByPackets());
    }

    void Count(Batch& batch, unsigned /*decidedEarly*/) override { mRejects += mVerdicts.AddAnswers(batch); }

private:
    using Result = FlowTracker::Result;

    /// A packet's headers, its key, its bucket and its entry are each fetched some packets ahead of their use, so that
    /// the waits for memory overlap with the work on earlier packets.
    void TrackAll(Batch& batch)
    {
        constexpr unsigned FrameLead = 30;
        constexpr unsigned KeyLead = 18;
        constexpr unsigned BucketLead = 16;
        constexpr unsigned EntryLead = 8;
        const FlowPacketReader reader(batch, mConfig.mFlags.mIgnoreVlan != 0);
        FlowStore& store = mTracker.store;
        std::array<FlowPacket, 32> ring;
        const auto at = [&](unsigned index) -> FlowPacket& { return ring[index % ring.size()]; };
        const unsigned count = batch.count;
        // Until the first packet's turn comes, these indexes wrap around, and so lie past the count.
        for (unsigned index = -KeyLead; index != count; ++index)
        {
            if (index + FrameLead < count)
                __builtin_prefetch(batch.Frame(index + FrameLead).data());
            if (index + KeyLead < count)
                reader.Read(index + KeyLead, at(index + KeyLead));
            if (index + BucketLead < count)
            {
                FlowPacket& packet = at(index + BucketLead);
                packet.bucket = packet.hasKey ? store.BucketOf(packet.key) : 0;
                store.PrefetchBucket(packet.bucket);
            }
            if (const unsigned ahead = index + EntryLead; ahead < count)
            {
                store.PrefetchEntry(at(ahead).bucket);
                // Taking a bucket's lock would otherwise wait for the cache misses of the stores to these columns.
                __builtin_prefetch(batch.Flows() + ahead, 1);
                __builtin_prefetch(batch.FlowNotes() + ahead, 1);
            }
            if (index < count && TrackPacket(batch, reader, index, at(index)) == Result::Postponed)
                return batch.Postpone(index);
        }
    }

    Result TrackPacket(Batch& batch, const FlowPacketReader& reader, unsigned index, const FlowPacket& packet)
    {
        const OpenNet_Layers& layers = batch.Layers()[index];
        Result result = Result::NoFlow;
        if (batch.IsOpen(index))
        {
            if (mTracker.AgesByPackets() && mTracker.AdvanceClock(mTurn, packet.time_ns) == Result::Postponed)
                return Result::Postponed;
            const bool isPlain =
                packet.hasKey && !layers.mFragment && HasPorts(layers.mProtocol) && batch.TunnelColumn() == nullptr;
            result = isPlain ? Enter(batch, index, packet) : EnterAny(batch, reader, index, packet);
        }
        if (result != Result::NoFlow)
            return result;

        batch.Flows()[index] = {};
        batch.Flows()[index].mLacksOutputs = mSettings.needs.HasModel();
        batch.FlowNotes()[index] = {};
        mUntrackedQty += batch.IsOpen(index) && (packet.hasKey || layers.mFragment);
        if (layers.mUnparsed)
            batch.MarkUnparsed(index, mSettings.dropsUnparsed);
        else if (batch.IsOpen(index) && packet.hasKey && mConfig.mFlags.mDropOnLimit)
            batch.Decide(index, OPEN_NET_REASON_NOT_ADMITTED);
        return result;
    }

    /// Does what Enter does, also for an ICMP error and for fragments.
    Result EnterAny(Batch& batch, const FlowPacketReader& reader, unsigned index, FlowPacket packet)
    {
        const auto enterAs = [&](const FlowMembership& flow) {
            static_cast<FlowMembership&>(packet) = flow;
            packet.bucket = mTracker.store.BucketOf(flow.key);
            return Enter(batch, index, packet);
        };
        const auto fragments = reader.Fragments(index);
        const FlowMembership own = packet;
        Result result = Result::NoFlow;
        if (fragments[0] && !fragments[0]->isFirst)
        {
            packet.transport = nullptr;
            packet.payload = {};
            const std::optional<FlowMembership> ofFirst = mTracker.fragments.Find(fragments[0]->datagram, mTurn.now);
            result = ofFirst ? enterAs(*ofFirst) : Result::NoFlow;
            batch.Layers()[index].mUnparsed &= result != Result::Done;
        }
        else if (packet.hasKey)
        {
            const auto quoted = IsIcmp(own.key.ipVersion, own.key.protocol) ? reader.QuotedFlow(index) : std::nullopt;
            result = quoted ? enterAs(*quoted) : Result::NoFlow;
            result = result == Result::NoFlow ? enterAs(own) : result;
        }
        for (const std::optional<Fragment>& fragment : fragments)
            if (result == Result::Done && fragment && fragment->isFirst)
                mTracker.fragments.Remember(fragment->datagram, packet, mTurn.now);
        return result;
    }

    /// Counts the packet in its flow, and fills in its columns.
    Result Enter(Batch& batch, unsigned index, const FlowPacket& packet)
    {
        return mTracker.Track(packet, mTurn, [&](FlowState& flow, const FlowHandle& handle) {
            FlowNote& note = batch.FlowNotes()[index];
            note = {flow.id,    handle,        flow.label,
                    flow.score, flow.reason,   0,
                    0,          packet.sender, flow.judging == Judging::InFlight};
            if (!packet.isRelated)
                CountInFlow(flow, packet, note);

            const bool isMidstream = packet.key.protocol == IPPROTO_TCP && flow.tcp.IsMidstream();
            const bool isJudged =
                (!packet.payload.empty() || packet.missingSize != 0) && TakePayload({flow, packet, batch, index});
            if (flow.state == OPEN_NET_FLOW_CLOSED && flow.Head() != nullptr)
                mPayloads.NoteClosed(flow);
            batch.Flows()[index] = {.mPacketQty = flow.packets[0] + flow.packets[1],
                                    .mToServer = packet.sender == flow.client,
                                    .mState = flow.state,
                                    .mMidstream = isMidstream,
                                    .mRelated = packet.isRelated,
                                    .mClientAdapter = flow.clientAdapter,
                                    // The packets of a rejected flow come back to it, to be answered.
                                    .mVerdict = flow.verdict == OPEN_NET_VERDICT_REJECT ? flow.verdict : std::uint8_t{},
                                    .mJudged = isJudged,
                                    .mLacksOutputs = mSettings.needs.HasModel() && !isJudged,
                                    .mSlot = handle.slot,
                                    .mGeneration = handle.generation,
                                    .mPassed = flow.passed,
                                    .mPassing = 0};
            if (flow.IsDropped())
                batch.Decide(index, OPEN_NET_REASON_FLOW);
            else if (isMidstream && mConfig.mMidstream == FlowTable::MIDSTREAM_DROP)
                batch.Decide(index, OPEN_NET_REASON_NOT_ADMITTED);
        });
    }

    void CountInFlow(FlowState& flow, const FlowPacket& packet, FlowNote& note)
    {
        const unsigned sender = packet.sender;
        const bool hasAnswer = flow.packets[1 - sender] != 0;
        ++flow.packets[sender];
        flow.bytes[sender] += packet.wireSize;
        flow.seenAt = std::max(flow.seenAt, mTurn.now);
        flow.end_ns = std::max(flow.end_ns, packet.time_ns);
        if (packet.key.protocol != IPPROTO_TCP)
            flow.state = hasAnswer ? OPEN_NET_FLOW_ESTABLISHED : flow.state;
        else if (packet.transport != nullptr)
        {
            const TcpSegment segment(packet);
            const std::uint32_t start = flow.tcp.StreamStart(flow.client);
            note.awaitedSequence = flow.tcp.Awaited(segment, sender);
            flow.state = flow.tcp.Update(segment, sender, sender == flow.client, flow.state, hasAnswer);
            // What came with an abandoned SYN is no part of the stream.
            if (segment.Opens() && flow.tcp.StreamStart(flow.client) != start)
                mPayloads.Restart(flow);
        }
    }

    /// Returns whether the flow is to be judged by this packet.
    bool TakePayload(const FlowNaming::Turn& turn)
    {
        if (turn.flow.judging == Judging::Waiting && turn.packet.key.protocol != IPPROTO_TCP && !mSettings.isRecorded &&
            !mTracker.AgesByPackets() && mTurn.now < mTracker.StartTime() + StartUpTime &&
            mConfig.mMidstream == FlowTable::MIDSTREAM_PASS)
            turn.flow.judging = Judging::Done;
        // A sequence needs only sizes, so it also takes a payload that a snap length has cut off.
        const bool fillsSequence = mSettings.needs.sequenceLength != 0 && HasPayloads(turn.packet) &&
                                   mPayloads.TakeForSequence(turn, mTurn.adapter);
        return (!turn.packet.payload.empty() && mPayloads.Take(turn)) || fillsSequence;
    }

    FlowTracker& mTracker;
    const FlowTable::Config& mConfig;
    const TrackingSettings mSettings;
    PayloadReader mPayloads;
    FlowVerdicts mVerdicts;
    Counter& mRejects;

    FlowTracker::Turn mTurn;
    std::uint64_t mDroppedBefore = 0;
    unsigned mUntrackedQty = 0;
    bool mHasRun = false;
};

class TrackingStage final : public Stage
{
public:
    TrackingStage(FlowTracker& tracker, const TrackingSettings& settings) : mTracker(tracker), mSettings(settings) {}

    std::string Name() const override { return "the flow tracker"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        const Columns own = Columns().set(OPEN_NET_COLUMN_FLOWS).set(OPEN_NET_COLUMN_FLOW_NOTES);
        return {.place = Place::Host,
                .reads = Columns().set(OPEN_NET_COLUMN_LAYERS).set(OPEN_NET_COLUMN_TUNNELS),
                .writes = Columns(own).set(OPEN_NET_COLUMN_SELECTION, mSettings.needs.HasModel()),
                .readsAfterwards = own};
    }

    std::vector<CounterDescription> Counters() const override { return {{"forwarded_bypassed"}, {"flow_rejects"}}; }
    void AddTo(Legend& legend) const override { legend.flowNames = &mTracker.names; }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<TrackingRunner>(mTracker, mSettings, context);
    }

private:
    FlowTracker& mTracker;
    TrackingSettings mSettings;
};

}

std::shared_ptr<const Stage> MakeTrackingStage(FlowTracker& tracker, const TrackingSettings& settings)
{
    return std::make_shared<TrackingStage>(tracker, settings);
}

}
