#include "OpenNet/Tensor/Group/Plan.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{

/// The steps from a local's first use to its last.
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

Lifetime LifetimeOf(const Plan& plan, std::size_t local)
{
    Lifetime lifetime;
    std::vector<std::pair<std::int64_t, std::int64_t>> written;
    bool keepsBytes = false;
    for (std::size_t i = 0; i < plan.steps.size(); ++i)
    {
        const Step& step = plan.steps[i];
        for (std::size_t slot = 0; slot < step.operands.size(); ++slot)
        {
            if (step.operands[slot].variable != local)
                continue;
            const Slot& use = step.recipe->slots[slot];
            const auto [begin, end] = step.Span(slot);
            lifetime = {std::min(lifetime.first, i), i};
            // A user's kernel may count on the zeros in the padding, and any reader on what no step has just written.
            keepsBytes |= step.operands[slot].advance != 0 || use.info.mPadding != PaddingSize() ||
                          (use.Reads() && !Covers(written, begin, end));
            if (use.Writes())
                written.emplace_back(begin, end);
        }
    }
    if (lifetime.first != SIZE_MAX && (keepsBytes || !plan.merged))
        return {0, plan.steps.size()};
    return lifetime;
}

}

std::pair<std::int64_t, std::int64_t> Step::Span(std::size_t slot, std::int64_t iteration) const
{
    const std::int64_t begin = operands[slot].offset + iteration * operands[slot].advance;
    return {begin, begin + static_cast<std::int64_t>(ExtentOf(recipe->slots[slot].info))};
}

std::size_t Plan::LaunchQty() const
{
    std::size_t count = 0;
    for (const Step& step : steps)
        count += step.launches.size();
    return count * iterationQty;
}

void PlaceLocals(Plan& plan)
{
    std::vector<std::pair<Lifetime, Variable*>> locals;
    for (std::size_t i = 0; i < plan.variables.size(); ++i)
        if (plan.variables[i].Is(CArg::Kind::LOCAL))
            if (const Lifetime lifetime = LifetimeOf(plan, i); lifetime.first != SIZE_MAX)
                locals.emplace_back(lifetime, &plan.variables[i]);
    std::ranges::stable_sort(locals, {}, [](const auto& local) { return local.first.first; });

    // Each local takes the largest buffer that is free by then, which has the least growing to do.
    std::vector<std::size_t> busyUntil;
    for (const auto& [lifetime, local] : locals)
    {
        for (std::size_t i = 0; i < busyUntil.size(); ++i)
            if (busyUntil[i] < lifetime.first && (!local->buffer || plan.buffers[i] > plan.buffers[*local->buffer]))
                local->buffer = i;
        if (!local->buffer)
        {
            local->buffer = busyUntil.size();
            busyUntil.emplace_back();
            plan.buffers.emplace_back();
        }
        busyUntil[*local->buffer] = lifetime.last;
        plan.buffers[*local->buffer] = std::max(plan.buffers[*local->buffer], local->size);
    }
}

void PlanLaunches(Plan& plan)
{
    constexpr auto Alignment = static_cast<std::int64_t>(Launch::Alignment);
    for (Step& step : plan.steps)
    {
        PlanRequest request{*plan.device, step.recipe->window, step.tuning};
        for (std::size_t slot = 0; slot < step.operands.size(); ++slot)
            if ((step.operands[slot].offset | step.operands[slot].advance) % Alignment != 0)
                request.unalignedSlots.push_back(slot);
        step.launches = step.recipe->Plan(request);
        for (const Launch& launch : step.launches)
            for (const std::size_t slot : launch.alignedSlots)
                plan.variables[step.operands[slot].variable].alignment = Launch::Alignment;
    }
}

}
