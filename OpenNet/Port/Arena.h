#pragma once

#include "OpenNet/Device/Device.h"
#include "OpenNet/Port/Port.h"

namespace OpenNet::Internal
{

/// Follows the last frame, so that no length field of a hostile packet leads a kernel's reads outside.
constexpr std::size_t GuardSize = 128 << 10;

/// The row of a table of launches that never has packets. It serves the launches that only make a driver compile.
constexpr unsigned EmptyRow = 1;
constexpr unsigned FirstRow = 2;

/// The bytes of an OpenNet_BufferHeader whose table has that many rows from FirstRow on.
constexpr std::size_t TableSize(std::size_t rowQty)
{
    return sizeof(OpenNet_BufferHeader) + (FirstRow + rowQty) * sizeof(OpenNet_Batch);
}

/// The memory that one queue receives into: the table of launches, with MaxStages rows for each batch, then each
/// batch's arrays, then the port's frames. The device reads it in place, unless it is staged.
class Arena
{
public:
    Arena(std::shared_ptr<Device> device, bool staged, const Geometry& geometry, std::size_t portBytes);

    [[nodiscard]] const std::shared_ptr<Device>& GetDevice() const { return mDevice; }
    [[nodiscard]] const Geometry& GetGeometry() const { return mGeometry; }
    [[nodiscard]] bool IsStaged() const { return mBuffer() == nullptr; }
    [[nodiscard]] const PortMemory& Memory() const { return mMemory; }
    [[nodiscard]] Batch& GetBatch(std::size_t index) { return mBatches[index]; }

    /// Null if the arena is staged.
    [[nodiscard]] const cl::Buffer& Buffer() const { return mBuffer; }

private:
    std::shared_ptr<Device> mDevice;
    Geometry mGeometry;
    PortMemory mMemory;
    cl::Buffer mBuffer;
    std::vector<FrameSlot> mSlots;
    std::vector<Batch> mBatches;
};

/// Zeroed, aligned to a page, and not resident until it is used.
std::shared_ptr<std::byte> AllocatePages(std::size_t size);
/// The same for a table that is read at random, and may never be filled.
std::shared_ptr<std::byte> AllocateTable(std::size_t size);

}
