#include "Adapters/Capture/CaptureReader.h"
#include "Adapters/Ports.h"

namespace OpenNet::Internal
{

namespace
{

/// Packs each batch's frames into an area that the batch owns.
class ReadPort final : public Port, Inlet
{
public:
    explicit ReadPort(const std::string& path) : mReader(path, false)
    {
        mFacts.comment = "Reads a capture";
        mFacts.canReceive = mFacts.finite = mFacts.patient = true;
        mFacts.nanoseconds = mReader.HasNanoseconds();
        mFacts.linkType = mReader.FirstLinkType();
        mFacts.mayMixLinkTypes = mReader.MayMixLinkTypes();
        mFacts.filesRead = {path};
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override
    {
        return geometry.batchQty * geometry.BatchBytes();
    }

    std::vector<Inlet*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        mMemory = memories.front();
        mGeometry = geometry;
        return {this};
    }

    bool Receive(Batch& batch, unsigned limit) override
    {
        std::size_t at = mMemory.offset + batch.index * mGeometry.BatchBytes();
        const std::size_t end = at + mGeometry.BatchBytes();
        for (; batch.count < limit; mReader.Pop())
        {
            const Record* record = mReader.Peek();
            if (record == nullptr)
                return batch.count != 0 || !mReader.HasEnded();
            const auto size = static_cast<std::uint32_t>(record->bytes.size());
            if (size <= mGeometry.packetSize && at + Footprint(size) > end)
                break;

            batch.origins[batch.count] = MakeOrigin(record->time_ns, record->wireSize - size);
            batch.NoteLinkType(record->linkType);
            if (size > mGeometry.packetSize)
            {
                batch.AddTooLarge(size, record->linkType);
                continue;
            }
            std::memcpy(mMemory.At(at + Room), record->bytes.data(), size);
            batch.Add(at + Room, size, record->linkType);
            at += Footprint(size);
        }
        return true;
    }

    void Idle() override { mReader.AwaitMore(); }

private:
    CaptureReader mReader;
    PortMemory mMemory;
    Geometry mGeometry;
};

}

std::unique_ptr<Port> OpenReadPort(const std::string& path)
{
    return std::make_unique<ReadPort>(path);
}

}
