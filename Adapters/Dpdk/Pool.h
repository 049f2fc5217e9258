#pragma once

#include "OpenNet/Port/Port.h"

#include <rte_mbuf.h>

namespace OpenNet::Internal::Dpdk
{

using Pool = std::shared_ptr<rte_mempool>;

/// The most that one ordinary buffer holds.
constexpr unsigned BufferSize = RTE_MBUF_DEFAULT_DATAROOM;
/// A buffer's length has 16 bits.
constexpr unsigned LargestBuffer = UINT16_MAX - RTE_PKTMBUF_HEADROOM;
constexpr unsigned CacheSize = RTE_MEMPOOL_CACHE_MAX_SIZE;

/// The bytes of an arena that hold at least that many buffers.
std::size_t ArenaBytesFor(std::size_t buffers, unsigned frameSize);
/// Buffers that fill the start of `memory`, each with a frame's room on both sides.
Pool MakePoolIn(const PortMemory& memory, std::size_t buffers, unsigned frameSize);
/// In DPDK's own memory.
Pool MakePool(unsigned buffers, unsigned frameSize, unsigned cacheSize);

}
