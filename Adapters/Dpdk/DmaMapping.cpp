#include "Adapters/Dpdk/DmaMapping.h"

#include "Adapters/Dpdk/Runtime.h"
#include "OpenNet/Core/Error.h"

#include <rte_dev.h>
#include <rte_eal.h>
#include <rte_errno.h>
#include <rte_memory.h>

namespace OpenNet::Internal::Dpdk
{

// The order is that of DPDK's guide, "Support for Externally Allocated Memory": register, map, unmap, unregister.
DmaMapping::DmaMapping(rte_device* device, PortMemory memory, const std::string& portName)
    : mDevice(device), mMemory(std::move(memory))
{
    if (rte_eal_iova_mode() != RTE_IOVA_VA)
        throw Error(STATUS_ADAPTER_ERROR,
                    "{} can reach the arena only through an IOMMU. Turn that on, bind the port to vfio-pci, and do not "
                    "ask for --iova-mode=pa.",
                    portName);
    void* start = mMemory.At(mMemory.offset);
    Check(rte_extmem_register(start, mMemory.size, nullptr, 0, 4096) == 0 ? 0 : -std::max(rte_errno, 1),
          "register the arena of " + portName, " Use fewer queues.");
    if (rte_dev_dma_map(mDevice, start, reinterpret_cast<std::uint64_t>(start), mMemory.size) == 0)
        return;
    const int error = std::max(rte_errno, 1);
    rte_extmem_unregister(start, mMemory.size);
    Check(-error, "map the arena for " + portName, " Raise the limit on locked memory (ulimit -l).");
}

DmaMapping::~DmaMapping()
{
    void* start = mMemory.At(mMemory.offset);
    rte_dev_dma_unmap(mDevice, start, reinterpret_cast<std::uint64_t>(start), mMemory.size);
    rte_extmem_unregister(start, mMemory.size);
}

}
