#pragma once

#include "OpenNet/Core/Warning.h"
#include "OpenNet/Observe/FinishedBatch.h"

namespace OpenNet::Internal
{

/// Sends a copy of the packets that a kernel marks or a policy for classes, names or patterns drops. Forwarding matters
/// more, so its failure does not end the run: the packets that it misses count as its `tx_dropped`.
class MirrorObserver final : public Observer
{
public:
    explicit MirrorObserver(std::function<void(Delivery&)> send) : mSend(std::move(send)) {}

    Status Observe(const FinishedBatch& shown) override
    {
        const FinishedBatchImpl& finished = FinishedBatchImpl::Of(shown);
        mPackets.clear();
        for (unsigned i = 0; i < finished.batch.count; ++i)
            if (shown.IsMarked(i) || IsDroppedByPolicy(finished, i))
                mPackets.push_back(i);

        Delivery delivery{finished.batch,    mPackets, finished.port.backpressure,
                          finished.stopping, false,    finished.queue};
        if (!mPackets.empty() && Guard([&] { mSend(delivery); }) != STATUS_OK && !std::exchange(mHasFailed, true))
            Warn("The mirror has stopped, and the packets flow on. {}", Status_GetLastMessage());
        return STATUS_OK;
    }

private:
    static bool IsDroppedByPolicy(const FinishedBatchImpl& finished, unsigned packet)
    {
        const unsigned reason = finished.batch.infos[packet].mReason;
        if (!OPEN_NET_IS_FLOW_REASON(reason))
            return reason == OPEN_NET_REASON_CLASS || reason == OPEN_NET_REASON_NAME ||
                   reason == OPEN_NET_REASON_PATTERN;
        const std::string_view first = finished.legend.DropReason(finished.batch, packet);
        return first == "class" || first == "name" || first == "pattern";
    }

    std::function<void(Delivery&)> mSend;
    std::vector<std::uint32_t> mPackets;
    bool mHasFailed = false;
};

}
