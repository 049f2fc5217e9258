#include "Adapters/Dpdk/DmaMapping.h"

#include "Adapters/Dpdk/Runtime.h"
#include "OpenNet/Core/Error.h"

#include <rte_dev.h>
#include <rte_eal.h>
#include <rte_errno.h>
#include <rte_mbuf.h>
#include <rte_memory.h>
#include <sys/mman.h>

#include <cstring>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// Some builds of DPDK keep no I/O address in a buffer, and so can use only the virtual one.
#if defined(RTE_IOVA_IN_MBUF)
constexpr bool BuffersHaveIoAddresses = RTE_IOVA_IN_MBUF;
#else
constexpr bool BuffersHaveIoAddresses = RTE_IOVA_AS_PA;
#endif

/// Reserves addresses that the narrowest IOMMU, of 39 bits, can translate. DPDK's own I/O addresses are its virtual
/// ones, so they cannot collide with a range that is taken in this process. Returns null if none is free.
std::shared_ptr<void> ReserveLowAddresses(std::size_t size)
{
    constexpr std::uintptr_t Limit = std::uintptr_t{1} << 39;
    const std::uintptr_t step = RoundUp(size, std::size_t{1} << 30);
    for (std::uintptr_t start = Limit - step; start > step; start -= step)
        if (void* const taken = mmap(reinterpret_cast<void*>(start), size, PROT_NONE,
                                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
            taken != MAP_FAILED)
            return {taken, [size](void* reserved) { munmap(reserved, size); }};
    return nullptr;
}

}

// The order is that of DPDK's guide, "Support for Externally Allocated Memory": register, map, unmap, unregister.
DmaMapping::DmaMapping(rte_device* device, PortMemory memory) : mDevice(device), mMemory(std::move(memory))
{
    if (rte_extmem_register(Start(), mMemory.size, nullptr, 0, PageSize()) != 0)
        throw Error(STATUS_ADAPTER_ERROR, "DPDK can register no more memory, so fewer queues would help");
    int error = Map();
    if (error == EINVAL && BuffersHaveIoAddresses)
    {
        mLowAddresses = ReserveLowAddresses(mMemory.size);
        error = Map();
    }
    DiscardLog();
    if (error == 0)
        return;
    rte_extmem_unregister(Start(), mMemory.size);
    if (error == ENOTSUP)
        throw Error(STATUS_ADAPTER_ERROR, "its driver cannot map memory from outside DPDK");
    if (error == ENOMEM)
        throw Error(STATUS_ADAPTER_ERROR, "the arena is over the limit on locked memory (ulimit -l)");
    throw Error(STATUS_ADAPTER_ERROR, "the arena could not be mapped for it ({})", std::strerror(error));
}

DmaMapping::~DmaMapping()
{
    rte_dev_dma_unmap(mDevice, Start(), IoAddress(), mMemory.size);
    rte_extmem_unregister(Start(), mMemory.size);
}

std::uint64_t DmaMapping::IoAddress() const
{
    return reinterpret_cast<std::uintptr_t>(mLowAddresses != nullptr ? mLowAddresses.get() : Start());
}

// Where VFIO has refused, DPDK leaves the cause in errno alone.
int DmaMapping::Map() const
{
    errno = rte_errno = 0;
    if (rte_dev_dma_map(mDevice, Start(), IoAddress(), mMemory.size) == 0)
        return 0;
    return rte_errno != 0 ? rte_errno : errno != 0 ? errno : EINVAL;
}

}
