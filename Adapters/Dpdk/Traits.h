#pragma once

#include "Adapters/Dpdk/Pool.h"

namespace OpenNet::Internal::Dpdk
{

constexpr unsigned ReceiveDescriptors = 4096;
constexpr unsigned SendDescriptors = 1024;
/// The most that is asked of a card.
constexpr unsigned JumboMtu = 9600;

/// What a driver does, where DPDK has no way to ask. The defaults are a card's.
struct Traits
{
    /// It copies frames with the CPU, so it reaches any memory, and keeps no buffer that it was given to send.
    bool copies = false;
    /// It has as many queues as it was plugged in with, and frames come on all of them.
    bool fixedQueues = false;
    bool interrupts = true;
    /// It refuses a frame because that has failed, never for want of room.
    bool sendErrorsAreFinal = false;
    /// Its receive errors are frames, not failed attempts to read.
    bool errorsAreFrames = true;
    unsigned maxQueues = Adapter::MAX_QUEUES;
    unsigned descriptors = ReceiveDescriptors;
    /// The most frames that can wait in a receive queue, to be lost when it stops.
    unsigned backlog = 4 * ReceiveDescriptors;
    unsigned bufferSize = BufferSize;
    /// A frame of this size or more has been cut.
    unsigned truncationSize = UINT32_MAX;
};

}
