#include "OpenNet/Engine/Workspace.h"

#include <cstring>

namespace OpenNet::Internal
{

namespace
{

/// A small arena for one batch, with an image on the host. The table, the counters, the batch's arrays, the columns
/// that both sides use and the packed frames all travel together. The guard and the other columns follow, on the device
/// alone.
class StagedWorkspace final : public Workspace
{
public:
    StagedWorkspace(const Arena& arena, const StageLayout& layout)
        : mLayout(layout), mCellsOffset(TableSize(layout.stages.size())),
          mCells(std::size_t{layout.counterQty} * layout.cellsPerCounter),
          mInfosOffset(RoundUp(mCellsOffset + mCells.size() * sizeof(std::uint64_t), 64))
    {
        PlaceArrays(layout.capacity);
        const std::size_t imageSize = mFramesOffset + arena.GetGeometry().BatchBytes() + GuardSize;
        mImage = AllocatePages(imageSize);
        mBuffer =
            arena.GetDevice()->Allocate(PlaceColumns(layout, layout.deviceOnly, layout.capacity, imageSize, mColumns));
        At<OpenNet_BufferHeader>(0)->mPacketSize_byte = arena.GetGeometry().packetSize;
        AllocateOnHost(layout, layout.hostOnly | layout.shared);
    }

    const cl::Buffer& Buffer() const override { return mBuffer; }

    unsigned Present(const Batch& batch, unsigned firstStage, std::span<const OpenNet_Batch> rows,
                     const cl::CommandQueue& queue) override
    {
        PlaceArrays(batch.count);
        for (unsigned i = 0; i < rows.size(); ++i)
        {
            OpenNet_Batch& row = At<OpenNet_BufferHeader>(0)->mBatches[FirstRow + firstStage + i] = rows[i];
            row.mInfos = mInfosOffset;
            row.mOrigins = mOriginsOffset;
            row.mCounters += static_cast<long>(mCellsOffset);
            std::ranges::copy(mColumns, row.mColumns);
        }
        std::copy_n(batch.infos, batch.count, At<OpenNet_PacketInfo>(mInfosOffset));
        std::copy_n(batch.origins, batch.originStep == 0 ? 1 : batch.count, At<OpenNet_Origin>(mOriginsOffset));
        ForEachHostColumn(batch,
                          [](void* onHost, void* inImage, std::size_t size) { std::memcpy(inImage, onHost, size); });

        // An earlier launch may have moved a frame's ends into its room.
        const std::size_t room = mLayout.segments.size() > 2 ? Room : 0;
        mUsed = ForEachFrame(batch, [&](unsigned packet, const FrameSlot& slot, std::size_t staged) {
            At<OpenNet_PacketInfo>(mInfosOffset)[packet].mOffset_byte += staged - slot.offset;
            std::memcpy(At<std::byte>(staged - room), batch.base + slot.offset - room, room + slot.size + room);
        });
        Check(queue.enqueueWriteBuffer(mBuffer, CL_FALSE, 0, mUsed, mImage.get()), "copying a batch to the device");
        return FirstRow + firstStage;
    }

    void Fetch(const cl::CommandQueue& queue, cl::Event& last) override
    {
        Check(queue.enqueueReadBuffer(mBuffer, CL_FALSE, 0, mUsed, mImage.get(), nullptr, &last),
              "copying a batch from the device");
    }

    void Collect(Batch& batch) override
    {
        std::copy_n(At<OpenNet_PacketInfo>(mInfosOffset), batch.count, batch.infos);
        ForEachHostColumn(batch,
                          [](void* onHost, void* inImage, std::size_t size) { std::memcpy(onHost, inImage, size); });
        ForEachFrame(batch, [&](unsigned packet, const FrameSlot& slot, std::size_t staged) {
            batch.infos[packet].mOffset_byte += slot.offset - staged;
            std::memcpy(batch.base + slot.offset - Room, At<std::byte>(staged - Room), Room + slot.size + Room);
        });
        const std::scoped_lock lock(mCellsMutex);
        std::copy_n(At<std::uint64_t>(mCellsOffset), mCells.size(), mCells.begin());
    }

    std::vector<std::uint64_t> ReadCounterCells(std::size_t first, std::size_t count) const override
    {
        const std::scoped_lock lock(mCellsMutex);
        return {mCells.data() + first, mCells.data() + first + count};
    }

private:
    template <typename T>
    T* At(std::size_t offset)
    {
        return reinterpret_cast<T*>(mImage.get() + offset);
    }

    /// Packs the arrays for that many packets, so that a small batch makes a small transfer.
    void PlaceArrays(std::size_t count)
    {
        mOriginsOffset = mInfosOffset + count * sizeof(OpenNet_PacketInfo);
        mFramesOffset =
            PlaceColumns(mLayout, mLayout.shared, count, mOriginsOffset + count * sizeof(OpenNet_Origin), mColumns);
    }

    template <typename Visit>
    void ForEachHostColumn(const Batch& batch, Visit visit)
    {
        for (unsigned column = 0; column < OPEN_NET_COLUMN_QTY; ++column)
            if (mLayout.shared[column])
                visit(mHostColumns[column], At<std::byte>(mColumns[column]), batch.count * mLayout.EntrySize(column));
    }

    /// Visits each frame that has bytes, with its offset in the image. Returns where the last one ends.
    template <typename Visit>
    std::size_t ForEachFrame(const Batch& batch, Visit visit) const
    {
        std::size_t end = mFramesOffset;
        for (unsigned i = 0; i < batch.count; ++i)
            if (const FrameSlot& slot = batch.slots[i]; slot.offset != 0)
            {
                visit(i, slot, end + Room);
                end += Footprint(slot.size);
            }
        return end;
    }

    const StageLayout& mLayout;
    std::size_t mCellsOffset;
    mutable std::mutex mCellsMutex;
    std::vector<std::uint64_t> mCells;
    std::size_t mInfosOffset;
    std::size_t mOriginsOffset = 0;
    std::size_t mFramesOffset = 0;
    std::array<long, OPEN_NET_COLUMN_QTY> mColumns{};
    std::shared_ptr<std::byte> mImage;
    cl::Buffer mBuffer;
    /// The bytes of the image that this batch takes.
    std::size_t mUsed = 0;
};

}

std::unique_ptr<Workspace> MakeStagedWorkspace(const Arena& arena, const StageLayout& layout)
{
    return std::make_unique<StagedWorkspace>(arena, layout);
}

}
