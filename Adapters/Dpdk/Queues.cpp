#include "Adapters/Dpdk/Queues.h"

#include <poll.h>
#include <rte_ethdev.h>
#include <rte_interrupts.h>

namespace OpenNet::Internal::Dpdk
{

void Queues::Open(Layout layout)
{
    Close();
    mLayout = std::move(layout);
    mSendQty = mLayout.sendQty;
    mOpen = true;
}

void Queues::Close()
{
    mOpen = false;
    mSendQty = 0;
    for (auto* locks : {&mReceiveLocks, &mSendLocks})
        for (QueueLock& queueLock : *locks)
            const std::scoped_lock passed(queueLock.mutex);
}

std::uint64_t Queues::Drain(unsigned most)
{
    const bool wasOpen = mOpen;
    Close();
    std::uint64_t total = 0;
    std::array<rte_mbuf*, Burst> frames;
    for (unsigned queue = 0; wasOpen && queue < mLayout.receiveQty; ++queue)
        for (unsigned freed = 0, count = 1; freed < most && count != 0; freed += count, total += count)
        {
            count = rte_eth_rx_burst(mLayout.port, queue, frames.data(), frames.size());
            rte_pktmbuf_free_bulk(frames.data(), count);
        }
    return total;
}

// Callers also check that the queues are open before they lock. Otherwise a busy thread could starve Close.
std::unique_lock<std::mutex> Queues::Lock(QueueLock& queueLock) const
{
    return mLocking ? std::unique_lock(queueLock.mutex) : std::unique_lock<std::mutex>();
}

unsigned Queues::Receive(Reader& reader, std::span<rte_mbuf*> frames)
{
    if (!mOpen)
        return 0;
    const auto lock = Lock(mReceiveLocks[reader.first]);
    if (!mOpen)
        return 0;
    unsigned count = 0;
    for (unsigned tried = reader.first; count == 0 && tried < mLayout.receiveQty; tried += reader.step)
    {
        const unsigned queue = reader.next < mLayout.receiveQty ? reader.next : reader.first;
        reader.next = queue + reader.step;
        count = rte_eth_rx_burst(mLayout.port, queue, frames.data(), frames.size());
    }
    return count;
}

std::optional<unsigned> Queues::Await(const Reader& reader, std::span<rte_mbuf*> frames)
{
    constexpr int Timeout_ms = 5;
    if (!mOpen)
        return std::nullopt;
    const auto lock = Lock(mReceiveLocks[reader.first]);
    const unsigned queue = reader.first;
    if (!mOpen || queue >= mLayout.pollDescriptors.size() || queue + reader.step < mLayout.receiveQty)
        return std::nullopt;

    const int descriptor = mLayout.pollDescriptors[queue];
    if (pollfd watched{descriptor, POLLIN, 0}; !mLayout.usesInterrupts)
        return poll(&watched, 1, Timeout_ms) == 0 || watched.revents == POLLIN ? std::optional(0U) : std::nullopt;

    if (rte_eth_dev_rx_intr_enable(mLayout.port, queue) != 0)
        return std::nullopt;
    // A frame that arrived before the interrupt was enabled does not raise it, so poll once more.
    const unsigned count = rte_eth_rx_burst(mLayout.port, queue, frames.data(), frames.size());
    if (rte_epoll_event event{}; count == 0)
        rte_epoll_wait(descriptor, &event, 1, Timeout_ms);
    rte_eth_dev_rx_intr_disable(mLayout.port, queue);
    return count;
}

unsigned Queues::Prepare(unsigned queue, std::span<rte_mbuf*> frames) const
{
    const unsigned count = mSendQty;
    return count != 0 ? rte_eth_tx_prepare(mLayout.port, queue % count, frames.data(), frames.size()) : frames.size();
}

std::optional<unsigned> Queues::Send(unsigned queue, std::span<rte_mbuf*> frames)
{
    // A memif peer may have supplied fewer rings than there are queues.
    const unsigned count = mSendQty;
    if (count == 0)
        return std::nullopt;
    queue %= count;
    const auto lock = Lock(mSendLocks[queue]);
    if (mSendQty != count)
        return std::nullopt;
    return rte_eth_tx_burst(mLayout.port, queue, frames.data(), frames.size());
}

}
