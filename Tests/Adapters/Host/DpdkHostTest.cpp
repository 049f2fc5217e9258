// A host that has started DPDK, and so can see what the adapter does to it.
#include "Tests/Adapters/Gateway.h"
#include "Tests/Adapters/Host/HostRuntime.h"
#include "Tests/Support/Network.h"

#include <fmt/core.h>
#include <rte_ethdev.h>
#include <rte_malloc.h>

#include <malloc.h>

#include <span>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

cpu_set_t CoresOf(pid_t thread)
{
    cpu_set_t cores;
    sched_getaffinity(thread, sizeof(cores), &cores);
    return cores;
}

const cpu_set_t AllCores = CoresOf(0);

std::uint16_t IdOf(const char* name)
{
    std::uint16_t id = 0;
    BOOST_REQUIRE(rte_eth_dev_get_port_by_name(name, &id) == 0);
    return id;
}

rte_eth_conf ConfigurationOf(const char* name)
{
    rte_eth_conf configuration{};
    BOOST_REQUIRE(rte_eth_dev_conf_get(IdOf(name), &configuration) == 0);
    return configuration;
}

std::vector<rte_mempool*> Pools()
{
    std::vector<rte_mempool*> pools;
    rte_mempool_walk([](rte_mempool* pool, void* all) { static_cast<decltype(pools)*>(all)->push_back(pool); }, &pools);
    return pools;
}

unsigned BuffersInUse()
{
    unsigned count = 0;
    for (const rte_mempool* pool : Pools())
        count += rte_mempool_in_use_count(pool);
    return count;
}

/// The pools whose buffers all lie in registered outside memory, and go by their virtual addresses.
unsigned MappedPools()
{
    return std::ranges::count_if(Pools(), [](rte_mempool* pool) {
        bool mapped = true;
        const auto check = [](rte_mempool*, void* all, void* object, unsigned) {
            const auto& buffer = *static_cast<rte_mbuf*>(object);
            const rte_memseg_list* list =
                rte_mem_virt2memseg_list(static_cast<char*>(buffer.buf_addr) + buffer.buf_len);
            *static_cast<bool*>(all) &= list != nullptr && list->external != 0 &&
                                        rte_mem_virt2memseg_list(&buffer) == list &&
                                        buffer.buf_iova == reinterpret_cast<rte_iova_t>(buffer.buf_addr);
        };
        rte_mempool_obj_iter(pool, check, &mapped);
        return mapped;
    });
}

int RegisteredAreas()
{
    int count = 0;
    rte_memseg_list_walk(
        [](const rte_memseg_list* list, void* total) {
            *static_cast<int*>(total) += list->external != 0;
            return 0;
        },
        &count);
    return count;
}

std::size_t Entries(const char* folder)
{
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

std::uint32_t Toeplitz(const std::uint8_t* key, const std::string& input)
{
    std::uint32_t hash = 0;
    for (std::size_t bit = 0; bit < 8 * input.size(); ++bit)
        for (std::size_t i = 0; i < 32 && (input[bit / 8] & 0x80 >> bit % 8) != 0; ++i)
            hash ^= (key[(bit + i) / 8] >> (7 - (bit + i) % 8) & 1U) << (31 - i);
    return hash;
}

}

BOOST_FIXTURE_TEST_SUITE(DpdkHost, HostRuntime)

BOOST_AUTO_TEST_CASE(PacketThreadsLeaveTheHostsCoreUnlessTheyAreGivenOne)
{
    const cpu_set_t pinned = CoresOf(0);
    BOOST_REQUIRE(CPU_COUNT(&pinned) == 1);
    Gateway gateway("net_null0,no-rx=1", 2);
    Adapter::Config config{};
    config.mCoreQty = 1;
    config.mCores[0] = sched_getcpu();
    REQUIRE_OK(gateway.host.SetConfig(config));
    gateway.Start();

    BOOST_TEST(Eventually([&] {
        unsigned free = 0;
        unsigned kept = 0;
        for (const auto& task : std::filesystem::directory_iterator("/proc/self/task"))
            if (ReadFile(task.path() / "comm") == "opennet-packets\n")
            {
                const cpu_set_t cores = CoresOf(std::stoi(task.path().filename()));
                free += CPU_EQUAL(&cores, &AllCores);
                kept += CPU_EQUAL(&cores, &pinned);
            }
        return CPU_COUNT(&AllCores) == 1 ? kept == 3 : free == 2 && kept == 1;
    }));
    const cpu_set_t after = CoresOf(0);
    BOOST_TEST(CPU_EQUAL(&after, &pinned));
}

