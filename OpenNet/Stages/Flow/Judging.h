#pragma once

#include "OpenNet/Stages/Flow/FlowEntry.h"

namespace OpenNet::Internal
{

/// A payload of this many bytes is enough to judge its flow by.
constexpr std::uint32_t LeastJudgedSize = 8;

/// What a packet gives the model.
struct JudgedInput
{
    /// The flow is to be judged by this packet.
    bool isComplete = false;
    /// The stream's first bytes, padded to the model's width. It is empty where they are just the packet's payload.
    std::vector<std::byte> joined{};
    /// With `joined`: the first sequence number that was missing until now.
    std::uint32_t awaitedSequence = 0;
};

/// Takes a payload of a flow that still waits to be judged, by a model whose input has `width` bytes.
JudgedInput TakePayload(FlowState& flow, const FlowPacket& packet, StreamPool& pool, unsigned width);

}
