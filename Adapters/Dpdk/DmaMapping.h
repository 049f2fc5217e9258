#pragma once

#include "OpenNet/Port/Port.h"

struct rte_device;

namespace OpenNet::Internal::Dpdk
{

/// Maps part of an arena for DMA by a device.
class DmaMapping
{
public:
    /// Throws an Error whose message is a clause, which says why the device cannot reach the memory.
    DmaMapping(rte_device* device, PortMemory memory);
    DmaMapping(const DmaMapping&) = delete;
    DmaMapping& operator=(const DmaMapping&) = delete;
    ~DmaMapping();

    /// The address at which the device sees the memory's start.
    [[nodiscard]] std::uint64_t IoAddress() const;

private:
    [[nodiscard]] void* Start() const { return mMemory.At(mMemory.offset); }
    /// Returns 0, or an errno.
    [[nodiscard]] int Map() const;

    rte_device* mDevice;
    PortMemory mMemory;
    /// Null unless the IOMMU is too narrow for the memory's own addresses.
    std::shared_ptr<void> mLowAddresses;
};

}
