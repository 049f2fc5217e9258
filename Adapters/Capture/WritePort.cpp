#include "Adapters/Capture/Encoder.h"
#include "Adapters/Ports.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/OutputFile.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/Pipeline/Files.h"

#include <condition_variable>
#include <mutex>

namespace OpenNet::Internal
{

namespace
{

/// Senders encode into a bounded backlog, which a thread writes, so that a slow disk holds up no live input.
class WritePort final : public Port
{
public:
    explicit WritePort(const std::string& path) : mPath(path)
    {
        ChooseFormat(path, {"pcap", "pcapng"});
        mFacts.comment = "Writes a capture";
        mFacts.canSend = mFacts.keepsFcs = true;
        mFacts.filesWritten = {path};
    }

    ~WritePort() override
    {
        {
            const std::scoped_lock lock(mMutex);
            mClosing = true;
        }
        mFilled.notify_all();
        if (mThread.joinable())
            mThread.join();
    }

    void Prepare(const OutputPlan& plan) override
    {
        if (mThread.joinable())
            return;
        if (plan.fileSize != 0 && IsStandardOutput(mPath))
            throw Error(STATUS_INVALID_ARGUMENT, "Standard output cannot be rotated. Name a file.");
        mPlan = plan;
        mEncoder.emplace(mPath, plan);
        mFile.emplace(plan.fileSize != 0 ? RotatedName(mPath, 0, plan.fileQty) : mPath);
    }

    void Open() override
    {
        if (mThread.joinable())
            return;
        mFile->Begin();
        mThread = StartThread("opennet-write", [this] { WriteAll(); });
    }

    void Send(Delivery& delivery) override
    {
        std::unique_lock lock(mMutex);
        ThrowFailure();
        if (!delivery.patient)
            mLimit = LiveBacklog;
        for (const std::uint32_t packet : delivery.packets)
        {
            if (mBacklog.bytes.size() >= mLimit)
            {
                if (!delivery.patient)
                    break;
                *delivery.stalled = true;
                mFilled.notify_all();
                mEmptied.wait(lock, [this] { return mBacklog.bytes.empty() || mFailure; });
            }
            ThrowFailure();
            const Batch& batch = delivery.batch;
            Encode({batch.Frame(packet), batch.WireSize(packet), TimeOf(batch.Origin(packet)),
                    batch.infos[packet].mLinkType, batch.CaptureInfoOf(packet)});
            delivery.CountSent(packet);
        }
        const bool wake = mAsleep || mBacklog.bytes.size() >= WorthWriting;
        // On a shared core, the thread would otherwise wake only to wait for the lock.
        lock.unlock();
        if (wake)
            mFilled.notify_all();
    }

    void Flush() override
    {
        std::unique_lock lock(mMutex);
        mEncoder->Complete(mBacklog.bytes);
        mFilled.notify_all();
        mEmptied.wait(lock, [this] { return (mBacklog.bytes.empty() && !mWriting) || mFailure; });
        ThrowFailure();
        mFile->Complete();
    }

private:
    static constexpr std::size_t WorthWriting = 256 << 10;
    /// Inputs that can wait gain nothing from a backlog that outgrows the cache. A live one must outlast a disk's
    /// pauses.
    static constexpr std::size_t PatientBacklog = 512 << 10;
    static constexpr std::size_t LiveBacklog = 8 << 20;
    static constexpr std::chrono::milliseconds MaxDelay{2};

    struct Backlog
    {
        std::vector<std::byte> bytes;
        /// Where in them the next files start.
        std::vector<std::size_t> newFiles;
    };

    void ThrowFailure() const
    {
        if (mFailure)
            std::rethrow_exception(mFailure);
    }

    void Encode(const Record& record)
    {
        if (mPlan.fileSize != 0 && mEncoder->SizeWith(record) > mPlan.fileSize)
        {
            mBacklog.newFiles.push_back(mBacklog.bytes.size());
            mEncoder->Restart();
        }
        mEncoder->Add(record, mBacklog.bytes);
    }

    void WriteAll()
    {
        Backlog taken;
        std::unique_lock lock(mMutex);
        while (!mFailure)
        {
            mFilled.wait_for(lock, MaxDelay, [this] { return mBacklog.bytes.size() >= WorthWriting; });
            if (mBacklog.bytes.empty())
            {
                if (mClosing)
                    return;
                mAsleep = true;
                mFilled.wait(lock, [this] { return !mBacklog.bytes.empty() || mClosing; });
                mAsleep = false;
                continue;
            }
            std::swap(taken, mBacklog);
            mWriting = true;
            mEmptied.notify_all();

            lock.unlock();
            const std::exception_ptr failure = Write(taken);
            lock.lock();
            mFailure = failure;
            mWriting = false;
            mEmptied.notify_all();
        }
    }

    std::exception_ptr Write(Backlog& taken) noexcept
    try
    {
        std::size_t done = 0;
        for (const std::size_t end : taken.newFiles)
        {
            mFile->Write(std::span(taken.bytes).subspan(done, end - done));
            mFile->Complete();
            done = end;
            mFileIndex = mFileIndex + 1 == mPlan.fileQty ? 0 : mFileIndex + 1;
            mFile.emplace(RotatedName(mPath, mFileIndex, mPlan.fileQty));
        }
        mFile->Write(std::span(taken.bytes).subspan(done));
        taken.bytes.clear();
        taken.newFiles.clear();
        return nullptr;
    }
    catch (...)
    {
        return std::current_exception();
    }

    std::string mPath;
    OutputPlan mPlan;
    /// Once open, the thread's while it writes.
    std::optional<OutputFile> mFile;
    unsigned mFileIndex = 0;

    std::mutex mMutex;
    std::condition_variable mFilled;
    std::condition_variable mEmptied;
    std::optional<Encoder> mEncoder;
    Backlog mBacklog;
    std::size_t mLimit = PatientBacklog;
    /// The thread has no timer running, because a whole delay brought nothing.
    bool mAsleep = false;
    bool mWriting = false;
    bool mClosing = false;
    std::exception_ptr mFailure;
    std::thread mThread;
};

}

std::unique_ptr<Port> OpenWritePort(const std::string& path)
{
    return std::make_unique<WritePort>(path);
}

}
