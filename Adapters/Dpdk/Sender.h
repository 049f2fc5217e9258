#pragma once

#include "Adapters/Dpdk/EthernetDevice.h"

namespace OpenNet::Internal
{
class Segments;
}

namespace OpenNet::Internal::Dpdk
{

/// Sends frames on one queue, each in a single mbuf. It reuses the mbuf in which a frame arrived if it may take
/// ownership, and otherwise copies the frame.
class alignas(64) Sender
{
public:
    Sender(EthernetDevice& device, unsigned queue) : mDevice(device), mQueue(queue) {}

    void Send(Delivery& delivery, bool mayTake);

private:
    /// The outcome of sending a group of frames.
    struct Result
    {
        unsigned sent = 0;
        std::uint64_t bytes = 0;
        /// The queue is full or its link down, so later frames need not be tried.
        bool blocked = false;
    };

    /// Returns null if no buffer of that size is available.
    rte_mbuf* Allocate(std::size_t size);
    /// Sends the frames, and frees any that the port does not take. `bytes` is the sum of their sizes.
    Result Transmit(std::span<rte_mbuf*> frames, std::uint64_t bytes, const Delivery& delivery);
    Result TransmitSegments(const Segments& segments, const Delivery& delivery);

    EthernetDevice& mDevice;
    unsigned mQueue;
    Pool mOrdinary;
    Pool mLarge;
};

}
