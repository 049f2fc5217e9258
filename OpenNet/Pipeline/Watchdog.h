#pragma once

#include "OpenNet/Core/Error.h"

#include <atomic>
#include <chrono>

namespace OpenNet::Internal
{

/// How often a run's supervisor looks at its adapters.
constexpr std::chrono::milliseconds Tick{100};

inline Error StuckLaunch(const std::string& kernel, std::chrono::milliseconds limit)
{
    return {STATUS_LAUNCH_STUCK,
            "A launch of {} has not ended in {} s, and cannot be cancelled. Look for an endless loop or, if the work "
            "takes that long, raise the launch limit. Only the end of the process frees the device.",
            kernel, std::chrono::duration<double>(limit).count()};
}

/// Lets a supervisor take a packet thread's place while that thread waits for a launch that does not end.
class Watchdog
{
public:
    /// Ends a packet thread that comes back to find its place taken.
    struct Replaced
    {
    };

    /// The packet thread: runs a call that waits for the launch with that number, which counts from 1.
    void Over(std::uint64_t launch, const auto& call)
    {
        static_assert(noexcept(call()));
        mAwaited.store(launch, std::memory_order_release);
        call();
        if (mAwaited.exchange(0, std::memory_order_acquire) == Taken)
            throw Replaced();
    }

    /// The supervisor, at each tick. True once, when it has taken the thread's place. Time is counted in ticks, so that
    /// a process that was suspended is not taken for stuck.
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
