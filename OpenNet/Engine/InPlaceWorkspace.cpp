#include "OpenNet/Engine/Workspace.h"

namespace OpenNet::Internal
{

namespace
{

/// The packets stay in the arena. The columns that both sides use are in a second shared buffer, and the device has the
/// rest in its own memory. Kernels reach both by their distance from the arena.
class InPlaceWorkspace final : public Workspace
{
public:
    InPlaceWorkspace(const Arena& arena, const StageLayout& layout) : mLayout(layout), mArena(arena.Buffer())
    {
        Device& device = *arena.GetDevice();
        AllocateOnHost(layout, layout.hostOnly);
        if (const std::size_t size = PlaceColumns(layout, layout.shared, layout.capacity, 0, mColumns); size != 0)
            mShared = device.AllocateShared(size);
        for (unsigned column = 0; column < OPEN_NET_COLUMN_QTY; ++column)
            if (layout.shared[column])
                mHostColumns[column] = mShared->Data() + mColumns[column];
        if (layout.UsesDevice())
            SetUpDevice(device);
    }

    const cl::Buffer& Buffer() const override { return mArena; }

    unsigned Present(const Batch& batch, const StageLayout::Segment& segment, std::span<const OpenNet_Batch> rows,
                     const cl::CommandQueue& /*queue*/) override
    {
        const auto offsetOf = [&](const void* array) { return static_cast<const std::byte*>(array) - batch.base; };
        const unsigned firstRow = FirstRow + batch.index * MaxStages + segment.begin;
        for (unsigned i = 0; i < rows.size(); ++i)
        {
            OpenNet_Batch& row = reinterpret_cast<OpenNet_BufferHeader*>(batch.base)->mBatches[firstRow + i] = rows[i];
            row.mInfos = offsetOf(batch.infos);
            row.mOrigins = offsetOf(batch.origins);
            row.mCounters += mScratchDistance;
            std::ranges::copy(mColumns, row.mColumns);
        }
        return firstRow;
    }

    std::vector<std::uint64_t> ReadCounterCells(std::size_t first, std::size_t count) const override
    {
        std::vector<std::uint64_t> cells(count);
        ReadBuffer(mReadQueue, mScratch, first * sizeof(std::uint64_t), count * sizeof(std::uint64_t), cells.data());
        return cells;
    }

private:
    void SetUpDevice(Device& device)
    {
        const std::size_t countersSize =
            std::max(mLayout.counterQty, 1U) * mLayout.cellsPerCounter * sizeof(std::uint64_t);
        mScratch = device.Allocate(PlaceColumns(mLayout, mLayout.deviceOnly, mLayout.capacity, countersSize, mColumns));
        mReadQueue = device.MakeQueue();

        const std::uint64_t arenaAddress = device.AddressOf(mArena);
        mScratchDistance = static_cast<long>(device.AddressOf(mScratch) - arenaAddress);
        const long sharedDistance =
            mShared != nullptr ? static_cast<long>(device.AddressOf(mShared->Buffer()) - arenaAddress) : 0;
        for (unsigned column = 0; column < OPEN_NET_COLUMN_QTY; ++column)
            if (mLayout.shared[column] || mLayout.deviceOnly[column])
                mColumns[column] += mLayout.shared[column] ? sharedDistance : mScratchDistance;
    }

    const StageLayout& mLayout;
    cl::Buffer mArena;
    std::unique_ptr<MappedBuffer> mShared;
    cl::Buffer mScratch;
    long mScratchDistance = 0;
    std::array<long, OPEN_NET_COLUMN_QTY> mColumns{};
    cl::CommandQueue mReadQueue;
};

}

std::unique_ptr<Workspace> MakeInPlaceWorkspace(const Arena& arena, const StageLayout& layout)
{
    return std::make_unique<InPlaceWorkspace>(arena, layout);
}

}
