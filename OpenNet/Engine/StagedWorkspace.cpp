#include "OpenNet/Engine/Workspace.h"

#include <cstring>
#include <utility>

namespace OpenNet::Internal
{

namespace
{

/// A small arena for one batch, with an image on the host. The table, the counters, the batch's arrays, the columns
/// that both sides use and the packed frames all travel together. The guard and the other columns follow, on the device
/// alone. Only as much of each frame goes as the stages read, and frames come back only if a kernel may have edited
/// them.
class StagedWorkspace final : public Workspace
{
public:
    StagedWorkspace(const Arena& arena, const StageLayout& layout)
        : mLayout(layout), mCellsOffset(TableSize(layout.stages.size())),
          mCells(std::size_t{layout.counterQty} * layout.cellsPerCounter),
          mInfosOffset(RoundUp(mCellsOffset + mCells.size() * sizeof(std::uint64_t), 64))
    {
        PlaceArrays(layout.capacity);
        mFences = layout.capacity == 1 && arena.GetDevice()->Name().starts_with("Oclgrind");
        mImageSize = mFramesOffset + FenceLead() + arena.GetGeometry().BatchBytes() + GuardSize;
        mImage = arena.GetDevice()->AllocateShared(mImageSize);
        std::memset(mImage->Data(), 0, mInfosOffset);
        mBuffer =
            arena.GetDevice()->Allocate(PlaceColumns(layout, layout.deviceOnly, layout.capacity, mImageSize, mColumns));
        mFrames.reserve(layout.capacity);
        At<OpenNet_BufferHeader>(0)->mPacketSize_byte = arena.GetGeometry().packetSize;
        AllocateOnHost(layout, layout.hostOnly | layout.shared);
    }

    const cl::Buffer& Buffer() const override { return mBuffer; }

    unsigned Present(const Batch& batch, const StageLayout::Segment& segment, std::span<const OpenNet_Batch> rows,
                     const cl::CommandQueue& queue) override
    {
        PlaceArrays(batch.count);
        for (unsigned i = 0; i < rows.size(); ++i)
        {
            OpenNet_Batch& row = At<OpenNet_BufferHeader>(0)->mBatches[FirstRow + segment.begin + i] = rows[i];
            row.mInfos = mInfosOffset;
            row.mOrigins = mOriginsOffset;
            row.mCounters += static_cast<long>(mCellsOffset);
            std::ranges::copy(mColumns, row.mColumns);
        }
        std::copy_n(batch.infos, batch.count, At<OpenNet_PacketInfo>(mInfosOffset));
        std::copy_n(batch.origins, batch.originStep == 0 ? 1 : batch.count, At<OpenNet_Origin>(mOriginsOffset));
        ForEachHostColumn(batch,
                          [](void* onHost, void* inImage, std::size_t size) { std::memcpy(inImage, onHost, size); });

        mEditsFrames = segment.editsFrames;
        CopyFrames(batch, segment);
        Check(queue.enqueueWriteBuffer(mBuffer, CL_FALSE, 0, mUsed, mImage->Data()), "copying a batch to the device");
        if (mFences && mEditsFrames && !mFrames.empty())
            FenceFrame(batch.slots[0].size, queue);
        return FirstRow + segment.begin;
    }

    void Fetch(const cl::CommandQueue& queue, cl::Event& last) override
    {
        for (const auto& [fence, mapped] : std::exchange(mMappedFences, {}))
            Check(queue.enqueueUnmapMemObject(fence, mapped), "opening the memory around a frame");
        Check(queue.enqueueReadBuffer(mBuffer, CL_FALSE, 0, mEditsFrames ? mUsed : mFramesOffset, mImage->Data(),
                                      nullptr, &last),
              "copying a batch from the device");
    }

