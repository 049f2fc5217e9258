#pragma once

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Thread.h"

#include <mutex>

namespace OpenNet::Internal
{

/// Holds one of a System's mutexes for a call that changes it. It refuses a callback, which would wait for itself.
class ControlLock
{
public:
    explicit ControlLock(std::recursive_mutex& mutex) : mLock(mutex, std::defer_lock)
    {
        if (insidePipeline)
            throw Error(STATUS_ADAPTER_RUNNING, "A callback cannot change the system. Leave that to another thread.");
        mLock.lock();
        insidePipeline = true;
    }

    ControlLock(const ControlLock&) = delete;
    ControlLock& operator=(const ControlLock&) = delete;
    ~ControlLock() { insidePipeline = false; }

private:
    std::unique_lock<std::recursive_mutex> mLock;
};

}
