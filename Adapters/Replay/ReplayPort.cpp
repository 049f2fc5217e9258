#include "Adapters/Capture/CaptureReader.h"
#include "Adapters/Ports.h"

#include <deque>

namespace OpenNet::Internal
{

namespace
{

struct ReplayedFrame
{
    std::uint32_t offset;
    std::uint32_t size;
    std::uint32_t missing;
    std::uint16_t linkType;
    /// How many frames from here on have this link type, and are not too large.
    std::uint16_t run = 0;
};

/// Where the frames lie in an image of the capture, in which they are packed.
struct ReplayedCapture
{
    std::vector<ReplayedFrame> frames;
    /// For each frame. It is empty unless the capture has something to say.
    std::vector<CaptureInfo> infos;
    bool allWhole = true;
    std::size_t imageSize = 0;
};

/// Hands out the same frames over and over. No frame is in two batches at once, so a capture too short to fill them all
/// is held several times.
class ReplayQueue final : public RxQueue
{
public:
    ReplayQueue(const ReplayedCapture& capture, PortMemory memory, const Geometry& geometry, std::size_t copies)
        : mCapture(capture),
          mBatchInfos(capture.infos.empty() ? 0 : std::size_t{geometry.batchQty} * geometry.batchSize),
          mMemory(std::move(memory)), mGeometry(geometry), mCopies(copies), mFree(copies * capture.frames.size())
    {
    }

    [[nodiscard]] const std::byte* Image() const { return mMemory.At(mMemory.offset); }

    bool Receive(Batch& batch, unsigned limit) override
    {
        batch.StampNow();
        batch.originStep = mCapture.allWhole ? 0 : 1;
        limit = std::min<std::size_t>(limit, mFree);
        for (std::size_t room = mGeometry.BatchBytes(); batch.count < limit;)
        {
            const ReplayedFrame& first = mCapture.frames[mNext];
            const std::size_t count =
                first.size > mGeometry.packetSize ? AddTooLarge(batch) : AddRun(batch, limit, room);
            if (count == 0)
                break;
            batch.NoteLinkType(first.linkType);
            for (std::size_t i = 0; !mCapture.allWhole && i < count; ++i)
                batch.origins[batch.count - count + i] = {batch.origins[0].mTimestamp_ns,
                                                          mCapture.frames[mNext + i].missing, 0};
            if (!mCapture.infos.empty())
                AddCaptureInfos(batch, count);

            mNext += count;
            if (mNext == mCapture.frames.size())
            {
                mNext = 0;
                mCopy = mCopy + 1 == mCopies ? 0 : mCopy + 1;
            }
        }
        mFree -= batch.count;
        return true;
    }

    void Release(Batch& batch) noexcept override { mFree += batch.count; }

private:
    std::size_t AddTooLarge(Batch& batch) const
    {
        batch.AddTooLarge(mCapture.frames[mNext].size, mCapture.frames[mNext].linkType);
        return 1;
    }

    void AddCaptureInfos(Batch& batch, std::size_t count)
    {
        CaptureInfo* const infos = &mBatchInfos[std::size_t{batch.index} * mGeometry.batchSize];
        std::copy_n(&mCapture.infos[mNext], count, infos + batch.count - count);
        batch.captureInfos = infos;
        batch.mayHaveFcs = true;
    }

    /// Adds as much of the next run as `limit` and `room` allow.
    std::size_t AddRun(Batch& batch, unsigned limit, std::size_t& room) const
    {
        const ReplayedFrame* const run = &mCapture.frames[mNext];
        const auto taken = [run](const ReplayedFrame& last) {
            return last.offset - run->offset + Footprint(last.size);
        };
        const std::size_t count = std::partition_point(run, run + std::min<unsigned>(run->run, limit - batch.count),
                                                       [&](const ReplayedFrame& last) { return taken(last) <= room; }) -
                                  run;
        const auto start = static_cast<std::uint32_t>(mMemory.offset + mCopy * mCapture.imageSize);
        batch.AddRun(count, run->linkType, [run, start](unsigned i) {
            return FrameSlot{start + run[i].offset, run[i].size, nullptr};
        });
        room -= count != 0 ? taken(run[count - 1]) : 0;
        return count;
    }

