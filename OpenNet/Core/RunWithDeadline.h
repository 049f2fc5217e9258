#pragma once

#include "OpenNet/Core/Thread.h"

#include <future>
#include <utility>

namespace OpenNet::Internal
{

/// How often anything that may be stuck is looked at. Such time is counted in ticks, and not read from a clock, so that
/// a process that was suspended is not taken for stuck.
constexpr std::chrono::milliseconds Tick{100};

/// Does work that a driver may never return from on a thread of its own, and throws what the work throws. At each tick
/// it calls `checkDeadline` with the time so far. If that throws, the thread is abandoned with all that `work` holds.
inline void RunWithDeadline(const char* threadName, std::size_t stackSize, std::function<void()> work,
                            const std::function<void(std::chrono::milliseconds)>& checkDeadline)
{
    // The work's captures go before the caller wakes, so that the thread has nothing left to do with the driver.
    const auto task = std::make_shared<std::packaged_task<void()>>(
        [work = std::move(work)]() mutable { std::exchange(work, nullptr)(); });
    std::future<void> outcome = task->get_future();
    StartDetachedThread(threadName, stackSize, [task] {
        insidePipeline = true;
        (*task)();
    });
    for (auto waited = Tick; outcome.wait_for(Tick) != std::future_status::ready; waited += Tick)
        checkDeadline(waited);
    outcome.get();
}

}
