#include "Adapters/Capture/MergedReader.h"
#include "Adapters/OpenPort.h"
#include "Adapters/Ports.h"

namespace OpenNet::Internal
{

namespace
{

constexpr std::size_t PrefetchLead = 2048;

/// Packs each batch's frames into an area that the batch owns.
template <typename Reader>
class ReadPort final : public Port, RxQueue
{
public:
    explicit ReadPort(const std::string& path) : mReader(path, false) { Describe("Reads a capture", {path}); }

    explicit ReadPort(const std::vector<std::string>& paths) : mReader(paths)
    {
        Describe("Reads captures in time order", mReader.Files());
        mFacts.mergesFiles = true;
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override
    {
        return geometry.batchQty * geometry.BatchBytes();
    }

    std::vector<RxQueue*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        mMemory = memories.front();
        mGeometry = geometry;
        mCaptureInfos.resize(std::size_t{geometry.batchQty} * geometry.batchSize);
        return {this};
    }

    bool Receive(Batch& batch, unsigned limit) override
    {
        std::size_t at = mMemory.offset + batch.index * mGeometry.BatchBytes();
        const std::size_t end = at + mGeometry.BatchBytes();
        CaptureInfo* const captureInfos = &mCaptureInfos[std::size_t{batch.index} * mGeometry.batchSize];
        batch.captureInfos = captureInfos;
        for (; batch.count < limit; mReader.Pop())
        {
            const Record* record = mReader.Peek();
            if (record == nullptr)
                return batch.count != 0 || !mReader.HasEnded();
            const auto size = static_cast<std::uint32_t>(record->bytes.size());
            if (size <= mGeometry.packetSize && at + Footprint(size) > end)
                break;

            batch.origins[batch.count] = MakeOrigin(record->time_ns, record->wireSize - size);
            captureInfos[batch.count] = record->info;
            batch.mayHaveFcs |= record->info.fcsSize > 0;
            batch.NoteLinkType(record->linkType);
            if (size > mGeometry.packetSize)
            {
                batch.AddTooLarge(size, record->linkType);
                continue;
            }
            // With several batches, another core or a GPU has read these lines last, and they take long to get back.
            for (std::size_t line = at + PrefetchLead;
                 mGeometry.batchQty > 1 && line < std::min(at + PrefetchLead + Footprint(size), end); line += 64)
                __builtin_prefetch(mMemory.At(line), 1);
            std::memcpy(mMemory.At(at + Room), record->bytes.data(), size);
            batch.Add(at + Room, size, record->linkType);
            at += Footprint(size);
        }
        return true;
    }

    void Idle() override { mReader.AwaitMore(); }

private:
    void Describe(const char* comment, const std::vector<std::string>& files)
    {
        mFacts.comment = comment;
        mFacts.canReceive = mFacts.finite = mFacts.backpressure = true;
        mFacts.nanoseconds = mReader.HasNanoseconds();
        mFacts.linkType = mReader.FirstLinkType();
        mFacts.mayMixLinkTypes = mReader.MayMixLinkTypes();
        mFacts.filesRead = files;
    }

    Reader mReader;
    std::vector<CaptureInfo> mCaptureInfos;
    PortMemory mMemory;
    Geometry mGeometry;
};

}

std::unique_ptr<Port> OpenReadPort(const std::string& path)
{
    return std::make_unique<ReadPort<CaptureReader>>(path);
}

std::unique_ptr<Port> OpenCaptures(const std::vector<std::string>& paths)
{
    return std::make_unique<ReadPort<MergedReader>>(paths);
}

}
