#pragma once

#include "OpenNet/Core/Counter.h"
#include "OpenNet/Port/Port.h"

namespace OpenNet::Internal
{

/// The totals that every adapter has. AdapterCounters.cpp has the table of their names.
struct AdapterCounters
{
    /// Lists these counters, followed by those of the adapter's stages.
    static std::vector<CounterDescription> Describe(const std::vector<CounterDescription>& ofStages);
    [[nodiscard]] CounterSet::Values Read() const;

    void CountSent(const Delivery& delivery);

    Counter rxPackets;
    Counter rxBytes;
    Counter rxUnparsed;
    Counter rxTruncated;
    Counter forwarded;
    Counter forwardedUnfiltered;
    Counter dropFiltered;
    Counter dropFlow;
    Counter alertsLost;
    Counter dropUnprocessed;
    Counter dropInvalid;
    Counter dropTooLarge;
    Counter dropFailed;
    Counter pipeline_us;
    Counter linkLosses;

    Counter txPackets;
    Counter txBytes;
    Counter txDropped;
    Counter txDroppedTooLarge;
    Counter txDroppedLinkType;

    /// They outlive the stages that count them.
    NamedCounters ofStages;
};

}
