#pragma once

#include "Adapters/Linux/PacketSocket.h"
#include "Adapters/Linux/ReceiveSocket.h"

namespace OpenNet::Internal::Linux
{

/// Fills batches from one socket. Each frame is received into a small slot of the arena. A longer frame overflows into
/// a large slot, and its start is then copied there too. The receiver reinserts the VLAN tag, and computes any checksum
/// that Linux left to the NIC.
class Receiver final : public RxQueue
{
public:
    static std::size_t MemoryNeeded(const Geometry& geometry);
    Receiver(const Interface& interface, PortMemory memory, const Geometry& geometry);

    void StartReceiving() override;
    bool StopReceiving() noexcept override;
    void EndReceiving() noexcept override;
    bool Receive(Batch& batch, unsigned limit) override;
    void Release(Batch& batch) noexcept override;
    void Idle() override;

    ReceiveSocket receiveSocket;

private:
    static constexpr unsigned Burst = 32;

    /// The free slots of one size, each given by the arena offset at which its frame starts.
    struct Slots
    {
        std::vector<std::uint32_t> free;

        std::uint32_t Take();
    };

    /// The buffers that one message of a recvmmsg call is received into.
    struct MessageBuffers
    {
        OffloadHeader offload;
        std::uint32_t small;
        std::uint32_t large;
        std::array<iovec, 3> parts;
        alignas(cmsghdr) std::array<std::byte, 96> control;
    };

    /// The capacity that remains in a batch.
    struct Budget
    {
        std::size_t bytes;
        unsigned largeFrames;
    };

    void Prepare(unsigned message);
    bool Fetch(unsigned most);
    bool Add(Batch& batch, unsigned message, Budget& budget);
    bool AwaitFrame(int milliseconds) const noexcept;

    const Interface& mInterface;
    const PortMemory mMemory;
    const Geometry mGeometry;
    std::size_t mLargeStart;
    Slots mSmall;
    Slots mLarge;
    std::vector<Offload> mOffloads;

    std::array<MessageBuffers, Burst> mBuffers{};
    std::array<mmsghdr, Burst> mMessages{};
    /// The messages from mNext up to mEnd have been received, but are not yet in a batch.
    unsigned mNext = 0;
    unsigned mEnd = 0;
    std::optional<std::chrono::steady_clock::time_point> mDrainUntil;
};

}
