#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace OpenNet::Internal
{

/// Lets a control thread act while packet threads stand between two batches. It costs each of them one load.
class Gate
{
public:
    /// The control thread, one at a time: runs `change` once every packet thread waits or has left. False if that did
    /// not happen in time.
    bool Pause(std::chrono::seconds patience, const auto& change)
    {
        static_assert(noexcept(change()));
        std::unique_lock lock(mMutex);
        mWanted = true;
        const bool standing = mChanged.wait_for(lock, patience, [this] { return mStanding == mInside; });
        if (standing)
            change();
        mWanted = false;
        mChanged.notify_all();
        return standing;
    }

    void AwaitEmpty()
    {
        std::unique_lock lock(mMutex);
        mChanged.wait(lock, [this] { return mInside == 0; });
    }

    /// The rest are called by a packet thread, or for it.
    void Enter()
    {
        const std::scoped_lock lock(mMutex);
        ++mInside;
    }

    [[nodiscard]] bool IsWanted() const { return mWanted.load(std::memory_order_relaxed); }

    void Stand()
    {
        std::unique_lock lock(mMutex);
        ++mStanding;
        mChanged.notify_all();
        mChanged.wait(lock, [this] { return !mWanted; });
        --mStanding;
    }

    void Leave()
    {
        const std::scoped_lock lock(mMutex);
        --mInside;
        mChanged.notify_all();
    }

private:
    std::mutex mMutex;
    std::condition_variable mChanged;
    std::atomic<bool> mWanted = false;
    unsigned mInside = 0;
    unsigned mStanding = 0;
};

}
