#pragma once

#include "Adapters/Dpdk/Pool.h"

#include <mutex>
#include <optional>

namespace OpenNet::Internal::Dpdk
{

constexpr unsigned Burst = 64;

/// Gives the packet threads access to a port's queues. Reader i of n reads queues i, i + n and so on, so that every
/// queue is read.
class Queues
{
public:
    struct Layout
    {
        std::uint16_t port = 0;
        unsigned receiveQty = 0;
        unsigned sendQty = 0;
        /// For each receive queue, a file descriptor that becomes readable when a frame arrives. It may be empty.
        std::vector<int> pollDescriptors;
        /// The descriptors are for rte_epoll_wait on RX interrupts, which must be enabled before each wait.
        bool usesInterrupts = false;
    };

    /// One reader's position in its round robin over the queues.
    struct Reader
    {
        unsigned first = 0;
        unsigned step = 1;
        unsigned next = first;
    };

    /// Makes each burst take its queue's lock. A port needs this if it can be closed while packets flow.
    void EnableLocking() { mLocking = true; }
    void Open(Layout layout);
    /// Returns once no thread is inside the driver.
    void Close();
    /// Closes the queues and frees up to `most` waiting frames from each. Returns how many were freed.
    std::uint64_t Drain(unsigned most);

    unsigned Receive(Reader& reader, std::span<rte_mbuf*> frames);
    /// Waits a few milliseconds at most for a frame. Returns how many frames it received meanwhile, which may be 0, or
    /// nullopt if this queue cannot be waited on.
    std::optional<unsigned> Await(const Reader& reader, std::span<rte_mbuf*> frames);
    /// Returns how many of the first frames the driver would accept.
    [[nodiscard]] unsigned Prepare(unsigned queue, std::span<rte_mbuf*> frames) const;
    /// Returns how many of the first frames the driver took, or nullopt if the queues are closed.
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
    /// The layout changes only while the queues are closed.
    Layout mLayout;
    std::array<QueueLock, Adapter::MAX_QUEUES> mReceiveLocks;
    std::array<QueueLock, Adapter::MAX_QUEUES> mSendLocks;
};

}
