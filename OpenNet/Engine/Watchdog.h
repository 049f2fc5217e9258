#pragma once

#include "OpenNet/Core/RunWithDeadline.h"

#include <atomic>
#include <chrono>

namespace OpenNet::Internal
{

/// Lets a supervisor take a packet thread's place while that thread waits for a launch that does not end.
class Watchdog
{
public:
    /// Thrown in a packet thread whose launch ends after the supervisor has taken its place.
    struct Replaced
    {
    };

    /// The packet thread makes each call that may wait for a launch through this. Launches are numbered from 1.
    void WatchOver(std::uint64_t launch, const auto& call)
    {
        static_assert(noexcept(call()));
        mAwaited.store(launch, std::memory_order_release);
        call();
        if (mAwaited.exchange(0, std::memory_order_acquire) == Taken)
            throw Replaced();
    }

    /// The supervisor calls this at each tick. It returns true once, when one launch has been awaited for longer than
    /// the limit. The supervisor has then taken the thread's place.
    bool TakeOverAfter(std::chrono::milliseconds limit)
    {
        mWaited += Tick;
        std::uint64_t awaited = mAwaited;
        if (awaited == 0 || awaited == Taken)
            return false;
        if (awaited != mSeen)
        {
            mSeen = awaited;
            mWaited = {};
        }
        return mWaited >= limit && mAwaited.compare_exchange_strong(awaited, Taken);
    }

private:
    static constexpr std::uint64_t Taken = UINT64_MAX;

    std::atomic<std::uint64_t> mAwaited = 0;
    std::uint64_t mSeen = 0;
    std::chrono::milliseconds mWaited{};
};

}
