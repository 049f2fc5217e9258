#pragma once

#include "Adapters/Dpdk/EthernetDevice.h"

namespace OpenNet::Internal
{
class Segments;
}

namespace OpenNet::Internal::Dpdk
{

/// Hands frames to a send queue, each in one buffer: the one that it came in if that may be taken, otherwise a copy.
class alignas(64) Sender
{
public:
    Sender(EthernetDevice& device, unsigned queue) : mDevice(device), mQueue(queue) {}

    void Send(Delivery& delivery, bool mayTake);

private:
    /// What has become of some frames.
    struct Result
    {
        unsigned sent = 0;
        std::uint64_t bytes = 0;
        /// The queue is full or its link down, so later frames need not be tried.
        bool blocked = false;
    };

    /// Null if there is no buffer for it.
    rte_mbuf* Allocate(std::size_t size);
    /// Gives all frames to the port, or frees them. `bytes` is the sum of their sizes.
    Result Transmit(std::span<rte_mbuf*> frames, std::uint64_t bytes, const Delivery& delivery);
    Result TransmitSegments(const Segments& segments, const Delivery& delivery);

    EthernetDevice& mDevice;
    unsigned mQueue;
    Pool mOrdinary;
    Pool mLarge;
};

}
