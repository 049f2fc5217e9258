#pragma once

#include "OpenNet/Core/Thread.h"
#include "OpenNet/Pipeline/Turn.h"
#include "OpenNet/Pipeline/Watchdog.h"

#include <future>

namespace OpenNet::Internal
{

/// Does work that the driver may never return from, on a thread of its own, and throws what the work throws. At each
/// tick it calls `waiting` with the time so far. If that throws, the thread is left to itself.
inline void RunErrand(const char* name, std::function<void()> work,
                      const std::function<void(std::chrono::milliseconds)>& waiting)
{
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(work));
    std::future<void> outcome = task->get_future();
    std::thread thread = StartThread(name, [task] {
        insidePipeline = true;
        (*task)();
    });
    try
    {
        for (auto waited = Tick; outcome.wait_for(Tick) != std::future_status::ready; waited += Tick)
            waiting(waited);
    }
    catch (...)
    {
        thread.detach();
        throw;
    }
    thread.join();
    outcome.get();
}

}
