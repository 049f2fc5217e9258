#include "OpenNet/Observe/AdapterCounters.h"

namespace OpenNet::Internal
{

namespace
{

struct AdapterCounterRow
{
    const char* name;
    /// Null for the counter that the port keeps.
    Counter AdapterCounters::*total;
    const char* unit = "";
    unsigned level = 2;
};

/// `rx_packets` is counted last and read first, so that a reader who sees a packet there also sees its verdict.
constexpr std::array<AdapterCounterRow, 21> AdapterCounterTable = {{
    {"rx_packets", &AdapterCounters::rxPackets},
    {"rx_bytes", &AdapterCounters::rxBytes, "bytes"},
    {"forwarded", &AdapterCounters::forwarded},
    {"drop_filtered", &AdapterCounters::dropFiltered},
    {"drop_unprocessed", &AdapterCounters::dropUnprocessed},
    {"drop_invalid", &AdapterCounters::dropInvalid},
    {"drop_too_large", &AdapterCounters::dropTooLarge},
    {"drop_failed", &AdapterCounters::dropFailed},
    {"rx_missed", nullptr},
    {"tx_packets", &AdapterCounters::txPackets},
    {"tx_bytes", &AdapterCounters::txBytes, "bytes"},
    {"tx_dropped", &AdapterCounters::txDropped},
    {"tx_dropped_too_large", &AdapterCounters::txDroppedTooLarge},
    {"tx_dropped_link_type", &AdapterCounters::txDroppedLinkType},
    {"forwarded_unfiltered", &AdapterCounters::forwardedUnfiltered},
    {"link_losses", &AdapterCounters::linkLosses},
    {"pipeline_us", &AdapterCounters::pipeline_us, "us", 1},
    {"rx_unparsed", &AdapterCounters::rxUnparsed},
    {"rx_truncated", &AdapterCounters::rxTruncated},
    {"drop_flow", &AdapterCounters::dropFlow},
    {"alerts_lost", &AdapterCounters::alertsLost},
}};

}

std::vector<CounterDescription> AdapterCounters::Describe(const std::vector<CounterDescription>& ofStages)
{
    std::vector<CounterDescription> counters;
    counters.reserve(AdapterCounterTable.size() + ofStages.size());
    for (const AdapterCounterRow& row : AdapterCounterTable)
        counters.push_back({row.name, row.unit, row.level});
    counters.insert(counters.end(), ofStages.begin(), ofStages.end());
    return counters;
}

CounterSet::Values AdapterCounters::Read() const
{
    CounterSet::Values totals;
    for (const AdapterCounterRow& row : AdapterCounterTable)
        if (row.total != nullptr)
            totals[row.name] = (this->*row.total).Get();
    ofStages.AddTo(totals);
    return totals;
}

void AdapterCounters::CountSent(const Delivery& delivery)
{
    txBytes += delivery.sentBytes;
    txDroppedTooLarge += delivery.tooLarge;
    txDroppedLinkType += delivery.otherLinkType;
    txDropped += delivery.packets.size() - delivery.sentPackets;
    txPackets += delivery.sentPackets;
}

}
