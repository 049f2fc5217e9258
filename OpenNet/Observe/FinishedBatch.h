#pragma once

#include "OpenNet/Port/Port.h"
#include "OpenNet/Stages/Stage.h"

#include <OpenNet/Observer.h>

namespace OpenNet::Internal
{

/// A finished batch as the library's own observers see it.
struct FinishedBatchImpl final : FinishedBatch
{
    FinishedBatchImpl(Batch& settled, const Legend& names, const PortFacts& from, const std::atomic<bool>& runStopping,
                      Counter& lostAlerts)
        : batch(settled), legend(names), port(from), stopping(runStopping), alertsLost(lostAlerts)
    {
    }

    static const FinishedBatchImpl& Of(const FinishedBatch& shown)
    {
        return static_cast<const FinishedBatchImpl&>(shown);
    }

    /// The packet's number on its adapter, from 1.
    [[nodiscard]] std::uint64_t Number(unsigned packet) const { return numberedBefore + packet + 1; }
    [[nodiscard]] std::uint32_t Destinations(unsigned packet) const
    {
        return batch.infos[packet].mSendTo & DestinationBits;
    }
    /// Whether the packet was dropped on purpose, and not only for want of another adapter to go to.
    [[nodiscard]] bool IsBlocked(unsigned packet) const;
    /// Why the packet is dropped, or null if it is not.
    [[nodiscard]] const char* Reason(unsigned packet) const;
    /// The model's answer, or null if it gave the packet no class.
    [[nodiscard]] const OpenNet_Result* Result(unsigned packet) const;
    /// The name that it has completed, or null.
    [[nodiscard]] const char* Name(unsigned packet) const;
    [[nodiscard]] Adapter::TracedPacket Traced(unsigned packet) const;

    Batch& batch;
    const Legend& legend;
    const PortFacts& port;
    const std::atomic<bool>& stopping;
    Counter& alertsLost;
    unsigned adapterNo = 0;
    unsigned queue = 0;
    /// No other adapter can send.
    bool isAlone = false;
    /// False if no packet is marked or has `lEvents` set.
    bool hasEvents = false;
    std::uint64_t numberedBefore = 0;
};

}
