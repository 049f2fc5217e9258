#pragma once

#include "OpenNet/Device/Device.h"
#include "OpenNet/Pipeline/Port.h"

namespace OpenNet::Internal
{

/// Follows the last frame, so that no length field of a hostile packet leads a kernel's reads outside.
constexpr std::size_t GuardSize = 128 << 10;

/// The memory that one adapter receives into: the table of launches, each batch's arrays, then the port's frames.
/// The device reads it in place, unless it is staged.
class Arena
{
public:
    Arena(std::shared_ptr<Device> device, bool staged, const Geometry& geometry, std::size_t portBytes);

    [[nodiscard]] const std::shared_ptr<Device>& GetDevice() const { return mDevice; }
    [[nodiscard]] const Geometry& GetGeometry() const { return mGeometry; }
    [[nodiscard]] bool IsStaged() const { return mBuffer() == nullptr; }
    [[nodiscard]] const PortMemory& Memory() const { return mMemory; }
    [[nodiscard]] Batch& GetBatch(std::size_t index) { return mBatches[index]; }

    /// Only if not staged.
    [[nodiscard]] const cl::Buffer& Buffer() const { return mBuffer; }
    [[nodiscard]] std::uint64_t DeviceAddress() const { return mDeviceAddress; }

private:
    std::shared_ptr<Device> mDevice;
    Geometry mGeometry;
    PortMemory mMemory;
    cl::Buffer mBuffer;
    std::uint64_t mDeviceAddress = 0;
    std::vector<FrameSlot> mSlots;
    std::vector<Batch> mBatches;
};

/// Zeroed, aligned to a page, and not resident until it is used.
std::shared_ptr<std::byte> AllocatePages(std::size_t size);

}
