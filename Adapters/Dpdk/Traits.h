#pragma once

#include "Adapters/Dpdk/Pool.h"

namespace OpenNet::Internal::Dpdk
{

constexpr unsigned ReceiveDescriptors = 4096;
constexpr unsigned SendDescriptors = 1024;
/// The largest MTU that we configure on a NIC.
constexpr unsigned JumboMtu = 9600;

/// Driver behaviour that DPDK's API does not report. The defaults describe a physical NIC.
struct Traits
{
    /// The driver copies frames with the CPU, so it needs no DMA mapping and frees sent buffers at once.
    bool copies = false;
    /// The number of queues is fixed when the port is probed, and frames arrive on all of them.
    bool fixedQueues = false;
    /// A frame that the driver does not accept has failed, and a retry is useless. It never means a full queue.
    bool sendErrorsAreFinal = false;
    /// The `ierrors` counter counts lost frames, rather than failed attempts to read.
    bool errorsAreFrames = true;
    unsigned maxQueues = Adapter::MAX_QUEUES;
    unsigned maxSendQueues = Adapter::MAX_QUEUES;
    /// Each member of a bond has rings of its own, which all draw on the bond's pools.
    unsigned memberQty = 1;
    unsigned descriptors = ReceiveDescriptors;
    /// The most frames that can wait in a receive queue. They are lost when the port stops.
    unsigned backlog = 4 * ReceiveDescriptors;
    /// The most buffers that a driver which copies holds for one receive queue. The default is a burst of 64 KiB
    /// frames.
    unsigned heldBuffers = 64 * (UINT16_MAX / BufferSize + 2);
    unsigned bufferSize = BufferSize;
    /// A received frame of this size or more is taken to be truncated.
    unsigned truncationSize = UINT32_MAX;
};

}