BOOST_AUTO_TEST_CASE(TheHostsPortIsBorrowedAndHandedBack)
{
    {
        Gateway gateway("net_null9", 2);
        REQUIRE_OK(gateway.rig.system->SetConfig({262144, 1000, {}}));
        gateway.rig.Drain();
        BOOST_TEST((gateway.Receive(1000) == Frames(1000, std::string(100, 0))));
    }

    // Its queue must not point into the arena that has gone.
    const std::uint16_t id = IdOf("net_null9");
    BOOST_REQUIRE(rte_eth_dev_start(id) == 0);
    rte_mbuf* frame = nullptr;
    BOOST_REQUIRE(rte_eth_rx_burst(id, 0, &frame, 1) == 1);
    BOOST_TEST(rte_mem_virt2memseg_list(frame) != nullptr);
    rte_pktmbuf_free(frame);

    Gateway gateway("net_null9");
    CHECK_STATUS(gateway.rig.system->Start(), STATUS_ADAPTER_ERROR, "stop it first");
    BOOST_REQUIRE(rte_eth_dev_stop(id) == 0);
    REQUIRE_OK(gateway.rig.system->SetConfig({262144, 10, {}}));
    gateway.rig.Drain();
    BOOST_TEST(gateway.Receive(10).size() == 10U);
}

// net_ring passes buffers from thread to thread through a ring, whose order ThreadSanitizer cannot see.
#ifdef __SANITIZE_THREAD__
BOOST_TEST_DECORATOR(*Needs("false"))
#endif
// net_ring is none of the drivers that the adapter knows, so it is treated as a card. It receives what it sends.
BOOST_AUTO_TEST_CASE(ACardHasEveryQueuesArenaMappedAndAJumboMtu)
{
    {
        Gateway gateway("net_ring0");
        REQUIRE_OK(gateway.rig.system->SetConfig({20000, 0, {}}));
        for (const unsigned queues : {3, 1})
        {
            gateway.SetQueues(queues);
            gateway.Start();
            BOOST_TEST(MappedPools() == queues);
            BOOST_TEST(RegisteredAreas() == static_cast<int>(queues));
            BOOST_TEST(ConfigurationOf("net_ring0").rxmode.mq_mode == RTE_ETH_MQ_RX_NONE);

            Frames frames = NumberedFrames(3000);
            frames.insert(frames.begin() + 100, {FrameOfSize(9614), FrameOfSize(9615), FrameOfSize(2049)});
            gateway.Send(frames);
            frames.erase(frames.begin() + 101);
            BOOST_TEST((gateway.Receive(frames.size()) == frames));
            gateway.Stop();
        }
        BOOST_TEST(Count(gateway.port, "tx_dropped_too_large") == 2U);
        BOOST_TEST(BuffersInUse() == 0U);
    }
    BOOST_TEST(RegisteredAreas() == 0);
}

BOOST_AUTO_TEST_CASE(ABondHasBuffersForTheRingsOfEveryMember)
{
    const char* const key = RTE_VER_YEAR > 22 ? "member" : "slave";
    Gateway gateway(fmt::format("net_bonding0,mode=0,{0}=net_null1,{0}=net_null2,{0}=net_null3", key));
    REQUIRE_OK(gateway.rig.system->SetConfig({262144, 1, {}}));
    const std::vector<rte_mempool*> others = Pools();
    gateway.rig.Drain();
    REQUIRE_OK(gateway.port.Packet_Send(FrameOfSize(100).data(), 100));
    const std::vector<rte_mempool*> pools = Pools();
    BOOST_REQUIRE(pools.size() == others.size() + 2);
    BOOST_TEST(pools.end()[-2]->size > 3 * 4096U);
    BOOST_TEST(pools.back()->size > 3 * 1024U);
}

// Only one such frame fits into a batch, so a stop finds the rest of a burst held.
BOOST_AUTO_TEST_CASE(FramesHeldAtAStopAreReceivedOrCounted)
{
    Gateway gateway("net_ring0");
    REQUIRE_OK(gateway.rig.system->SetConfig({9000, 0, {}}));
    gateway.Start();
    gateway.Stop();
    const std::string frame = FrameOfSize(9000);
    for (unsigned i = 0; i < 50; ++i)
        REQUIRE_OK(gateway.port.Packet_Send(frame.data(), frame.size()));
    REQUIRE_OK(gateway.rig.system->SetConfig({9000, 1, {}}));
    gateway.rig.Drain();
    BOOST_TEST(Count(gateway.port, "rx_packets") == 1U);

    REQUIRE_OK(gateway.rig.system->SetConfig({9000, 0, {}}));
    for (unsigned run = 0; run < 200; ++run)
    {
        gateway.Start();
        gateway.Stop();
        for (unsigned i = 0; i < 4; ++i)
            REQUIRE_OK(gateway.port.Packet_Send(frame.data(), frame.size()));
    }
    gateway.SetQueues(2);
    gateway.Start();
    gateway.Stop();
    BOOST_TEST(Count(gateway.port, "rx_packets") + Count(gateway.port, "rx_missed") == 850U);
    BOOST_TEST(BuffersInUse() == 0U);
}

