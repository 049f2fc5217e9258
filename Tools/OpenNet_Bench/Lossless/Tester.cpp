#include "Tools/OpenNet_Bench/Lossless/Tester.h"

#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Row.h"

#include <fmt/core.h>
#include <rte_ethdev.h>

namespace OpenNet::Bench
{

namespace
{

constexpr const char* TesterName = "net_memif_tester";
constexpr unsigned Burst = 32;

void CheckDpdk(int code)
{
    if (code < 0)
        throw std::runtime_error(fmt::format("DPDK failed to set the tester up: {}.", rte_strerror(-code)));
}

/// With an lcore's number, which gives the thread a cache in the pool.
auto OnLcore(unsigned core, auto work)
{
    return OnCore(core, [=] {
        rte_thread_register();
        const auto result = work();
        rte_thread_unregister();
        return result;
    });
}

}

Tester::Tester(std::string socket)
    : mSocket(std::move(socket)),
      mPool(rte_pktmbuf_pool_create("tester", 16383, 256, 0, RTE_MBUF_DEFAULT_BUF_SIZE, SOCKET_ID_ANY),
            rte_mempool_free)
{
    CheckDpdk(mPool == nullptr ? -rte_errno : 0);
    CheckDpdk(rte_dev_probe(fmt::format("{},role=server,socket={},socket-abstract=no", TesterName, mSocket).c_str()));
    CheckDpdk(rte_eth_dev_get_port_by_name(TesterName, &mPort));
    const rte_eth_conf config{};
    CheckDpdk(rte_eth_dev_configure(mPort, 1, 1, &config));
    CheckDpdk(rte_eth_rx_queue_setup(mPort, 0, 0, SOCKET_ID_ANY, nullptr, mPool.get()));
    CheckDpdk(rte_eth_tx_queue_setup(mPort, 0, 0, SOCKET_ID_ANY, nullptr));
    CheckDpdk(rte_eth_dev_start(mPort));
}

Tester::~Tester()
{
    rte_eth_dev_stop(mPort);
    rte_eal_hotplug_remove("vdev", TesterName);
}

// The driver's largest rings, of 2^14 frames.
std::string Tester::Client() const
{
    return fmt::format("net_memif0,role=client,socket={},socket-abstract=no,rsize=14,bsize=128", mSocket);
}

bool Tester::IsLinked() const
{
    rte_eth_link link{};
    return rte_eth_link_get_nowait(mPort, &link) == 0 && link.link_status == RTE_ETH_LINK_UP;
}

Tester::Trial Tester::Run(double packetsPerSecond, double seconds)
{
    const std::vector<unsigned> cores = UsableCores();
    auto receiver = OnLcore(cores[cores.size() > 2 ? 1 : 0], [&] {
        constexpr double Straggling = 0.1;
        const Stopwatch watch;
        std::uint64_t swapped = 0;
        for (double last = seconds; watch.Seconds() < last + Straggling;)
            if (Receive(swapped))
                last = std::max(last, watch.Seconds());
        return swapped;
    });
    const std::uint64_t sent = OnLcore(cores[0], [&] { return Send(packetsPerSecond, seconds); }).get();
    const std::uint64_t returned = receiver.get();
    if (returned > sent)
        throw std::runtime_error(fmt::format("Wrong result: {} frames came back, of {}.", returned, sent));
    return {sent / seconds, returned, sent - returned};
}

std::uint64_t Tester::Send(double packetsPerSecond, double seconds)
{
    std::array<rte_mbuf*, Burst> burst{};
    std::uint64_t sent = 0;
    const Stopwatch watch;
    for (double now = 0; now < seconds; now = watch.Seconds())
    {
        if (sent > now * packetsPerSecond || rte_pktmbuf_alloc_bulk(mPool.get(), burst.data(), Burst) != 0)
            continue;
        for (rte_mbuf* buffer : burst)
            std::ranges::copy(mFrame, rte_pktmbuf_append(buffer, mFrame.size()));
        const unsigned taken = rte_eth_tx_burst(mPort, 0, burst.data(), Burst);
        rte_pktmbuf_free_bulk(burst.data() + taken, Burst - taken);
        sent += Burst;
    }
    return sent;
}

bool Tester::Receive(std::uint64_t& swapped)
{
    std::array<rte_mbuf*, 8 * Burst> burst;
    const unsigned count = rte_eth_rx_burst(mPort, 0, burst.data(), burst.size());
    for (const rte_mbuf* buffer : std::span(burst).first(count))
        swapped += IsSwapOf(mFrame, {rte_pktmbuf_mtod(buffer, const std::uint8_t*), buffer->data_len});
    rte_pktmbuf_free_bulk(burst.data(), count);
    return count != 0;
}

}
