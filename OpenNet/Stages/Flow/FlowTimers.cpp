#include "OpenNet/Stages/Flow/FlowTimers.h"

#include "OpenNet/Port/Arena.h"

namespace OpenNet::Internal
{

FlowTimers::FlowTimers(std::uint32_t limit, unsigned timeout_s)
    : mMemory(AllocateTable((limit + std::size_t{1}) * sizeof(Node))), mNodes(reinterpret_cast<Node*>(mMemory.get()))
{
    // TCP's longest outlasts the two hours between keep-alives (RFC 9293, 3.8.4).
    constexpr std::array<unsigned, KindQty> Defaults_s = {60, 60, 30, 7500, 300};
    for (unsigned kind = 0; kind < KindQty; ++kind)
    {
        const unsigned set = kind >= LastingTcp ? timeout_s : std::min(timeout_s, Defaults_s[kind]);
        mTimeouts[kind] = (timeout_s != 0 ? set : Defaults_s[kind]) * NanosecondsPerSecond;
    }
}

void FlowTimers::Add(std::uint32_t slot, const FlowEntry& entry)
{
    Node& node = *std::construct_at(mNodes + slot);
    node.seenAt = entry.flow.seenAt;
    node.id = entry.flow.id;
    node.kind = KindOf(entry);
    mOrders[node.kind].insert(mOrders[node.kind].end(), node);
    if (Deadline(entry) < FirstDeadline())
        mFirstDeadline.store(Deadline(entry), std::memory_order_relaxed);
}

void FlowTimers::Remove(std::uint32_t slot)
{
    auto& order = mOrders[mNodes[slot].kind];
    order.erase(order.iterator_to(mNodes[slot]));
}

bool FlowTimers::Move(std::uint32_t slot, const FlowEntry& entry)
{
    if (mNodes[slot].seenAt == entry.flow.seenAt && mNodes[slot].kind == KindOf(entry))
        return false;
    Remove(slot);
    Add(slot, entry);
    return true;
}

FlowTimers::Front FlowTimers::FrontOf(unsigned kind, std::uint64_t delay) const
{
    if (mOrders[kind].empty())
        return {UINT64_MAX, 0, 0};
    const Node& node = *mOrders[kind].begin();
    return {node.seenAt + delay, node.id, static_cast<std::uint32_t>(&node - mNodes)};
}

FlowTimers::Front FlowTimers::Oldest(std::initializer_list<Kind> kinds) const
{
    Front oldest{UINT64_MAX, 0, 0};
    for (const Kind kind : kinds)
        oldest = std::min(oldest, FrontOf(kind, 0));
    return oldest;
}

FlowTimers::Front FlowTimers::FirstDue()
{
    Front first{UINT64_MAX, 0, 0};
    for (unsigned kind = 0; kind < KindQty; ++kind)
        first = std::min(first, FrontOf(kind, mTimeouts[kind]));
    mFirstDeadline.store(first.time, std::memory_order_relaxed);
    return first;
}

}
