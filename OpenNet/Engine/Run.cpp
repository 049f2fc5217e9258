#include "OpenNet/Engine/Run.h"

#include <utility>

namespace OpenNet::Internal
{

Run::Run(std::uint64_t limit, unsigned finiteInputs) : mLimit(limit), mUnreserved(limit), mFiniteInputs(finiteInputs) {}

void Run::Stop()
{
    const std::scoped_lock lock(mMutex);
    mStopping = true;
    mEnded = true;
    mChanged.notify_all();
}

void Run::Fail(const std::exception_ptr& failure) noexcept
{
    {
        const std::scoped_lock lock(mMutex);
        if (!mFailure)
            mFailure = failure;
    }
    Stop();
}

void Run::FailStuck(const std::exception_ptr& failure) noexcept
{
    mStuck.Fail(failure);
    Stop();
}

unsigned Run::Reserve(unsigned wanted)
{
    if (mLimit == 0)
        return wanted;
    std::uint64_t left = mUnreserved;
    while (!mUnreserved.compare_exchange_weak(left, left - std::min<std::uint64_t>(left, wanted)))
        continue;
    return std::min<std::uint64_t>(left, wanted);
}

void Run::GiveBack(unsigned unused)
{
    if (mLimit != 0)
        mUnreserved += unused;
}

void Run::Retired(unsigned packets)
{
    if (mLimit != 0 && (mRetired += packets) == mLimit)
        Stop();
}

void Run::InputEnded()
{
    const std::scoped_lock lock(mMutex);
    mEnded |= --mFiniteInputs == 0;
    mChanged.notify_all();
}

bool Run::Wait(std::chrono::milliseconds timeout)
{
    std::unique_lock lock(mMutex);
    const bool ended = mChanged.wait_for(lock, timeout, [this] { return mEnded; });
    ThrowIfStuck();
    if (!mFailure)
        return ended;
    mReported = true;
    std::rethrow_exception(mFailure);
}

void Run::ThrowUnreported()
{
    ThrowIfStuck();
    const std::scoped_lock lock(mMutex);
    if (mFailure && !std::exchange(mReported, true))
        std::rethrow_exception(mFailure);
}

}
