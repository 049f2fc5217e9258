#pragma once

#include "OpenNet/Core/RunWithDeadline.h"

#include <future>

namespace OpenNet::Internal
{

/// A thread that calls `round` at each tick, for as long as the object lives.
class Supervisor
{
public:
    explicit Supervisor(std::function<void()> round)
        : mThread(StartThread("opennet-watch", [round = std::move(round), ended = mEnd.get_future().share()] {
              while (ended.wait_for(Tick) == std::future_status::timeout)
                  round();
          }))
    {
    }

    ~Supervisor()
    {
        mEnd.set_value();
        mThread.join();
    }

private:
    std::promise<void> mEnd;
    std::thread mThread;
};

}