BOOST_AUTO_TEST_CASE(FlowsAreSpreadSymmetricallyWhereThePortCan, *NeedsNamespaces() * Needs("test -w /dev/net/tun"))
{
    const Namespace inside;
    const Namespace::Visit visit(inside);
    Gateway gateway("net_tap0,iface=eth0");
    gateway.Start();
    BOOST_TEST(ConfigurationOf("net_tap0").rxmode.mq_mode == RTE_ETH_MQ_RX_NONE);
    gateway.Stop();
    gateway.SetQueues(2);
    gateway.Start();

    const rte_eth_conf configuration = ConfigurationOf("net_tap0");
    BOOST_TEST(configuration.rxmode.mq_mode == RTE_ETH_MQ_RX_RSS);
    BOOST_REQUIRE(configuration.rx_adv_conf.rss_conf.rss_key_len == 40);
    const auto hash = [&](const char* flow) { return Toeplitz(configuration.rx_adv_conf.rss_conf.rss_key, Hex(flow)); };
    BOOST_TEST(hash("c0000201 c6336402 04d2 0050") == hash("c6336402 c0000201 0050 04d2"));
    BOOST_TEST(hash("c0000201 c6336402 04d2 0050") != hash("c0000201 c6336402 04d3 0050"));
}

BOOST_AUTO_TEST_CASE(StartsAndStopsLeakNothing, *NeedsNamespaces() * Needs("test -w /dev/net/tun"))
{
    const Namespace inside;
    inside.Do("ip link add near up type veth peer name far; ip link set far up");
    const Namespace::Visit visit(inside);
    const std::size_t poolsBefore = Pools().size();
    {
        // The null port's frames go to each of the others.
        Kernel_Forward spread;
        Kernel_Forward back;
        Rig rig;
        const std::string socket = ",socket=" + rig.folder / "memif";
        std::vector<Adapter*> ports;
        for (const std::string& arguments :
             std::vector<std::string>{"net_null0", "net_memif0,role=server" + socket, "net_memif1" + socket, "net_tap0",
                                      "net_af_packet0,iface=near"})
            ports.push_back(&rig.Add("dpdk:" + arguments));
        REQUIRE_OK(back.AddDestination(ports[0]));
        for (Adapter* port : std::span(ports).subspan(1))
            REQUIRE_OK(spread.AddDestination(port));
        for (Adapter* port : ports)
            REQUIRE_OK(port->SetInputFilter(port == ports[0] ? &spread : &back));
        REQUIRE_OK(rig.system->SetConfig({262144, 500, {}}));

        const auto run = [&](unsigned queues, unsigned times) {
            rig.config.mQueueQty = queues;
            // A larger batch of the null port's would use up the run's packets at once.
            rig.config.mBatchSize = 256;
            for (Adapter* port : ports)
                REQUIRE_OK(port->SetConfig(rig.config));
            while (times-- != 0)
                rig.Drain();
        };
        const auto heap = [] {
            rte_malloc_socket_stats statistics{};
            rte_malloc_get_socket_stats(static_cast<int>(rte_socket_id()), &statistics);
            return statistics.heap_allocsz_bytes + mallinfo2().uordblks + mallinfo2().hblkhd;
        };
        for (const unsigned queues : {1, 2, 1})
            run(queues, 10);
        const std::size_t descriptors = Entries("/proc/self/fd");
        const std::size_t threads = Entries("/proc/self/task");
        const unsigned buffers = BuffersInUse();
        for (const unsigned queues : {2, 1, 3, 1})
            run(queues, 10);

        // Not across changes, at each of which net_memif loses 20 KB for a send queue.
        const std::size_t bytes = heap();
        run(1, 300);
        BOOST_TEST(heap() <= bytes + (32 << 10));
        BOOST_TEST(Eventually([&] { return Entries("/proc/self/fd") <= descriptors; }));
        BOOST_TEST(Eventually([&] { return Entries("/proc/self/task") <= threads; }));
        BOOST_TEST(BuffersInUse() == buffers);
        BOOST_TEST(Count(*ports[1], "rx_packets") + Count(*ports[2], "rx_packets") > 0U);
    }
    BOOST_TEST(Pools().size() == poolsBefore);
}

BOOST_AUTO_TEST_SUITE_END()
