#include "OpenNet/Stages/Flow/FlowVerdicts.h"

#include "OpenNet/Stages/Flow/Frames.h"

namespace OpenNet::Internal
{

namespace
{

/// Takes back all that the stages did to a packet whose flow had been dropped by an earlier one.
void OverrulePacket(Batch& batch, unsigned packet, const FlowState& flow)
{
    OpenNet_PacketInfo& info = batch.infos[packet];
    batch.Decide(packet,
                 OPEN_NET_IS_EARLY_REASON(info.mReason) ? OPEN_NET_REASON_FLOW : OPEN_NET_REASON_FLOW_IN_FLIGHT);
    info.mOffset_byte = batch.slots[packet].offset;
    info.mSize_byte = batch.slots[packet].size;
    info.mEvents = 0;
    batch.FlowNotes()[packet].reason = flow.reason;
    if (flow.label == 0 && batch.Results() != nullptr)
        batch.Results()[packet] = {-1, 0};
}

}

void DropFlow(FlowState& flow, std::uint8_t verdict, std::uint32_t reason)
{
    if (flow.IsDropped())
        return;
    flow.verdict = verdict;
    flow.reason = reason;
    // The packet that gave this label comes later, and would never have reached the model.
    if (flow.judging == Judging::InFlight)
        flow.label = 0;
}

FlowVerdicts::FlowVerdicts(FlowTracker& tracker, const RunnerContext& context, bool answers)
    : mTracker(tracker), mLegend(context.legend), mAdapters(context.adapters), mAnswers(answers)
{
}

void FlowVerdicts::Apply(Batch& batch, std::uint64_t droppedBefore)
{
    mToAnswer.clear();
    bool mayBeStale = mTracker.DroppedQty() != droppedBefore;
    const OpenNet_Flow* const flows = batch.Flows();
    for (unsigned i = 0; i < batch.count; ++i)
        if ((mayBeStale || flows[i].mVerdict != 0 || flows[i].mJudged != 0) && batch.FlowNotes()[i].id != 0)
        {
            mTracker.Revisit(batch.FlowNotes()[i].handle, [&](FlowState& flow) { ApplyToPacket(batch, i, flow); });
            mayBeStale = mTracker.DroppedQty() != droppedBefore;
        }
}

void FlowVerdicts::ApplyToPacket(Batch& batch, unsigned packet, FlowState& flow)
{
    const OpenNet_Flow& asked = batch.Flows()[packet];
    if (asked.mJudged != 0)
        flow.judging = Judging::Done;
    if (flow.IsDropped())
        OverrulePacket(batch, packet, flow);
    else if (asked.mVerdict != 0)
        DropFlow(flow, asked.mVerdict == OPEN_NET_VERDICT_REJECT ? OPEN_NET_VERDICT_REJECT : OPEN_NET_VERDICT_DROP,
                 mTracker.names.Number(mLegend.DropReason(batch, packet)));
    if (flow.verdict == OPEN_NET_VERDICT_REJECT && mAnswers)
        NoteAnswer(batch, packet, flow);
}

void FlowVerdicts::NoteAnswer(const Batch& batch, unsigned packet, FlowState& flow)
{
    if (batch.Flows()[packet].mRelated != 0 || batch.IsInTunnel(packet))
        return;
    // Each end is answered at most once in each tenth of a second. The tick is never 0, which stands for no answer yet.
    const std::uint16_t tick = flow.seenAt / (NanosecondsPerSecond / 10) | 0x8000;
    const FlowNote& note = batch.FlowNotes()[packet];
    if (flow.answeredAt[note.sender] == 0)
        flow.unforwarded[note.sender] = note.awaitedSequence;
    if (std::exchange(flow.answeredAt[note.sender], tick) == tick || !mTracker.MayAnswer())
        return;
    mToAnswer.emplace_back(packet, flow.unforwarded[note.sender]);
    // The ends will not close a connection that has been reset, and may use its ports again.
    if (batch.Layers()[packet].mProtocol == IPPROTO_TCP)
        flow.state = OPEN_NET_FLOW_CLOSED;
}

void FlowVerdicts::Abandon(const Batch& batch)
{
    for (unsigned i = 0; i < batch.count; ++i)
        if (batch.Flows()[i].mJudged != 0)
            mTracker.Revisit(batch.FlowNotes()[i].handle, [](FlowState& flow) {
                flow.judging = flow.label != 0 ? Judging::Done : Judging::Waiting;
            });
}

unsigned FlowVerdicts::AddAnswers(Batch& batch)
{
    for (const auto& [packet, unforwarded] : mToAnswer)
        std::ranges::move(MakeAnswers(batch, packet, unforwarded, mAdapters.self, mAdapters.Others()),
                          std::back_inserter(batch.madeFrames));
    return batch.madeFrames.size();
}

}