    const ReplayedCapture& mCapture;
    /// For each place in a batch.
    std::vector<CaptureInfo> mBatchInfos;
    PortMemory mMemory;
    Geometry mGeometry;
    std::size_t mCopies;
    std::size_t mCopy = 0;
    std::size_t mNext = 0;
    /// The frames that no batch holds.
    std::size_t mFree;
};

/// Holds a capture in the arena of each of its queues.
class ReplayPort final : public Port
{
public:
    explicit ReplayPort(const std::string& path)
    {
        constexpr std::size_t MaxBytes = std::size_t{2} << 30;
        CaptureReader reader(path, true);
        for (const Record* record = nullptr; (record = reader.Peek()) != nullptr; reader.Pop())
        {
            const auto size = static_cast<std::uint32_t>(record->bytes.size());
            if (mCapture.imageSize + Footprint(size) > MaxBytes)
                throw Error(STATUS_INPUT_FILE_TOO_LARGE,
                            "{} takes more than the {} GiB that a replay may hold. Cut it with editcap.", path,
                            MaxBytes >> 30);
            mCapture.frames.push_back({static_cast<std::uint32_t>(mCapture.imageSize + Room), size,
                                       record->wireSize - size, record->linkType});
            mCapture.imageSize += Footprint(size);
            mLoaded.resize(mCapture.imageSize);
            std::ranges::copy(record->bytes, mLoaded.data() + mCapture.frames.back().offset);
            mCapture.allWhole &= record->wireSize == size;
            mCapture.infos.push_back(record->info);
        }
        if (std::ranges::all_of(mCapture.infos,
                                [](const CaptureInfo& info) { return info.fcsSize < 0 && !info.swapped; }))
            mCapture.infos = std::vector<CaptureInfo>();
        if (reader.HasEnded() && mCapture.frames.empty())
            throw Error(STATUS_EMPTY_INPUT_FILE, "{} has no packets to replay.", path);

        mFacts.comment = "Replays a capture from memory";
        mFacts.maxQueues = Adapter::MAX_QUEUES;
        mFacts.canReceive = mFacts.repeats = mFacts.backpressure = true;
        mFacts.linkType = reader.FirstLinkType();
        mFacts.mayMixLinkTypes = reader.MayMixLinkTypes();
        mFacts.filesRead = {path};
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override { return Copies(geometry) * mCapture.imageSize; }

    std::vector<RxQueue*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        const std::byte* image = mLoaded.empty() ? mQueues.front().Image() : mLoaded.data();
        std::deque<ReplayQueue> queues;
        std::vector<RxQueue*> attached;
        for (const PortMemory& memory : memories)
        {
            for (std::size_t copy = 0; copy < Copies(geometry); ++copy)
                std::memcpy(memory.At(memory.offset + copy * mCapture.imageSize), image, mCapture.imageSize);
            attached.push_back(&queues.emplace_back(mCapture, memory, geometry, Copies(geometry)));
        }
        mQueues.swap(queues);
        mLoaded = std::vector<std::byte>();
        FindRuns(geometry.packetSize);
        return attached;
    }

private:
    void FindRuns(unsigned packetSize)
    {
        ReplayedFrame next{};
        for (auto frame = mCapture.frames.rbegin(); frame != mCapture.frames.rend(); next = *frame++)
        {
            const unsigned after = next.linkType == frame->linkType ? next.run : 0;
            frame->run = frame->size <= packetSize ? std::min(1 + after, MaxBatchSize) : 0;
        }
    }

    std::size_t Copies(const Geometry& geometry) const
    {
        return std::min(DivideUp(std::size_t{geometry.batchQty} * geometry.batchSize, mCapture.frames.size()),
                        DivideUp(geometry.batchQty * geometry.BatchBytes(), mCapture.imageSize));
    }

    ReplayedCapture mCapture;
    /// The image, until it moves into an arena.
    std::vector<std::byte> mLoaded;
    std::deque<ReplayQueue> mQueues;
};

}

std::unique_ptr<Port> OpenReplayPort(const std::string& path)
{
    return std::make_unique<ReplayPort>(path);
}

}
