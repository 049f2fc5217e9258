#pragma once

#include "Adapters/Dpdk/EthernetDevice.h"

namespace OpenNet::Internal::Dpdk
{

/// Fills batches from receive queues whose buffers lie in the arena. A frame that came in several buffers, or in one
/// from elsewhere, is copied into an area that its batch owns, so that the kernel sees it in one piece. If the port
/// cannot reach the arena, the buffers lie in DPDK's own memory and every frame is copied so.
class alignas(64) Receiver final : public RxQueue
{
public:
    static std::size_t MemoryNeeded(const EthernetDevice& device, const Geometry& geometry);
    Receiver(EthernetDevice& device, unsigned index, PortMemory memory, const Geometry& geometry);

    [[nodiscard]] const Pool& GetPool() const { return mPool; }
    [[nodiscard]] const PortMemory& Memory() const { return mMemory; }
    /// Why every frame is copied, or empty.
    [[nodiscard]] const std::string& Obstacle() const { return mAccess.obstacle; }

    void StartReceiving() override { mStopping = false; }
    bool StopReceiving() noexcept override;
    void EndReceiving() noexcept override;
    bool Receive(Batch& batch, unsigned limit) override;
    void Release(Batch& batch) noexcept override;
    void Idle() override;

private:
    using Clock = std::chrono::steady_clock;

    static std::size_t Buffers(const EthernetDevice& device, const Geometry& geometry);

    /// Returns how many frames have been received from the port but are not yet in a batch.
    [[nodiscard]] unsigned Held() const { return mEnd - mNext; }
    /// Adds held frames without copying them, until one fails the test `inPlace`.
    void AddInPlace(Batch& batch, unsigned limit, const auto& inPlace);
    /// Copies the frame into the batch's spill area and frees it. Returns false if there is no room.
    bool AddCopy(Batch& batch, rte_mbuf* frame, std::size_t& spilled);

    EthernetDevice& mDevice;
    Queues::Reader mReader;
    PortMemory mMemory;
    /// The largest frame that is neither truncated nor over the configured packet size.
    unsigned mLargest;
    ArenaAccess mAccess;
    Pool mPool;
    std::size_t mSpillOffset = 0;
    std::size_t mSpillSize = 0;

    std::array<rte_mbuf*, Burst> mFrames{};
    unsigned mNext = 0;
    unsigned mEnd = 0;
    bool mStopping = false;
    std::optional<Clock::time_point> mIdleSince;
};

}
