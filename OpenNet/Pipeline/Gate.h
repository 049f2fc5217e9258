#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace OpenNet::Internal
{

/// Lets a control thread act while a packet thread stands between two batches. It costs the packet thread one load.
class Gate
{
public:
    /// The control thread, one at a time: runs `change`, which does not throw, once the packet thread waits or has
    /// left. False if that did not happen in time.
    bool Pause(std::chrono::seconds patience, const auto& change)
    {
        std::unique_lock lock(mMutex);
        mWanted = true;
        const bool standing = mChanged.wait_for(lock, patience, [this] { return mStanding; });
        if (standing)
            change();
        mWanted = false;
        mChanged.notify_all();
        return standing;
    }

    /// The packet thread's three calls.
    [[nodiscard]] bool IsWanted() const { return mWanted.load(std::memory_order_relaxed); }

    void Stand()
    {
        std::unique_lock lock(mMutex);
        mStanding = true;
        mChanged.notify_all();
        mChanged.wait(lock, [this] { return !mWanted; });
        mStanding = false;
    }

    void Leave()
    {
        const std::scoped_lock lock(mMutex);
        mStanding = true;
        mChanged.notify_all();
    }

private:
    std::mutex mMutex;
    std::condition_variable mChanged;
    std::atomic<bool> mWanted = false;
    bool mStanding = false;
};

}
