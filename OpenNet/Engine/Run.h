#pragma once

#include "OpenNet/Engine/FailureLatch.h"
#include "OpenNet/Engine/Output.h"

#include <condition_variable>
#include <exception>

namespace OpenNet::Internal
{

/// What the packet threads share, from one Start to its Stop. Safe from any thread.
class Run
{
public:
    /// The run ends after `limit` packets have been received in all, unless that is 0.
    Run(std::uint64_t limit, unsigned finiteInputs);

    /// By adapter number; null for one that cannot send. Set before the threads start.
    std::array<Output*, MaxAdapters> outputs{};

    [[nodiscard]] const std::atomic<bool>& Stopping() const { return mStopping; }
    void Stop();
    /// Stops the run, whose failure is the first that this is given.
    void Fail(const std::exception_ptr& failure = std::current_exception()) noexcept;
    /// A launch will never end, so nothing that it uses may be freed or used again.
    void FailStuck(const std::exception_ptr& failure) noexcept;
    [[nodiscard]] bool IsStuck() const { return mStuck.HasFailed(); }
    void ThrowIfStuck() const { mStuck.ThrowFailure(); }

    /// Reserves up to `wanted` packets of the run's limit, and returns how many were granted. The caller gives back
    /// those that it does not receive, and reports the others once they have been sent.
    unsigned Reserve(unsigned wanted);
    void GiveBack(unsigned unused);
    void Retired(unsigned packets);
    void InputEnded();

    /// Waits for the run to end, and returns false if the time ran out. Throws the run's failure.
    bool Wait(std::chrono::milliseconds timeout);
    /// Throws the run's failure, unless Wait has. A stuck launch is thrown in any case.
    void ThrowUnreported();

private:
    const std::uint64_t mLimit;
    std::atomic<std::uint64_t> mUnreserved;
    std::atomic<std::uint64_t> mRetired = 0;
    std::atomic<bool> mStopping = false;
    FailureLatch mStuck;

    std::mutex mMutex;
    std::condition_variable mChanged;
    unsigned mFiniteInputs;
    bool mEnded = false;
    std::exception_ptr mFailure;
    bool mReported = false;
};

}
