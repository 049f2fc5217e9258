#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Drops a flow from now on, unless it is dropped already. `verdict` is an OPEN_NET_VERDICT_ value.
void DropFlow(FlowState& flow, std::uint8_t verdict, std::uint32_t reason);

/// Turns what the stages have asked for a batch's packets into verdicts on their flows, in packet order, so that the
/// earliest wins. It also answers the packets of rejected flows.
class FlowVerdicts
{
public:
    /// Without `answers`, a reject is only a drop.
    FlowVerdicts(FlowTracker& tracker, const RunnerContext& context, bool answers);

    /// `droppedBefore` is FlowTracker::DroppedQty from before the batch was tracked.
    void Apply(Batch& batch, std::uint64_t droppedBefore);
    /// The device has failed on the batch, so the flows that it was to judge wait for their next chance.
    void Abandon(const Batch& batch);
    /// Call this once the batch's frames have been checked. It returns how many answers it has added.
    unsigned AddAnswers(Batch& batch);

private:
    void ApplyToPacket(Batch& batch, unsigned packet, FlowState& flow);
    void NoteAnswer(const Batch& batch, unsigned packet, FlowState& flow);

    FlowTracker& mTracker;
    const Legend& mLegend;
    AdapterMasks mAdapters;
    bool mAnswers;
    /// The packets to answer, each with its sender's first sequence number that was not forwarded.
    std::vector<std::pair<unsigned, std::uint32_t>> mToAnswer;
};

}
