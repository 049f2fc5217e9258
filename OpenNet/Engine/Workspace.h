#pragma once

#include "OpenNet/Engine/StageLayout.h"

namespace OpenNet::Internal
{

/// Where one lane's kernels find a batch, and where its columns and device counters live.
class Workspace
{
public:
    virtual ~Workspace() = default;

    /// The kernels' first argument.
    [[nodiscard]] virtual const cl::Buffer& Buffer() const = 0;
    /// The host's side of the columns, for Batch::columns.
    [[nodiscard]] const std::array<void*, OPEN_NET_COLUMN_QTY>& HostColumns() const { return mHostColumns; }

    /// Makes the batch visible to what is enqueued next. `rows` belong to the segment's stages, and are
    /// whole but for their offsets. Returns the index that the first of them has in the table.
    virtual unsigned Present(const Batch& batch, const StageLayout::Segment& segment,
                             std::span<const OpenNet_Batch> rows, const cl::CommandQueue& queue) = 0;
    /// Enqueues whatever brings the results back. If there is any such command, `last` becomes its event.
    virtual void Fetch(const cl::CommandQueue& /*queue*/, cl::Event& /*last*/) {}
    /// Puts the results into the batch, once that has ended.
    virtual void Collect(Batch& /*batch*/) {}

    /// Safe from any thread.
    [[nodiscard]] virtual std::vector<std::uint64_t> ReadCounterCells(std::size_t first, std::size_t count) const = 0;

protected:
    /// Gives those columns plain memory of the host's.
    void AllocateOnHost(const StageLayout& layout, Columns which)
    {
        for (unsigned column = 0; column < OPEN_NET_COLUMN_QTY; ++column)
            if (which[column])
                mHostColumns[column] =
                    mHostMemory.emplace_back(AllocatePages(layout.capacity * layout.EntrySize(column))).get();
    }

    std::array<void*, OPEN_NET_COLUMN_QTY> mHostColumns{};

private:
    std::vector<std::shared_ptr<std::byte>> mHostMemory;
};

/// Lays some columns out for `packetQty` packets, from `offset` on, and returns where they end.
inline std::size_t PlaceColumns(const StageLayout& layout, Columns which, std::size_t packetQty, std::size_t offset,
                                std::span<long, OPEN_NET_COLUMN_QTY> offsets)
{
    for (unsigned column = 0; column < OPEN_NET_COLUMN_QTY; ++column)
        if (which[column])
        {
            offsets[column] = static_cast<long>(RoundUp(offset, 128));
            offset = offsets[column] + packetQty * layout.EntrySize(column);
        }
    return RoundUp(offset, 128);
}

/// The layout must outlive the workspace.
std::unique_ptr<Workspace> MakeInPlaceWorkspace(const Arena& arena, const StageLayout& layout);
/// Copies each batch to the device and back, using nothing that OpenCL does not promise.
std::unique_ptr<Workspace> MakeStagedWorkspace(const Arena& arena, const StageLayout& layout);

}
