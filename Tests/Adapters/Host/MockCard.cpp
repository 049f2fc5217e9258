// A function of this program takes the place of DPDK's of the same name, also for the library's calls.
#include "Tests/Adapters/Host/MockCard.h"

#include <dlfcn.h>
#include <rte_errno.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <atomic>
#include <span>
#include <utility>

#define REPLACES extern "C" __attribute__((visibility("default")))
#define DPDKS(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace OpenNet::Test
{

namespace
{

std::atomic<MockCard*> presentCard = nullptr;

/// The mock's state, locked. It is false for any other port.
class MockPort
{
public:
    MockPort() : mCard(presentCard), mLock(mCard->mutex) {}

    explicit MockPort(std::uint16_t id)
    {
        if (std::uint16_t own = 0;
            presentCard != nullptr && rte_eth_dev_get_port_by_name(MockCard::Name, &own) == 0 && own == id)
            *this = MockPort();
    }

    explicit operator bool() const { return mCard != nullptr; }
    MockCard::State* operator->() const { return &mCard->state; }

private:
    MockCard* mCard = nullptr;
    std::unique_lock<std::recursive_mutex> mLock;
};

// As the vector code of Intel's cards does, it rounds the burst down to a multiple of 8, and gives at most 32.
std::uint16_t ReceiveAsCard(void* /*queue*/, rte_mbuf** frames, std::uint16_t wanted)
{
    const MockPort card;
    const auto count = std::min<std::size_t>({wanted & ~7U, 32, card->arrived.size()});
    if (rte_pktmbuf_alloc_bulk(card->pool, frames, count) != 0)
        return 0;
    for (rte_mbuf* frame : std::span(frames, count))
    {
        std::ranges::copy(card->arrived.front(), rte_pktmbuf_append(frame, card->arrived.front().size()));
        card->arrived.pop_front();
    }
    return count;
}

std::uint16_t PrepareAsCard(void* /*queue*/, rte_mbuf** frames, std::uint16_t count)
{
    const auto isRefused = [](rte_mbuf* frame) { return *rte_pktmbuf_mtod(frame, char*) == MockCard::Refused; };
    return std::find_if(frames, frames + count, isRefused) - frames;
}

std::uint16_t SendAsCard(void* /*queue*/, rte_mbuf** frames, std::uint16_t count)
{
    const MockPort card;
    for (rte_mbuf* frame : std::span(frames, count))
    {
        card->isHung |= frame->pkt_len < 17;
        card->sendRing.push_back(frame);
    }
    return count;
}

}

MockCard::MockCard()
{
    state.event = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    presentCard = this;
}

MockCard::~MockCard()
{
    presentCard = nullptr;
    close(state.event);
}

void MockCard::Arrive(const Frames& frames)
{
    const std::scoped_lock lock(mutex);
    state.arrived.insert(state.arrived.end(), frames.begin(), frames.end());
    if (std::exchange(state.isArmed, false))
        state.eventsRaised += eventfd_write(state.event, 1) == 0;
}

MockCard::State MockCard::Read()
{
    const std::scoped_lock lock(mutex);
    return state;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
REPLACES int rte_eth_dev_info_get(std::uint16_t id, rte_eth_dev_info* info)
{
    const int result = DPDKS(rte_eth_dev_info_get)(id, info);
    if (const MockPort card{id})
    {
        info->driver_name = card->driver;
        info->flow_type_rss_offloads = RTE_ETH_RSS_IP;
        info->hash_key_size = 40;
    }
    return result;
}

REPLACES rte_iova_mode rte_eal_iova_mode()
{
    return presentCard != nullptr && !MockPort()->hasIommu ? RTE_IOVA_PA : DPDKS(rte_eal_iova_mode)();
}

REPLACES int rte_dev_dma_map(rte_device* device, void* start, std::uint64_t address, std::size_t size)
{
    if (presentCard == nullptr || MockPort()->mapsOutsideMemory)
        return DPDKS(rte_dev_dma_map)(device, start, address, size);
    rte_errno = ENOTSUP;
    return -1;
}

REPLACES int rte_eth_dev_configure(std::uint16_t id, std::uint16_t receiveQty, std::uint16_t sendQty,
                                   const rte_eth_conf* wanted)
{
    const MockPort card(id);
    if (card && ((!card->takesSymmetricKey && wanted->rx_adv_conf.rss_conf.rss_key != nullptr) ||
                 (!card->takesJumboFrames && wanted->rxmode.mtu > 1500)))
        return -EINVAL;
    if (card)
    {
        card->configuration = *wanted;
        card->mtu = wanted->rxmode.mtu;
    }
    const rte_eth_conf plain{};
    return DPDKS(rte_eth_dev_configure)(id, receiveQty, sendQty, card ? &plain : wanted);
}

REPLACES int rte_eth_dev_get_mtu(std::uint16_t id, std::uint16_t* mtu)
{
    const MockPort card(id);
    *mtu = card ? card->mtu : 0;
    return card ? 0 : DPDKS(rte_eth_dev_get_mtu)(id, mtu);
}

REPLACES int rte_eth_dev_set_mtu(std::uint16_t id, std::uint16_t mtu)
{
    const MockPort card(id);
    if (card)
        card->mtu = mtu;
    return card ? 0 : DPDKS(rte_eth_dev_set_mtu)(id, mtu);
}

REPLACES int rte_eth_rx_queue_setup(std::uint16_t id, std::uint16_t queue, std::uint16_t size, unsigned socket,
                                    const rte_eth_rxconf* settings, rte_mempool* pool)
{
    if (const MockPort card(id); card && queue == 0)
    {
        card->pool = pool;
        card->ringSize = size;
    }
    return DPDKS(rte_eth_rx_queue_setup)(id, queue, size, socket, settings, pool);
}

// With scatter, bnxt fills a second ring of four times the size.
REPLACES int rte_eth_dev_start(std::uint16_t id)
{
    const int result = DPDKS(rte_eth_dev_start)(id);
    const MockPort card(id);
    if (!card)
        return result;
    const bool scatters = (card->configuration.rxmode.offloads & RTE_ETH_RX_OFFLOAD_SCATTER) != 0;
    std::vector<rte_mbuf*> ring(card->ringSize * (card->driver == std::string("net_bnxt") && scatters ? 5 : 1));
    if (rte_pktmbuf_alloc_bulk(card->pool, ring.data(), ring.size()) != 0)
        return -ENOMEM;
    card->receiveRing = ring;
    rte_eth_fp_ops[id].rx_pkt_burst = ReceiveAsCard;
    rte_eth_fp_ops[id].tx_pkt_prepare = PrepareAsCard;
    rte_eth_fp_ops[id].tx_pkt_burst = SendAsCard;
    return result;
}

REPLACES int rte_eth_dev_stop(std::uint16_t id)
{
    if (const MockPort card{id})
    {
        std::ranges::for_each(std::exchange(card->receiveRing, {}), rte_pktmbuf_free);
        std::ranges::for_each(std::exchange(card->sendRing, {}), rte_pktmbuf_free);
    }
    return DPDKS(rte_eth_dev_stop)(id);
}

// The wire takes 100 frames between one reading and the next.
REPLACES int rte_eth_stats_get(std::uint16_t id, rte_eth_stats* statistics)
{
    const MockPort card(id);
    if (!card)
        return DPDKS(rte_eth_stats_get)(id, statistics);
    for (unsigned i = 0; i < 100 && !card->sendRing.empty(); ++i, card->sendRing.pop_front())
    {
        rte_mbuf* const frame = card->sendRing.front();
        card->onWire.emplace_back(rte_pktmbuf_mtod(frame, char*), frame->pkt_len);
        rte_pktmbuf_free(frame);
    }
    *statistics = {};
    statistics->opackets = card->onWire.size();
    return 0;
}

REPLACES int rte_eth_link_get_nowait(std::uint16_t id, rte_eth_link* link)
{
    const int result = DPDKS(rte_eth_link_get_nowait)(id, link);
    if (const MockPort card(id); card && card->negotiationPolls != 0)
    {
        --card->negotiationPolls;
        link->link_status = RTE_ETH_LINK_DOWN;
    }
    return result;
}

REPLACES int rte_eth_promiscuous_enable(std::uint16_t id)
{
    const MockPort card(id);
    return card && !card->isTrusted ? -EAGAIN : DPDKS(rte_eth_promiscuous_enable)(id);
}

REPLACES int rte_eth_allmulticast_enable(std::uint16_t id)
{
    if (const MockPort card{id})
        card->takesAllMulticast = true;
    return DPDKS(rte_eth_allmulticast_enable)(id);
}

REPLACES int rte_eth_dev_rx_intr_ctl_q_get_fd(std::uint16_t id, std::uint16_t queue)
{
    const MockPort card(id);
    return card ? card->event : DPDKS(rte_eth_dev_rx_intr_ctl_q_get_fd)(id, queue);
}

// As for mlx5, DPDK's wait leaves the event unread, and the driver takes it when the interrupt is disabled.
REPLACES int rte_eth_dev_rx_intr_ctl_q(std::uint16_t id, std::uint16_t /*queue*/, int wait, int operation,
                                       void* /*data*/)
{
    const MockPort card(id);
    card->registered.epdata.event = EPOLLIN | EPOLLET;
    return rte_epoll_ctl(wait, operation == RTE_INTR_EVENT_ADD ? EPOLL_CTL_ADD : EPOLL_CTL_DEL, card->event,
                         &card->registered);
}

REPLACES int rte_eth_dev_rx_intr_enable(std::uint16_t id, std::uint16_t /*queue*/)
{
    MockPort(id)->isArmed = true;
    return 0;
}

REPLACES int rte_eth_dev_rx_intr_disable(std::uint16_t id, std::uint16_t /*queue*/)
{
    const MockPort card(id);
    card->isArmed = false;
    eventfd_t count = 0;
    card->eventsTaken += eventfd_read(card->event, &count) == 0;
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

}
