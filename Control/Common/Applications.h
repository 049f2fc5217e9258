#pragma once

#include <OpenNet/Flow.h>

#include <map>
#include <mutex>
#include <string>

namespace OpenNet::Console
{

/// Adds up the flows that end, by their labels. Safe from any thread.
class ApplicationTotals final : public FlowObserver
{
public:
    struct Totals
    {
        std::uint64_t flows = 0;
        std::uint64_t packets = 0;
        std::uint64_t bytes = 0;
        /// Of the flows, those that were dropped or rejected.
        std::uint64_t blocked = 0;
    };

    /// The flows that have no label are under the empty one.
    using ByLabel = std::map<std::string, Totals, std::less<>>;

    Status Observe(const Flow* flows, unsigned int count, bool /*mayWait*/) override
    {
        const std::scoped_lock lock(mMutex);
        for (const Flow* flow = flows; flow != flows + count; ++flow)
        {
            Totals& totals = mTotals[flow->mLabel != nullptr ? flow->mLabel : ""];
            ++totals.flows;
            totals.packets += flow->mClient.mPacketQty + flow->mServer.mPacketQty;
            totals.bytes += flow->mClient.mSize_byte + flow->mServer.mSize_byte;
            totals.blocked += flow->mDropReason != nullptr;
        }
        return STATUS_OK;
    }

    [[nodiscard]] ByLabel Read() const
    {
        const std::scoped_lock lock(mMutex);
        return mTotals;
    }

    void Reset()
    {
        const std::scoped_lock lock(mMutex);
        mTotals.clear();
    }

private:
    mutable std::mutex mMutex;
    ByLabel mTotals;
};

}
