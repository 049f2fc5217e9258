#pragma once

#include <atomic>
#include <exception>
#include <mutex>

namespace OpenNet::Internal
{

/// Remembers whether something has failed, and how. Safe from any thread.
class FailureLatch
{
public:
    [[nodiscard]] bool HasFailed() const { return mFailed.load(std::memory_order_relaxed); }

    /// The first failure stays.
    void Fail(const std::exception_ptr& failure) noexcept
    {
        const std::scoped_lock lock(mMutex);
        if (!mFailed.exchange(true))
            mFailure = failure;
    }

    void Recover() noexcept
    {
        const std::scoped_lock lock(mMutex);
        mFailed = false;
    }

    void ThrowFailure() const
    {
        const std::scoped_lock lock(mMutex);
        if (mFailed)
            std::rethrow_exception(mFailure);
    }

private:
    mutable std::mutex mMutex;
    std::atomic<bool> mFailed = false;
    std::exception_ptr mFailure;
};

}
