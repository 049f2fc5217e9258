#pragma once

#include "OpenNet/Port/Port.h"

#include <rte_mbuf.h>

namespace OpenNet::Internal::Dpdk
{

using Pool = std::shared_ptr<rte_mempool>;

/// The largest frame that fits in a standard mbuf.
constexpr unsigned BufferSize = RTE_MBUF_DEFAULT_DATAROOM;
/// An mbuf stores its buffer's length in 16 bits.
constexpr unsigned LargestBuffer = UINT16_MAX - RTE_PKTMBUF_HEADROOM;
constexpr unsigned CacheSize = RTE_MEMPOOL_CACHE_MAX_SIZE;

/// Returns how many bytes of an arena a pool of that many buffers needs.
std::size_t ArenaBytesFor(std::size_t buffers, unsigned frameSize);
/// Creates a pool at the start of `memory`, which a card sees at `ioAddress`. Each buffer has Room bytes free before
/// and after its frame.
Pool MakePoolIn(const PortMemory& memory, rte_iova_t ioAddress, std::size_t buffers, unsigned frameSize);
/// Creates a pool in DPDK's own memory.
Pool MakePool(unsigned buffers, unsigned frameSize, unsigned cacheSize);

}
