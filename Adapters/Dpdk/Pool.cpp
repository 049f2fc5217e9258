#include "Adapters/Dpdk/Pool.h"

#include "Adapters/Dpdk/Runtime.h"

#include <fmt/core.h>
#include <rte_errno.h>
#include <rte_mbuf_pool_ops.h>

namespace OpenNet::Internal::Dpdk
{

namespace
{

// net_af_packet puts a VLAN tag back into the headroom.
static_assert(RTE_PKTMBUF_HEADROOM >= Room + 4);

/// A driver may fill a buffer to its end, so the room after a frame is added beyond the size that the driver sees.
constexpr unsigned ElementSize(unsigned frameSize)
{
    return sizeof(rte_mbuf) + RTE_PKTMBUF_HEADROOM + frameSize + Room;
}

std::string NewName()
{
    static std::atomic<unsigned> made = 0;
    return fmt::format("opennet{}", made++);
}

void CheckMade(const rte_mempool* pool)
{
    Check(pool == nullptr ? -std::max(rte_errno, 1) : 0, "make a pool of buffers",
          " Give it more memory with -m, and see that its driver librte_mempool_ring is loaded.");
}

}

std::size_t ArenaBytesFor(std::size_t buffers, unsigned frameSize)
{
    return RoundUp((buffers + 1) * rte_mempool_calc_obj_size(ElementSize(frameSize), 0, nullptr), PageSize());
}

Pool MakePoolIn(const PortMemory& memory, rte_iova_t ioAddress, std::size_t buffers, unsigned frameSize)
{
    Pool pool(rte_mempool_create_empty(NewName().c_str(), buffers, ElementSize(frameSize), CacheSize,
                                       sizeof(rte_pktmbuf_pool_private), SOCKET_ID_ANY, RTE_MEMPOOL_F_NO_IOVA_CONTIG),
              [arena = memory.base](rte_mempool* made) { rte_mempool_free(made); });
    CheckMade(pool.get());
    Check(rte_mempool_set_ops_byname(pool.get(), "ring_mp_mc", nullptr), "find its driver librte_mempool_ring",
          " Load it with -d.");
    rte_pktmbuf_pool_private layout{static_cast<std::uint16_t>(RTE_PKTMBUF_HEADROOM + frameSize), 0, 0};
    rte_pktmbuf_pool_init(pool.get(), &layout);

    auto* start = reinterpret_cast<char*>(memory.At(memory.offset));
    // net_null does not write to its frames, so without this they would expose old heap contents.
    std::fill_n(start, ArenaBytesFor(buffers, frameSize), 0);
    Check(rte_mempool_populate_iova(pool.get(), start, ioAddress, ArenaBytesFor(buffers, frameSize), nullptr, nullptr),
          "put buffers into the arena");
    rte_mempool_obj_iter(pool.get(), rte_pktmbuf_init, nullptr);
    return pool;
}

Pool MakePool(unsigned buffers, unsigned frameSize, unsigned cacheSize)
{
    Pool pool(rte_pktmbuf_pool_create(NewName().c_str(), buffers, cacheSize, 0, RTE_PKTMBUF_HEADROOM + frameSize,
                                      SOCKET_ID_ANY),
              rte_mempool_free);
    CheckMade(pool.get());
    return pool;
}

}