    void Collect(Batch& batch) override
    {
        std::copy_n(At<OpenNet_PacketInfo>(mInfosOffset), batch.count, batch.infos);
        ForEachHostColumn(batch,
                          [](void* onHost, void* inImage, std::size_t size) { std::memcpy(onHost, inImage, size); });
        for (const auto& [packet, staged] : mFrames)
        {
            const FrameSlot& slot = batch.slots[packet];
            batch.infos[packet].mOffset_byte += slot.offset - staged;
            if (mEditsFrames)
                std::memcpy(batch.base + slot.offset - Room, At<std::byte>(staged - Room), Room + slot.size + Room);
        }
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
        return reinterpret_cast<T*>(mImage->Data() + offset);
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

    /// Returns the bytes of a frame, from where it was received, up to `reach` past its headers.
    static std::uint32_t ReachedSize(const Batch& batch, unsigned packet, unsigned reach)
    {
        const std::uint32_t size = batch.slots[packet].size;
        if (reach >= size)
            return size;
        // The parser is the device's own, and reads nothing past where it finds the payload.
        OpenNet_PacketInfo info = batch.infos[packet];
        const std::uint32_t headers =
            batch.Layers() != nullptr
                ? batch.Layers()[packet].mPayloadOffset_byte
                : Packet_Parse(reinterpret_cast<const unsigned char*>(batch.base), &info).mPayloadOffset_byte;
        return headers != 0 ? std::min(size, headers + reach) : size;
    }

    void CopyFrames(const Batch& batch, const StageLayout::Segment& segment)
    {
        // An earlier launch may have moved a frame's ends into its room.
        const std::size_t before = segment.editsFrames && mLayout.segments.size() > 2 ? Room : 0;
        const std::uint32_t* const selection = segment.needsSelection ? batch.Selection() : nullptr;
        const unsigned count = selection != nullptr ? batch.selectedQty : batch.count;
        mFrames.clear();
        mUsed = mFramesOffset + FenceLead();
        for (unsigned place = 0; place < count; ++place)
        {
            const unsigned packet = selection != nullptr ? selection[place] : place;
            const FrameSlot& slot = batch.slots[packet];
            if (slot.offset == 0)
                continue;
            if (constexpr unsigned Lead = 8; packet + Lead < batch.count)
            {
                __builtin_prefetch(batch.base + batch.slots[packet + Lead].offset);
                __builtin_prefetch(batch.base + batch.slots[packet + Lead].offset + 64);
            }
            const std::uint32_t size = ReachedSize(batch, packet, segment.payloadReach);
            const auto staged = static_cast<std::uint32_t>(mUsed + (segment.editsFrames ? Room : 0));
            mFrames.emplace_back(packet, staged);
            At<OpenNet_PacketInfo>(mInfosOffset)[packet].mOffset_byte += staged - slot.offset;
            std::memcpy(At<std::byte>(staged - before), batch.base + slot.offset - before, before + size + before);
            mUsed += segment.editsFrames ? Footprint(size) : RoundUp(size, 16);
        }
    }

    /// The bytes that are left free ahead of a fenced frame.
    [[nodiscard]] std::size_t FenceLead() const { return mFences ? 4096 : 0; }

    /// Oclgrind reports any access to memory that is mapped for writing, so this makes it report those around a batch's
    /// only frame. It ignores a mapping's offset, hence the sub-buffers, and takes each to start one byte early.
    void FenceFrame(std::size_t size, const cl::CommandQueue& queue)
    {
        const std::size_t frame = mFrames.front().second;
        for (const auto& [begin, end] : {std::pair(mFramesOffset, frame), std::pair(frame + size, mImageSize)})
        {
            cl_int code = CL_SUCCESS;
            const cl_buffer_region region{begin + 1, end - begin - 1};
            const cl::Buffer fence = mBuffer.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &region, &code);
            Check(code, "marking the memory around a frame");
            mMappedFences.emplace_back(
                fence, queue.enqueueMapBuffer(fence, CL_FALSE, CL_MAP_WRITE, 0, region.size, nullptr, nullptr, &code));
            Check(code, "closing the memory around a frame");
        }
    }

    const StageLayout& mLayout;
    std::size_t mCellsOffset;
    mutable std::mutex mCellsMutex;
    std::vector<std::uint64_t> mCells;
    std::size_t mInfosOffset;
    std::size_t mOriginsOffset = 0;
    std::size_t mFramesOffset = 0;
    std::array<long, OPEN_NET_COLUMN_QTY> mColumns{};
    /// No kernel uses it. It is a mapped buffer because drivers pin those, and so copy them at the speed of the link.
    std::unique_ptr<MappedBuffer> mImage;
    std::size_t mImageSize = 0;
    cl::Buffer mBuffer;
    /// The bytes of the image that this batch takes.
    std::size_t mUsed = 0;
    /// The packets whose frames are in it, each with its offset there.
    std::vector<std::pair<unsigned, std::uint32_t>> mFrames;
    bool mEditsFrames = false;
    bool mFences = false;
    std::vector<std::pair<cl::Buffer, void*>> mMappedFences;
};

}

std::unique_ptr<Workspace> MakeStagedWorkspace(const Arena& arena, const StageLayout& layout)
{
    return std::make_unique<StagedWorkspace>(arena, layout);
}

}
