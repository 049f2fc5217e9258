#include "OpenNet/Pipeline/Workspace.h"

#include <cstring>

namespace OpenNet::Internal
{

namespace
{

/// A small arena for one batch, with an image on the host: the table, the counters, the batch's arrays and its packed
/// frames, which all travel together. The guard and the model's outputs follow, on the device alone.
class StagedWorkspace final : public Workspace
{
public:
    StagedWorkspace(const Arena& arena, const Needs& needs)
        : mCells(needs.counterCells), mArrays(RoundUp(CellsOffset + needs.counterCells * sizeof(std::uint64_t), 64)),
          mOutputs(FramesOffset(arena.GetGeometry().batchSize) + arena.GetGeometry().BatchBytes() + GuardSize),
          mImage(AllocatePages(mOutputs)),
          mBuffer(arena.GetDevice()->Allocate(mOutputs + needs.outputs * sizeof(float)))
    {
        const auto* header = new (mImage.get()) OpenNet_BufferHeader{arena.GetGeometry().packetSize, {}};
        const cl::CommandQueue queue = arena.GetDevice()->MakeQueue();
        WriteBuffer(queue, mBuffer, 0, sizeof(*header), header);
        Finish(queue);
    }

    const cl::Buffer& Buffer() const override { return mBuffer; }

    void Present(const Batch& batch, const OpenNet_Batch& given, const cl::CommandQueue& queue) override
    {
        OpenNet_Batch row = given;
        row.mInfos = mArrays;
        row.mOrigins = row.mInfos + batch.count * sizeof(OpenNet_PacketInfo);
        row.mResults = row.mOrigins + batch.count * sizeof(OpenNet_Origin);
        row.mCounters = CellsOffset;
        row.mOutputs = mOutputs;
        mRow = At<OpenNet_BufferHeader>(0)->mBatches[1 + batch.index] = row;
        std::copy_n(batch.infos, batch.count, At<OpenNet_PacketInfo>(row.mInfos));
        std::copy_n(batch.origins, batch.originStep == 0 ? 1 : batch.count, At<OpenNet_Origin>(row.mOrigins));

        mUsed = ForEachFrame(batch, [&](unsigned packet, const FrameSlot& slot, std::size_t staged) {
            At<OpenNet_PacketInfo>(row.mInfos)[packet].mOffset_byte = staged;
            std::memcpy(At<std::byte>(staged), batch.base + slot.offset, slot.size);
        });
        Check(queue.enqueueWriteBuffer(mBuffer, CL_FALSE, 0, mUsed, mImage.get()), "copying a batch to the device");
    }

    void Fetch(const cl::CommandQueue& queue, cl::Event& last) override
    {
        Check(queue.enqueueReadBuffer(mBuffer, CL_FALSE, 0, mUsed, mImage.get(), nullptr, &last),
              "copying a batch from the device");
    }

    void Collect(Batch& batch) override
    {
        std::copy_n(At<OpenNet_PacketInfo>(mRow.mInfos), batch.count, batch.infos);
        std::copy_n(At<OpenNet_Result>(mRow.mResults), batch.count, batch.results);
        ForEachFrame(batch, [&](unsigned packet, const FrameSlot& slot, std::size_t staged) {
            batch.infos[packet].mOffset_byte += slot.offset - staged;
            std::memcpy(batch.base + slot.offset - Room, At<std::byte>(staged - Room), Room + slot.size + Room);
        });
        const std::scoped_lock lock(mCellsMutex);
        std::copy_n(At<std::uint64_t>(CellsOffset), mCells.size(), mCells.begin());
    }

    std::vector<std::uint64_t> ReadCounterCells() const override
    {
        const std::scoped_lock lock(mCellsMutex);
        return mCells;
    }

private:
    static constexpr std::size_t CellsOffset = sizeof(OpenNet_BufferHeader);

    template <typename T>
    T* At(std::size_t offset)
    {
        return reinterpret_cast<T*>(mImage.get() + offset);
    }

    std::size_t FramesOffset(std::size_t count) const
    {
        return RoundUp(mArrays + count * (sizeof(OpenNet_PacketInfo) + sizeof(OpenNet_Origin) + sizeof(OpenNet_Result)),
                       64);
    }

    /// Visits each frame that has bytes, with its offset in the image. Returns where the last one ends.
    template <typename Visit>
    std::size_t ForEachFrame(const Batch& batch, Visit visit) const
    {
        std::size_t end = FramesOffset(batch.count);
        for (unsigned i = 0; i < batch.count; ++i)
            if (const FrameSlot& slot = batch.slots[i]; slot.offset != 0)
            {
                visit(i, slot, end + Room);
                end += Footprint(slot.size);
            }
        return end;
    }

    mutable std::mutex mCellsMutex;
    std::vector<std::uint64_t> mCells;
    std::size_t mArrays;
    std::size_t mOutputs;
    std::shared_ptr<std::byte> mImage;
    cl::Buffer mBuffer;
    OpenNet_Batch mRow{};
    std::size_t mUsed = 0;
};

}

std::unique_ptr<Workspace> MakeStagedWorkspace(const Arena& arena, const Workspace::Needs& needs)
{
    return std::make_unique<StagedWorkspace>(arena, needs);
}

}
