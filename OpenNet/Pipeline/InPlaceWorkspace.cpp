#include "OpenNet/Pipeline/Workspace.h"

namespace OpenNet::Internal
{

namespace
{

/// Counters and outputs stay in the device's own memory, which kernels reach by its distance from the arena.
class InPlaceWorkspace final : public Workspace
{
public:
    InPlaceWorkspace(const Arena& arena, const Needs& needs)
        : mArena(arena.Buffer()), mCellQty(needs.counterCells),
          mScratch(arena.GetDevice()->Allocate(mCellQty * sizeof(std::uint64_t) + needs.outputs * sizeof(float))),
          mDistance(static_cast<std::int64_t>(arena.GetDevice()->AddressOf(mScratch) - arena.DeviceAddress())),
          mReadQueue(arena.GetDevice()->MakeQueue())
    {
    }

    const cl::Buffer& Buffer() const override { return mArena; }

    void Present(const Batch& batch, const OpenNet_Batch& given, const cl::CommandQueue& /*queue*/) override
    {
        const auto offsetOf = [&](const void* array) { return static_cast<const std::byte*>(array) - batch.base; };
        OpenNet_Batch& row = reinterpret_cast<OpenNet_BufferHeader*>(batch.base)->mBatches[1 + batch.index] = given;
        row.mInfos = offsetOf(batch.infos);
        row.mOrigins = offsetOf(batch.origins);
        row.mResults = offsetOf(batch.results);
        row.mCounters = mDistance;
        row.mOutputs = mDistance + mCellQty * sizeof(std::uint64_t);
    }

    std::vector<std::uint64_t> ReadCounterCells() const override
    {
        std::vector<std::uint64_t> cells(mCellQty);
        ReadBuffer(mReadQueue, mScratch, 0, mCellQty * sizeof(std::uint64_t), cells.data());
        return cells;
    }

private:
    cl::Buffer mArena;
    std::size_t mCellQty;
    cl::Buffer mScratch;
    std::int64_t mDistance;
    cl::CommandQueue mReadQueue;
};

}

std::unique_ptr<Workspace> MakeInPlaceWorkspace(const Arena& arena, const Workspace::Needs& needs)
{
    return std::make_unique<InPlaceWorkspace>(arena, needs);
}

}
