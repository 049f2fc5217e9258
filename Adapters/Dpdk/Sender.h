#pragma once

#include "Adapters/Dpdk/Pool.h"

namespace OpenNet::Internal::Dpdk
{

/// Hands frames to a send queue, each in one buffer: the one that it came in if that may be taken, otherwise a copy.
class Sender
{
public:
    /// The ordinary buffers for copies.
    const Pool& GetPool();

    void Send(std::uint16_t port, Delivery& delivery, bool mayTake);

private:
    /// Null if there is no buffer for it.
    rte_mbuf* Copy(std::span<const std::byte> frame);

    Pool mOrdinary;
    Pool mLarge;
};

}
