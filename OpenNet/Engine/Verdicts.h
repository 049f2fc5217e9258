#pragma once

#include "OpenNet/Port/Batch.h"

namespace OpenNet::Internal
{

/// What became of a batch's packets. Each is forwarded or under one kind of drop.
struct Verdicts
{
    std::uint64_t bytes = 0;
    unsigned forwarded = 0;
    unsigned filtered = 0;
    unsigned ofDroppedFlows = 0;
    unsigned unprocessed = 0;
    unsigned invalid = 0;
    unsigned tooLarge = 0;
    unsigned failed = 0;

    /// Those that a stage could not parse, and those that came with bytes missing, whatever became of them.
    unsigned unparsed = 0;
    unsigned truncated = 0;
    /// Those forwarded because the device has failed.
    unsigned unfiltered = 0;
    /// Those that got their verdict ahead of the packet kernels.
    unsigned decidedEarly = 0;
    /// Every adapter that gets any packet, and those that get all.
    std::uint32_t toAny = 0;
    std::uint32_t toAll = DestinationBits;
    bool hasEvents = false;
};

/// Sends each packet as it was received to `sendTo`, which may be no adapter. This is for a batch that the device has
/// failed on, or has never seen.
void Overrule(Batch& batch, std::uint32_t sendTo);

/// Checks all that the device handed back. Afterwards each packet's frame lies within its slot and room, it names only
/// adapters among `senders`, and if it is dropped for a fault, its reason says which.
Verdicts Settle(Batch& batch, std::uint32_t senders, unsigned packetSize);

}
