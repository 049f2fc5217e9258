#pragma once

#include "Adapters/Dpdk/Pool.h"

namespace OpenNet::Internal::Dpdk
{

/// Fills batches from a receive queue whose buffers lie in the arena. A frame that came in several buffers is copied
/// into an area that its batch owns, so that the kernel sees it in one piece.
class Receiver
{
public:
    /// A port that reads a `file` must lose no frame for want of buffers.
    static std::size_t MemoryNeeded(const Geometry& geometry, bool file);
    Receiver(PortMemory memory, const Geometry& geometry, bool file, std::uint16_t linkType);

    [[nodiscard]] const Pool& GetPool() const { return mPool; }
    [[nodiscard]] const PortMemory& Memory() const { return mMemory; }

    void Receive(std::uint16_t port, Batch& batch, unsigned limit);
    static void Release(Batch& batch) noexcept;

    /// Frames that have left the port, and found no room in their batch.
    [[nodiscard]] unsigned Held() const { return mEnd - mNext; }

private:
    static constexpr unsigned Burst = 64;
    static std::size_t Buffers(const Geometry& geometry, bool file);

    /// False if the batch has no room for it.
    bool AddLarge(Batch& batch, rte_mbuf* frame, std::size_t& spilled);

    PortMemory mMemory;
    Geometry mGeometry;
    std::uint16_t mLinkType;
    Pool mPool;
    std::size_t mSpillOffset;

    std::array<rte_mbuf*, Burst> mFrames{};
    unsigned mNext = 0;
    unsigned mEnd = 0;
};

}
