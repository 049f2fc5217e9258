#pragma once

#include "OpenNet/Stages/Flow/FlowDetails.h"
#include "OpenNet/Stages/Flow/TcpState.h"

namespace OpenNet::Internal
{

/// How far a flow has come on its way to a class.
enum class Judging : std::uint8_t
{
    /// No packet has given the model its input yet.
    Waiting,
    /// One has, and is still in flight. The label is provisional, since an earlier packet may yet drop the flow.
    InFlight,
    /// The label is final, or the flow is to have none.
    Done,
};

/// All that the table knows of one flow besides its key. Arrays are by the two ends of that key.
struct FlowState
{
    [[nodiscard]] bool IsDropped() const { return verdict != 0; }
    [[nodiscard]] StreamHead* Head() const { return details != nullptr ? details->head.get() : nullptr; }
    [[nodiscard]] FlowSequence* Sequence() const { return details != nullptr ? details->sequence.get() : nullptr; }
    [[nodiscard]] NameReading* Reading() const { return details != nullptr ? details->reading.get() : nullptr; }

    /// By the tracker's clock, which never runs backwards.
    std::uint64_t seenAt;

    std::uint64_t id;
    std::array<std::uint64_t, 2> packets;
    std::array<std::uint64_t, 2> bytes;
    /// By the packets' own times, as is `start_ns`.
    std::uint64_t end_ns;
    /// The number of the last batch that had a packet of it.
    std::uint32_t batchNumber;
    /// As in OpenNet_Flow and FlowNote.
    std::uint32_t passed;
    std::uint32_t label;
    float score;

    std::uint64_t start_ns;
    std::unique_ptr<FlowDetails> details;
    TcpState tcp;
    std::uint32_t reason;
    /// For a rejected flow: each end's first sequence number that was not forwarded, and when it was last answered.
    std::array<std::uint32_t, 2> unforwarded;
    std::array<std::uint16_t, 2> answeredAt;
    std::uint8_t icmpType;
    std::uint8_t icmpCode;
    /// OPEN_NET_FLOW_ and OPEN_NET_VERDICT_ values.
    std::uint8_t state;
    std::uint8_t verdict;
    Judging judging;
    std::uint8_t client : 1;
    std::uint8_t clientAdapter : 5;
    /// It has its name, or has turned out to have none.
    std::uint8_t isNamed : 1;
    std::uint8_t shortPayloads : 3;
    /// The rest have a bit for each end. This one is set if its first payload passed an adapter that had no model.
    std::uint8_t unjudgedEnds : 2;
    /// The start of its stream has been looked at for a name, or is not to be.
    std::uint8_t examinedEnds : 2;
    /// Its bytes are kept for the patterns, and they have all come up to the depth.
    std::uint8_t seamEnds : 2;
    std::uint8_t wholeEnds : 2;
};

/// A place in the table. It takes three cache lines.
struct alignas(64) FlowEntry
{
    FlowKey key;
    /// The next slot in the same bucket or, for a free slot, the next free one. Slot 0 is never used.
    std::uint32_t next;
    /// It rises when a flow starts here and when it ends, so it is odd while the slot is in use.
    std::atomic<std::uint32_t> generation;
    FlowState flow;
};

static_assert(sizeof(FlowEntry) == 192);

}
