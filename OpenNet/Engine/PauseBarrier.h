#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <span>

namespace OpenNet::Internal
{

/// Lets a control thread act while packet threads wait between two batches. It costs each of them one load.
class PauseBarrier
{
public:
    /// Runs `change` once the packet threads of all these barriers are waiting or have left. Returns false, without
    /// running it, if that does not happen in time. One control thread calls it at a time.
    static bool Pause(std::span<PauseBarrier* const> barriers, std::chrono::seconds timeout, const auto& change)
    {
        static_assert(noexcept(change()));
        const auto deadline = std::chrono::steady_clock::now() + timeout;
        for (PauseBarrier* barrier : barriers)
            barrier->SetRequested(true);
        bool paused = true;
        for (PauseBarrier* barrier : barriers)
        {
            std::unique_lock lock(barrier->mMutex);
            paused = paused && barrier->mChanged.wait_until(lock, deadline,
                                                            [&] { return barrier->mWaiting == barrier->mInside; });
        }
        if (paused)
            change();
        for (PauseBarrier* barrier : barriers)
            barrier->SetRequested(false);
        return paused;
    }

    /// Returns once every packet thread has left.
    void AwaitEmpty()
    {
        std::unique_lock lock(mMutex);
        mChanged.wait(lock, [this] { return mInside == 0; });
    }

    /// Counts a packet thread that is about to start. It must not be called during a pause.
    void Enter()
    {
        const std::scoped_lock lock(mMutex);
        ++mInside;
    }

    /// A packet thread that sees this finishes its batches, and then calls WaitOutPause.
    [[nodiscard]] bool IsRequested() const { return mRequested.load(std::memory_order_relaxed); }

    void WaitOutPause()
    {
        std::unique_lock lock(mMutex);
        ++mWaiting;
        mChanged.notify_all();
        mChanged.wait(lock, [this] { return !mRequested; });
        --mWaiting;
    }

    void Leave()
    {
        const std::scoped_lock lock(mMutex);
        --mInside;
        mChanged.notify_all();
    }

private:
    void SetRequested(bool requested)
    {
        const std::scoped_lock lock(mMutex);
        mRequested = requested;
        mChanged.notify_all();
    }

    std::mutex mMutex;
    std::condition_variable mChanged;
    std::atomic<bool> mRequested = false;
    unsigned mInside = 0;
    unsigned mWaiting = 0;
};

}
