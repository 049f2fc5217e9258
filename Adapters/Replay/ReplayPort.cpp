#include "Adapters/Capture/CaptureReader.h"
#include "Adapters/Ports.h"

namespace OpenNet::Internal
{

namespace
{

/// Holds a capture in the arena, and hands out the same frames over and over. No frame is in two batches at once, so a
/// capture too short to fill them all is held several times.
class ReplayPort final : public Port, RxQueue
{
public:
    explicit ReplayPort(const std::string& path)
    {
        constexpr std::size_t MaxBytes = std::size_t{2} << 30;
        CaptureReader reader(path, true);
        for (const Record* record = nullptr; (record = reader.Peek()) != nullptr; reader.Pop())
        {
            const auto size = static_cast<std::uint32_t>(record->bytes.size());
            if (mImageSize + Footprint(size) > MaxBytes)
                throw Error(STATUS_INPUT_FILE_TOO_LARGE,
                            "{} takes more than the {} GiB that a replay may hold. Cut it with editcap.", path,
                            MaxBytes >> 30);
            mFrames.push_back(
                {static_cast<std::uint32_t>(mImageSize + Room), size, record->wireSize - size, record->linkType});
            mImageSize += Footprint(size);
            mLoaded.resize(mImageSize);
            std::ranges::copy(record->bytes, mLoaded.data() + mFrames.back().offset);
            mAllWhole &= record->wireSize == size;
            mFrameInfos.push_back(record->info);
        }
        if (std::ranges::all_of(mFrameInfos, [](const CaptureInfo& info) { return info.fcsSize < 0 && !info.swapped; }))
            mFrameInfos = std::vector<CaptureInfo>();
        if (reader.HasEnded() && mFrames.empty())
            throw Error(STATUS_EMPTY_INPUT_FILE, "{} has no packets to replay.", path);

        mFacts.comment = "Replays a capture from memory";
        mFacts.canReceive = mFacts.backpressure = true;
        mFacts.linkType = reader.FirstLinkType();
        mFacts.mayMixLinkTypes = reader.MayMixLinkTypes();
        mFacts.filesRead = {path};
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override { return Copies(geometry) * mImageSize; }

    std::vector<RxQueue*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        const PortMemory& memory = memories.front();
        const std::byte* image = mLoaded.empty() ? mMemory.At(mMemory.offset) : mLoaded.data();
        mCopies = Copies(geometry);
        for (std::size_t copy = 0; copy < mCopies; ++copy)
            std::memcpy(memory.At(memory.offset + copy * mImageSize), image, mImageSize);
        mLoaded = std::vector<std::byte>();
        mMemory = memory;
        mGeometry = geometry;
        mBatchInfos.resize(mFrameInfos.empty() ? 0 : std::size_t{geometry.batchQty} * geometry.batchSize);
        FindRuns();
        mCopy = 0;
        mFree = mCopies * mFrames.size();
        return {this};
    }

    bool Receive(Batch& batch, unsigned limit) override
    {
        batch.StampNow();
        batch.originStep = mAllWhole ? 0 : 1;
        limit = std::min<std::size_t>(limit, mFree);
        for (std::size_t room = mGeometry.BatchBytes(); batch.count < limit;)
        {
            const Frame& first = mFrames[mNext];
            const std::size_t count =
                first.size > mGeometry.packetSize ? AddTooLarge(batch) : AddRun(batch, limit, room);
            if (count == 0)
                break;
            batch.NoteLinkType(first.linkType);
            for (std::size_t i = 0; !mAllWhole && i < count; ++i)
                batch.origins[batch.count - count + i] = {batch.origins[0].mTimestamp_ns, mFrames[mNext + i].missing,
                                                          0};
            if (!mFrameInfos.empty())
                AddCaptureInfos(batch, count);

            mNext += count;
            if (mNext == mFrames.size())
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
    struct Frame
    {
        std::uint32_t offset;
        std::uint32_t size;
        std::uint32_t missing;
        std::uint16_t linkType;
        /// How many frames from here on have this link type, and are not too large.
        std::uint16_t run = 0;
    };

    std::size_t AddTooLarge(Batch& batch) const
    {
        batch.AddTooLarge(mFrames[mNext].size, mFrames[mNext].linkType);
        return 1;
    }

    void AddCaptureInfos(Batch& batch, std::size_t count)
    {
        CaptureInfo* const infos = &mBatchInfos[std::size_t{batch.index} * mGeometry.batchSize];
        std::copy_n(&mFrameInfos[mNext], count, infos + batch.count - count);
        batch.captureInfos = infos;
        batch.mayHaveFcs = true;
    }

    /// Adds as much of the next run as `limit` and `room` allow.
    std::size_t AddRun(Batch& batch, unsigned limit, std::size_t& room) const
    {
        const Frame* const run = &mFrames[mNext];
        const auto taken = [run](const Frame& last) { return last.offset - run->offset + Footprint(last.size); };
        const std::size_t count = std::partition_point(run, run + std::min<unsigned>(run->run, limit - batch.count),
                                                       [&](const Frame& last) { return taken(last) <= room; }) -
                                  run;
        const auto start = static_cast<std::uint32_t>(mMemory.offset + mCopy * mImageSize);
        batch.AddRun(count, run->linkType, [run, start](unsigned i) {
            return FrameSlot{start + run[i].offset, run[i].size, nullptr};
        });
        room -= count != 0 ? taken(run[count - 1]) : 0;
        return count;
    }

    void FindRuns()
    {
        Frame next{};
        for (auto frame = mFrames.rbegin(); frame != mFrames.rend(); next = *frame++)
        {
            const unsigned after = next.linkType == frame->linkType ? next.run : 0;
            frame->run = frame->size <= mGeometry.packetSize ? std::min(1 + after, MaxBatchSize) : 0;
        }
    }

    std::size_t Copies(const Geometry& geometry) const
    {
        return std::min(DivideUp(std::size_t{geometry.batchQty} * geometry.batchSize, mFrames.size()),
                        DivideUp(geometry.batchQty * geometry.BatchBytes(), mImageSize));
    }

    std::vector<Frame> mFrames;
    /// For each frame, and for each place in a batch. Both are empty unless the capture has something to say.
    std::vector<CaptureInfo> mFrameInfos;
    std::vector<CaptureInfo> mBatchInfos;
    bool mAllWhole = true;
    std::size_t mImageSize = 0;
    /// The packed frames, until they move into an arena.
    std::vector<std::byte> mLoaded;

    PortMemory mMemory;
    Geometry mGeometry;
    std::size_t mCopies = 0;
    std::size_t mCopy = 0;
    std::size_t mNext = 0;
    /// The frames that no batch holds.
    std::size_t mFree = 0;
};

}

std::unique_ptr<Port> OpenReplayPort(const std::string& path)
{
    return std::make_unique<ReplayPort>(path);
}

}
