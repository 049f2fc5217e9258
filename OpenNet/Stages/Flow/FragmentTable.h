#pragma once

#include "OpenNet/Stages/Flow/FlowPacket.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace OpenNet::Internal
{

/// Remembers the flow of each recent first fragment, for the later ones, which have no ports. Safe from any thread.
class FragmentTable
{
public:
    void Remember(const FlowKey& datagram, const FlowMembership& flow, std::uint64_t now)
    {
        const std::scoped_lock lock(mMutex);
        if (mOrder.size() == Capacity)
        {
            const auto oldest = mFlows.find(mOrder.front());
            if (--oldest->second.timesInOrder == 0)
                mFlows.erase(oldest);
            mOrder.pop_front();
        }
        Entry& entry = mFlows[datagram];
        entry = {flow, now, entry.timesInOrder + 1};
        mOrder.push_back(datagram);
    }

    [[nodiscard]] std::optional<FlowMembership> Find(const FlowKey& datagram, std::uint64_t now) const
    {
        const std::scoped_lock lock(mMutex);
        const auto entry = mFlows.find(datagram);
        return entry != mFlows.end() && now <= entry->second.seenAt + Lifetime_ns ? std::optional(entry->second.flow)
                                                                                  : std::nullopt;
    }

private:
    static constexpr std::size_t Capacity = 65536;
    /// A host gives up reassembly after this time (RFC 8200, 4.5).
    static constexpr std::uint64_t Lifetime_ns = 60'000'000'000;

    struct Entry
    {
        FlowMembership flow;
        std::uint64_t seenAt;
        /// An identification may be used again before its first use has been forgotten.
        unsigned timesInOrder;
    };

    mutable std::mutex mMutex;
    std::unordered_map<FlowKey, Entry, FlowHasher> mFlows;
    std::deque<FlowKey> mOrder;
};

}
