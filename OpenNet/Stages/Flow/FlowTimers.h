#pragma once

#include "OpenNet/Stages/Flow/FlowStore.h"

#include <boost/intrusive/set.hpp>

namespace OpenNet::Internal
{

constexpr std::uint64_t NanosecondsPerSecond = 1'000'000'000;

/// Keeps the flows of each kind in the order in which they were last seen, to find those that have been idle longest.
///
/// A packet does not move its flow here, so a flow may stand earlier than it should. It is moved once it has come to
/// the front. The order does not depend on the hash, so the flows of a capture end in the same order each time. The
/// caller holds the lock of the whole table.
class FlowTimers
{
public:
    /// Flows of one kind have the same timeout. "Lasting" ones are established or dropped.
    enum Kind : std::uint8_t
    {
        ClosedTcp,
        NewTcp,
        NewOther,
        LastingTcp,
        LastingOther,
        KindQty,
    };

    struct Front
    {
        std::uint64_t time;
        std::uint64_t id;
        std::uint32_t slot;

        auto operator<=>(const Front&) const = default; // NOLINT(modernize-use-nullptr)
    };

    /// `timeout_s` is 0 for the defaults.
    FlowTimers(std::uint32_t limit, unsigned timeout_s);

    static Kind KindOf(const FlowEntry& entry)
    {
        const bool tcp = entry.key.protocol == IPPROTO_TCP;
        if (entry.flow.IsDropped() || entry.flow.state == OPEN_NET_FLOW_ESTABLISHED)
            return tcp ? LastingTcp : LastingOther;
        return entry.flow.state == OPEN_NET_FLOW_CLOSED ? ClosedTcp : tcp ? NewTcp : NewOther;
    }

    /// The flow times out once this time has passed. It needs only the lock of the flow's bucket.
    [[nodiscard]] std::uint64_t Deadline(const FlowEntry& entry) const
    {
        return entry.flow.seenAt + mTimeouts[KindOf(entry)];
    }

    /// No flow's deadline lies before this time. It needs no lock.
    [[nodiscard]] std::uint64_t FirstDeadline() const { return mFirstDeadline.load(std::memory_order_relaxed); }

    void Add(std::uint32_t slot, const FlowEntry& entry);
    void Remove(std::uint32_t slot);
    /// Puts the flow where it now belongs, and returns whether that is elsewhere.
    bool Move(std::uint32_t slot, const FlowEntry& entry);
    [[nodiscard]] std::uint64_t IdOf(std::uint32_t slot) const { return mNodes[slot].id; }

    /// The first flow of those kinds, with the time when it was last seen. Without one, the time is the largest there
    /// is.
    [[nodiscard]] Front Oldest(std::initializer_list<Kind> kinds) const;
    /// The same for the flow that is first to time out, with its deadline.
    Front FirstDue();

private:
    using Hook = boost::intrusive::set_base_hook<boost::intrusive::optimize_size<true>,
                                                 boost::intrusive::link_mode<boost::intrusive::normal_link>>;

    struct Node : Hook
    {
        std::uint64_t seenAt;
        std::uint64_t id : 61;
        std::uint64_t kind : 3;

        bool operator<(const Node& other) const
        {
            return seenAt != other.seenAt ? seenAt < other.seenAt : id < other.id;
        }
    };

    [[nodiscard]] Front FrontOf(unsigned kind, std::uint64_t delay) const;

    alignas(64) std::array<std::uint64_t, KindQty> mTimeouts{};
    std::atomic<std::uint64_t> mFirstDeadline = UINT64_MAX;
    alignas(64) std::shared_ptr<std::byte> mMemory;
    /// By slot.
    Node* mNodes;
    std::array<boost::intrusive::multiset<Node>, KindQty> mOrders;
};

}
