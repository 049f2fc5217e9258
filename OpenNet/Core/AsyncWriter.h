#pragma once

#include "OpenNet/Core/OutputFile.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace OpenNet::Internal
{

/// Writes a file on a thread of its own, behind a bounded backlog, so that a slow disk does not hold up the packets.
/// Captures and logs are all written this way. Safe from any thread.
class AsyncWriter
{
public:
    /// A writer that waits for room gains nothing from a backlog that outgrows the processor's cache. One that drops
    /// what does not fit must outlast a disk's pauses.
    static constexpr std::size_t SmallBacklog = 512 << 10;
    static constexpr std::size_t LargeBacklog = 8 << 20;

    /// Makes bytes on the writer's thread. They must stay valid until it calls another.
    using Deferred = std::function<std::span<const std::byte>()>;

    /// Has the backlog to itself for as long as it lives. It throws the failure of an earlier write.
    class Appender
    {
    public:
        explicit Appender(AsyncWriter& writer);
        Appender(const Appender&) = delete;
        Appender& operator=(const Appender&) = delete;
        ~Appender();

        /// The backlog, for the caller to add to.
        [[nodiscard]] std::vector<std::byte>& Bytes() { return mWriter.mBacklog.bytes; }
        [[nodiscard]] bool HasReached(std::size_t limit) { return mWriter.mBacklog.Size() >= limit; }
        /// Adds bytes that are yet to be made. Until then they count as `size`.
        void Defer(Deferred make, std::size_t size)
        {
            mWriter.mBacklog.breaks.push_back({Bytes().size(), "", nullptr, std::move(make)});
            mWriter.mBacklog.deferredSize += size;
        }
        /// Returns once the thread has taken the backlog.
        void WaitForRoom();
        /// What is added from now on goes into another file. The thread opens one that is given by its name.
        void ContinueIn(const std::string& path) { mWriter.mBacklog.breaks.push_back({Bytes().size(), path, nullptr}); }
        void ContinueIn(std::unique_ptr<OutputFile> file)
        {
            mWriter.mBacklog.breaks.push_back({Bytes().size(), "", std::move(file)});
        }

    private:
        AsyncWriter& mWriter;
        std::unique_lock<std::mutex> mLock;
    };

    /// Throws unless the file can be written. It stays as it was until Begin.
    explicit AsyncWriter(const std::string& path) : mFile(std::make_unique<OutputFile>(path)) {}
    AsyncWriter(const AsyncWriter&) = delete;
    AsyncWriter& operator=(const AsyncWriter&) = delete;
    /// Waits for the backlog to be written.
    ~AsyncWriter();

    /// Empties the file and starts the thread, the first time. Every other call does so too.
    void Begin() { const Appender nothing(*this); }
    /// Adds the bytes, after waiting for room in a small backlog.
    void Write(std::span<const std::byte> bytes);
    /// The same for deferred bytes, of about that size.
    void Write(Deferred make, std::size_t size);
    /// Returns once the file is whole with all that was added, or throws why it is not.
    void Flush();

private:
    /// A place among the backlog's bytes where deferred ones go or, without those, where another file starts.
    struct Break
    {
        std::size_t start;
        std::string path;
        std::unique_ptr<OutputFile> opened;
        Deferred make = {};
    };

    struct Backlog
    {
        [[nodiscard]] bool IsEmpty() const { return bytes.empty() && breaks.empty(); }
        [[nodiscard]] std::size_t Size() const { return bytes.size() + deferredSize; }

        std::vector<std::byte> bytes;
        std::vector<Break> breaks;
        std::size_t deferredSize = 0;
    };

    void ThrowFailure() const;
    void WriteUntilClosed();
    std::exception_ptr WriteOut(Backlog& taken) noexcept;

    /// The thread uses it without the lock while `mWriting` is set.
    std::unique_ptr<OutputFile> mFile;

    std::mutex mMutex;
    std::condition_variable mFilled;
    std::condition_variable mEmptied;
    Backlog mBacklog;
    /// The thread has no timer running, because a whole delay brought nothing.
    bool mAsleep = false;
    bool mWriting = false;
    bool mClosing = false;
    std::exception_ptr mFailure;
    std::thread mThread;
};

}
