#pragma once

#include "Adapters/Dpdk/Pool.h"

#include <mutex>
#include <optional>

namespace OpenNet::Internal::Dpdk
{

constexpr unsigned Burst = 64;

/// The packet threads' way to a port's queues. RxQueue i of n reads queues i, i + n and so on, so none is left unread.
class Queues
{
public:
    struct Layout
    {
        std::uint16_t port = 0;
        unsigned receiveQty = 0;
        unsigned sendQty = 0;
        /// For each receive queue, a descriptor that a frame makes readable. Empty if there are none.
        std::vector<int> pollDescriptors;
        /// The wakers are interrupts, which have to be armed.
        bool usesInterrupts = false;
    };

    /// Where one receive queue stands.
    struct Reader
    {
        unsigned first = 0;
        unsigned step = 1;
        unsigned next = first;
    };

    /// For a port that may be closed while packets move. Each burst then takes its queue's lock.
    void EnableLocking() { mLocking = true; }
    void Open(Layout layout);
    /// Returns once no thread is inside the driver.
    void Close();
    /// Closes, and frees what waits in the receive queues, up to `most` frames of each. Returns how many that was.
    std::uint64_t Drain(unsigned most);

    unsigned Receive(Reader& reader, std::span<rte_mbuf*> frames);
    /// Sleeps until a frame may have come, for a few milliseconds at most. Returns how many frames it has received
    /// instead, or none if this port cannot be waited for.
    std::optional<unsigned> Await(const Reader& reader, std::span<rte_mbuf*> frames);
    /// How many from the front were taken, or none if closed.
    std::optional<unsigned> Send(unsigned queue, std::span<rte_mbuf*> frames);

private:
    struct alignas(64) QueueLock
    {
        std::mutex mutex;
    };

    std::unique_lock<std::mutex> Lock(QueueLock& queueLock) const;

    bool mLocking = false;
    std::atomic<bool> mOpen = false;
    std::atomic<unsigned> mSendQty = 0;
    /// Changes only while closed.
    Layout mLayout;
    std::array<QueueLock, Adapter::MAX_QUEUES> mReceiveLocks;
    std::array<QueueLock, Adapter::MAX_QUEUES> mSendLocks;
};

}
