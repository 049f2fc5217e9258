#include "OpenNet/Core/AsyncWriter.h"

#include "OpenNet/Core/Thread.h"

namespace OpenNet::Internal
{

namespace
{
/// The thread writes when the backlog has this size, or has waited this long.
constexpr std::size_t WorthWriting = 256 << 10;
constexpr std::chrono::milliseconds LongestDelay{2};
}

AsyncWriter::Appender::Appender(AsyncWriter& writer) : mWriter(writer), mLock(writer.mMutex)
{
    writer.ThrowFailure();
    if (writer.mThread.joinable())
        return;
    writer.mFile->Begin();
    writer.mThread = StartThread("opennet-write", [&writer] { writer.WriteUntilClosed(); });
}

AsyncWriter::Appender::~Appender()
{
    const bool wake = (mWriter.mAsleep && !mWriter.mBacklog.IsEmpty()) || HasReached(WorthWriting);
    // On a shared core, the thread would otherwise wake only to wait for the lock.
    mLock.unlock();
    if (wake)
        mWriter.mFilled.notify_all();
}

void AsyncWriter::Appender::WaitForRoom()
{
    mWriter.mFilled.notify_all();
    mWriter.mEmptied.wait(mLock, [this] { return mWriter.mBacklog.Size() == 0 || mWriter.mFailure; });
    mWriter.ThrowFailure();
}

AsyncWriter::~AsyncWriter()
{
    {
        const std::scoped_lock lock(mMutex);
        mClosing = true;
    }
    mFilled.notify_all();
    if (mThread.joinable())
        mThread.join();
}

void AsyncWriter::Write(std::span<const std::byte> bytes)
{
    Appender appender(*this);
    if (appender.HasReached(SmallBacklog))
        appender.WaitForRoom();
    appender.Bytes().insert(appender.Bytes().end(), bytes.begin(), bytes.end());
}

void AsyncWriter::Write(Deferred make, std::size_t size)
{
    Appender appender(*this);
    if (appender.HasReached(SmallBacklog))
        appender.WaitForRoom();
    appender.Defer(std::move(make), size);
}

void AsyncWriter::Flush()
{
    std::unique_lock lock(mMutex);
    mFilled.notify_all();
    mEmptied.wait(lock, [this] { return (mBacklog.IsEmpty() && !mWriting) || mFailure; });
    ThrowFailure();
    mFile->Complete();
}

void AsyncWriter::ThrowFailure() const
{
    if (mFailure)
        std::rethrow_exception(mFailure);
}

void AsyncWriter::WriteUntilClosed()
{
    Backlog taken;
    std::unique_lock lock(mMutex);
    while (!mFailure)
    {
        mFilled.wait_for(lock, LongestDelay, [this] { return mBacklog.Size() >= WorthWriting; });
        if (mBacklog.IsEmpty())
        {
            if (mClosing)
                return;
            mAsleep = true;
            mFilled.wait(lock, [this] { return !mBacklog.IsEmpty() || mClosing; });
            mAsleep = false;
            continue;
        }
        std::swap(taken, mBacklog);
        mWriting = true;
        mEmptied.notify_all();

        lock.unlock();
        const std::exception_ptr failure = WriteOut(taken);
        lock.lock();
        mFailure = failure;
        mWriting = false;
        mEmptied.notify_all();
    }
}

std::exception_ptr AsyncWriter::WriteOut(Backlog& taken) noexcept
try
{
    std::size_t done = 0;
    for (auto& [start, path, opened, make] : taken.breaks)
    {
        mFile->Write(std::span(taken.bytes).subspan(done, start - done));
        done = start;
        if (make)
        {
            mFile->Write(make());
            continue;
        }
        mFile->Complete();
        mFile.reset();
        mFile = opened != nullptr ? std::move(opened) : std::make_unique<OutputFile>(path);
    }
    mFile->Write(std::span(taken.bytes).subspan(done));
    taken.bytes.clear();
    taken.breaks.clear();
    taken.deferredSize = 0;
    return nullptr;
}
catch (...)
{
    return std::current_exception();
}

}
