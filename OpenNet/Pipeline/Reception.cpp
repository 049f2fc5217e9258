#include "OpenNet/Pipeline/Reception.h"

#include "OpenNet/Pipeline/Errand.h"

namespace OpenNet::Internal
{

Reception::Reception(const Surroundings& surroundings, std::span<const Queue> queues, const Steps& steps,
                     const Private::Watcher& watcher)
    : mIn{surroundings}
{
    for (const Queue& queue : queues)
        mLoops.emplace_back(mIn, mLoops.size(), *queue.inlet, *queue.arena);
    Switch(steps, watcher);
}

void Reception::Start()
{
    for (PacketLoop& loop : mLoops)
        loop.Start();
}

void Reception::Switch(const Steps& steps, const Private::Watcher& watcher)
{
    mIn.run.ThrowIfStuck();
    std::vector<PacketLoop::Course> courses;
    for (const PacketLoop& loop : mLoops)
        courses.push_back(loop.MakeCourse(steps, watcher));

    constexpr std::chrono::seconds Patience{10};
    const bool paused = mIn.gate.Pause(Patience, [&]() noexcept {
        if (mIn.run.IsStuck())
            return;
        for (std::size_t i = 0; i < mLoops.size(); ++i)
            mLoops[i].Swap(courses[i]);
        if (!mIn.run.Stopping())
            mIn.health.Recover();
    });
    // NVIDIA's driver frees memory only once all launches have ended, and the new code's may never.
    const auto unused = std::make_shared<std::vector<PacketLoop::Course>>(std::move(courses));
    // Even if no thread can be had for that, the switch has happened.
    Guard([&] {
        RunErrand(
            "opennet-release", [unused] { unused->clear(); }, [&](auto) { mIn.run.ThrowIfStuck(); });
    });
    mIn.run.ThrowIfStuck();
    if (!paused)
        throw Error(STATUS_TIMEOUT,
                    "Nothing has changed: the batch in flight has not left in {} seconds. See to the output or the "
                    "callback that holds it up.",
                    Patience.count());
}

void Reception::Supervise()
{
    for (PacketLoop& loop : mLoops)
        loop.Supervise();
}

}
