#pragma once

#include "OpenNet/Stages/Flow/FlowNaming.h"

namespace OpenNet::Internal
{

/// A payload of this many bytes is enough to judge its flow by.
constexpr std::uint32_t LeastJudgedSize = 8;

/// What an adapter's stages want from the start of each flow.
struct PayloadNeeds
{
    /// The bytes of input that the model takes which judges flows here by a payload, or else 0.
    unsigned modelWidth = 0;
    /// That input is the payload, so short TCP payloads can be joined for it.
    bool modelTakesPayload = true;
    bool names = false;
    bool seams = false;
    /// The payloads that the model takes which judges flows here by their sequences, or else 0.
    unsigned sequenceLength = 0;
    bool keepsSequences = false;

    [[nodiscard]] bool HasModel() const { return modelWidth != 0 || sequenceLength != 0; }
};

/// Takes the start of each flow to the model, the names and the patterns, and keeps a flow's head for as long as one of
/// them needs it. One thread uses it, under the flow's lock.
///
/// It also reads a flow that is dropped. Names and the pool's memory then do not depend on when that became known.
class PayloadReader
{
public:
    PayloadReader(FlowTracker& tracker, const PayloadNeeds& needs) : mTracker(tracker), mNeeds(needs), mNaming(tracker)
    {
    }

    /// Takes a packet that has a payload. Returns whether the flow is to be judged by it, and then selects it.
    bool Take(const FlowNaming::Turn& turn)
    {
        FlowState& flow = turn.flow;
        const unsigned senderBit = 1U << turn.packet.sender;
        flow.unjudgedEnds |= mNeeds.modelWidth == 0 ? senderBit : 0;
        flow.examinedEnds |= mNeeds.names ? 0 : senderBit;
        if (!mNeeds.names && !mNeeds.seams && (mNeeds.modelWidth == 0 || flow.judging != Judging::Waiting))
            return false;
        return turn.packet.key.protocol == IPPROTO_TCP ? TakeSegment(turn) : TakeDatagram(turn);
    }

    /// Adds a packet that has a payload to its flow's sequence, and returns as Take does. `adapter` is its number.
    bool TakeForSequence(const FlowNaming::Turn& turn, std::uint8_t adapter);

    /// Forgets the bytes so far, which have turned out to be no part of the stream.
    void Restart(FlowState& flow);
    /// Frees the head of a closed flow, unless some of its bytes are still to come.
    void NoteClosed(FlowState& flow) const;

    /// How many packets of the batch it has selected. The caller resets it.
    unsigned selectedQty = 0;

private:
    [[nodiscard]] bool ModelWants(const FlowState& flow, unsigned sender, bool isTcp) const;
    /// Whether the model or the name still needs that end's bytes. The flow says so, since the other end's packets may
    /// come in on an adapter with other stages.
    [[nodiscard]] bool IsWanted(const FlowState& flow, unsigned sender) const;
    bool TakeSegment(const FlowNaming::Turn& turn);
    bool TakeDatagram(const FlowNaming::Turn& turn);
    bool TakeForModel(const FlowNaming::Turn& turn, StreamSegment& segment);
    bool Select(const FlowNaming::Turn& turn);
    void TakeForPatterns(const FlowNaming::Turn& turn, StreamSegment& segment);

    FlowTracker& mTracker;
    const PayloadNeeds mNeeds;
    FlowNaming mNaming;
    StreamSegment::Scratch mScratch;
};

}
