#include "OpenNet/Tensor/Group/GroupSchedule.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{

/// The indices of the first and the last node that use a local.
struct Lifetime
{
    std::size_t first = SIZE_MAX;
    std::size_t last = 0;
};

/// Whether `written` holds every byte from `begin` to `end`.
bool Covers(std::vector<std::pair<std::int64_t, std::int64_t>> written, std::int64_t begin, std::int64_t end)
{
    std::ranges::sort(written);
    for (const auto& [from, to] : written)
        if (from <= begin)
            begin = std::max(begin, to);
    return begin >= end;
}

Lifetime LifetimeOf(const GroupSchedule& schedule, std::size_t local)
{
    Lifetime lifetime;
    std::vector<std::pair<std::int64_t, std::int64_t>> written;
    bool keepsBytes = false;
    for (std::size_t i = 0; i < schedule.nodes.size(); ++i)
    {
        const KernelNode& node = schedule.nodes[i];
        for (std::size_t slot = 0; slot < node.operands.size(); ++slot)
        {
            if (node.operands[slot].variable != local)
                continue;
            const Slot& use = node.recipe->slots[slot];
            const auto [begin, end] = node.Span(slot);
            lifetime = {std::min(lifetime.first, i), i};
            // A local cannot share a buffer if its old contents matter: a user's kernel may rely on zeros in the
            // padding, and a node may read bytes that no earlier node of this iteration wrote.
            keepsBytes |= node.operands[slot].advance != 0 || use.info.mPadding != PaddingSize() ||
                          (use.Reads() && !Covers(written, begin, end));
            if (use.Writes())
                written.emplace_back(begin, end);
        }
    }
    if (lifetime.first != SIZE_MAX && (keepsBytes || !schedule.merged))
        return {0, schedule.nodes.size()};
    return lifetime;
}

}

std::pair<std::int64_t, std::int64_t> KernelNode::Span(std::size_t slot, std::int64_t iteration) const
{
    const std::int64_t begin = operands[slot].offset + iteration * operands[slot].advance;
    return {begin, begin + static_cast<std::int64_t>(ExtentOf(recipe->slots[slot].info))};
}

std::size_t GroupSchedule::LaunchQty() const
{
    std::size_t count = 0;
    for (const KernelNode& node : nodes)
        count += node.launches.size();
    return count * iterationQty;
}

void PlaceLocals(GroupSchedule& schedule)
{
    std::vector<std::pair<Lifetime, Variable*>> locals;
    for (std::size_t i = 0; i < schedule.variables.size(); ++i)
        if (schedule.variables[i].Is(CArg::Kind::LOCAL))
            if (const Lifetime lifetime = LifetimeOf(schedule, i); lifetime.first != SIZE_MAX)
                locals.emplace_back(lifetime, &schedule.variables[i]);
    std::ranges::stable_sort(locals, {}, [](const auto& local) { return local.first.first; });

    // Each local takes the largest buffer that is free at its first use, since that one needs to grow the least.
    std::vector<std::size_t> busyUntil;
    for (const auto& [lifetime, local] : locals)
    {
        for (std::size_t i = 0; i < busyUntil.size(); ++i)
            if (busyUntil[i] < lifetime.first &&
                (!local->buffer || schedule.buffers[i] > schedule.buffers[*local->buffer]))
                local->buffer = i;
        if (!local->buffer)
        {
            local->buffer = busyUntil.size();
            busyUntil.emplace_back();
            schedule.buffers.emplace_back();
        }
        busyUntil[*local->buffer] = lifetime.last;
        schedule.buffers[*local->buffer] = std::max(schedule.buffers[*local->buffer], local->size);
    }
}

void BuildLaunches(GroupSchedule& schedule)
{
    constexpr auto Alignment = static_cast<std::int64_t>(Launch::Alignment);
    for (KernelNode& node : schedule.nodes)
    {
        LaunchRequest request{*schedule.device, node.recipe->window, node.tuning};
        for (std::size_t slot = 0; slot < node.operands.size(); ++slot)
            if ((node.operands[slot].offset | node.operands[slot].advance) % Alignment != 0)
                request.unalignedSlots.push_back(slot);
        node.launches = node.recipe->MakeLaunches(request);
        for (const Launch& launch : node.launches)
            for (const std::size_t slot : launch.alignedSlots)
                schedule.variables[node.operands[slot].variable].alignment = Launch::Alignment;
    }
}

}
