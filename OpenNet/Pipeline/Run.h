#pragma once

#include "OpenNet/Pipeline/Health.h"
#include "OpenNet/Pipeline/Output.h"

#include <condition_variable>
#include <exception>

namespace OpenNet::Internal
{

/// What the packet threads share, from one Start to its Stop. Safe from any thread.
class Run
{
public:
    /// `limit` is of packets received in all; 0 for none.
    Run(std::uint64_t limit, unsigned finiteInputs);

    /// By adapter number; null for one that cannot send. Set before the threads start.
    std::array<Output*, MaxAdapters> outputs{};

    [[nodiscard]] const std::atomic<bool>& Stopping() const { return mStopping; }
    void Stop();
    /// Call from a catch block. It stops the run, and the first failure is the run's.
    void Fail() noexcept;
    /// A launch will never end, so nothing that it uses may be freed or used again.
    void FailStuck(const std::exception_ptr& failure) noexcept;
    [[nodiscard]] bool IsStuck() const { return mStuck.HasFailed(); }
    void ThrowIfStuck() const { mStuck.ThrowFailure(); }

    /// Leave to receive up to that many packets. What is not used goes back, and what is used is reported once sent.
    unsigned Reserve(unsigned wanted);
    void GiveBack(unsigned unused);
    void Retired(unsigned packets);
    void InputEnded();

    /// False if the time ran out. Throws the run's failure.
    bool Wait(std::chrono::milliseconds timeout);
    /// Throws the run's failure, unless Wait has. A stuck launch is thrown in any case.
    void ThrowUnreported();

private:
    const std::uint64_t mLimit;
    std::atomic<std::uint64_t> mUnreserved;
    std::atomic<std::uint64_t> mRetired = 0;
    std::atomic<bool> mStopping = false;
    Health mStuck;

    std::mutex mMutex;
    std::condition_variable mChanged;
    unsigned mFiniteInputs;
    bool mEnded = false;
    std::exception_ptr mFailure;
    bool mReported = false;
};

}
