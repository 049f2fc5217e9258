#pragma once

#include "OpenNet/Core/Error.h"

#include <mutex>

namespace OpenNet::Internal
{

/// Set on a thread that moves packets or changes a System. Users' code that it calls must not wait for either.
inline thread_local bool insidePipeline = false;

/// One caller's turn to change a System.
class Turn
{
public:
    explicit Turn(std::mutex& mutex) : mLock(mutex, std::defer_lock)
    {
        if (insidePipeline)
            throw Error(STATUS_ADAPTER_RUNNING, "A callback cannot change the system. Leave that to another thread.");
        mLock.lock();
        insidePipeline = true;
    }

    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { insidePipeline = false; }

private:
    std::unique_lock<std::mutex> mLock;
};

}
