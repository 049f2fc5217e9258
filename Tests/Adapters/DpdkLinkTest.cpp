// The drivers that stand on a Linux interface: net_tap, net_af_packet, net_af_xdp, and net_pcap with iface.
#include "Tests/Adapters/Gateway.h"
#include "Tests/Support/Network.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>
#include <linux/ethtool.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <sys/syscall.h>

#include <csignal>
#include <cstdarg>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

const std::string OnTap = "net_tap0,iface=eth0";
const std::string OnPacket = "net_af_packet0,iface=near";
const std::string OnXdp = "net_af_xdp0,iface=near";
const std::string OnPcap = "net_pcap0,rx_iface=near,tx_iface=near";

/// The port is inside. Its far end is `eth0`: the tap itself, or the peer of `near`.
struct Link
{
    explicit Link(const std::string& port, unsigned mtu = 1500) : tap(port == OnTap)
    {
        if (!tap)
            Make(mtu);
    }

    void Make(unsigned mtu = 1500) const
    {
        inside.Do(
            fmt::format("ip link add near mtu {0} up type veth peer name eth0 mtu {0}; ip link set eth0 up", mtu));
        inside.AwaitUp("near");
        inside.AwaitUp("eth0");
    }

    bool tap;
    Namespace inside;
    Namespace::Visit visit{inside};
};

constexpr unsigned FlowQty = 16;

/// The flows differ in their source port.
Frames InFlows(Frames frames)
{
    for (std::string& frame : frames)
        frame[35] = static_cast<char>(NumberOf(frame) % FlowQty);
    return frames;
}

Frames ByFlow(Frames frames)
{
    std::ranges::stable_sort(frames, {}, [](const std::string& frame) { return frame[35]; });
    return frames;
}

/// In few enough frames at a time for the smallest ring.
void CheckBothWays(Gateway& gateway, const Link& link, std::size_t first = 0)
{
    Probe probe(link.inside);
    for (std::size_t round = 0; round < 4; ++round)
    {
        const Frames frames = InFlows(NumberedFrames(200, first + round * 200));
        gateway.Send(frames);
        BOOST_TEST((probe.Receive(frames.size()) == frames));
        const Frames answers = InFlows(NumberedFrames(200, first + 1000 + round * 200));
        probe.Send(answers);
        BOOST_TEST((ByFlow(gateway.Receive(answers.size())) == ByFlow(answers)));
    }
}

/// Sends until a frame goes out.
void AwaitSending(Gateway& gateway)
{
    const std::uint64_t before = Count(gateway.port, "tx_packets");
    BOOST_REQUIRE(Eventually([&] {
        gateway.Send(NumberedFrames(1));
        return Count(gateway.port, "tx_packets") != before;
    }));
}

}

// net_af_xdp takes only the queues that an interface reports in pairs. A veth's work as such, so this program says so.
extern "C" __attribute__((visibility("default"))) int ioctl(int descriptor, unsigned long what, ...) noexcept
{
    std::va_list rest;
    va_start(rest, what);
    auto* const request = va_arg(rest, ifreq*);
    va_end(rest);
    const int result = static_cast<int>(syscall(SYS_ioctl, descriptor, what, request));
    if (auto* const queues = what == SIOCETHTOOL ? reinterpret_cast<ethtool_channels*>(request->ifr_data) : nullptr;
        queues != nullptr && queues->cmd == ETHTOOL_GCHANNELS)
        queues->max_combined = queues->combined_count = std::exchange(queues->rx_count, 0);
    return result;
}

BOOST_AUTO_TEST_SUITE(DpdkLink, *NeedsNamespaces() * Needs("test -w /dev/net/tun"))

BOOST_AUTO_TEST_CASE(EveryQueueIsReadAndNothingComesBack)
{
    for (const auto& [port, most] : {std::pair(OnTap, 4U), std::pair(OnPacket, 32U), std::pair(OnPcap, 1U)})
        BOOST_TEST_CONTEXT(port)
        {
            const Link link(port);
            Gateway gateway(port);
            for (const unsigned queues : {1, 5, 2})
            {
                gateway.SetQueues(queues);
                gateway.Start();
                BOOST_TEST(gateway.State().mQueueQty == std::min(queues, most));
                CheckBothWays(gateway, link, queues * 10000);
                gateway.Stop();
            }
            BOOST_TEST(Count(gateway.port, "rx_packets") == 2400U);
            BOOST_TEST(Count(gateway.port, "rx_missed") == 0U);
        }
    for (int number = SIGRTMIN; number <= SIGRTMAX; ++number)
    {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        BOOST_TEST((action.sa_handler == SIG_DFL));
    }
}

BOOST_AUTO_TEST_CASE(AfXdpReadsEveryQueueAndLeavesItsInterfaceAsItWas)
{
    const Link link(OnXdp);
    link.inside.Do("ip link delete near; ip link add near numrxqueues 4 numtxqueues 4 up type veth "
                   "peer name eth0 numrxqueues 4 numtxqueues 4; ip link set eth0 up");
    link.inside.AwaitUp("near");
    const std::string before = link.inside.Do("ip -details link show near");
    {
        Gateway gateway(OnXdp, 8);
        for (const unsigned queues : {8, 4})
        {
            Adapter::Config config = Batches(0, 32 * queues);
            config.mQueueQty = queues;
            REQUIRE_OK(gateway.port.SetConfig(config));
            gateway.Start();
            BOOST_TEST(gateway.State().mQueueQty == 4U);
            CheckBothWays(gateway, link, queues * 10000);
            gateway.Stop();
        }
        BOOST_TEST(Count(gateway.port, "rx_missed") == 0U);
    }
    BOOST_TEST(link.inside.Do("ip -details link show near") == before);
    BOOST_TEST(Ends(Tool("run --duration 0.1 --dpdk " + OnXdp), 0, "reads 1 of the 4 receive queues of near"));
}

BOOST_AUTO_TEST_CASE(LargeFramesPassWholeOrAreCounted)
{
    for (const auto& [port, largest] : {std::pair(OnTap, 1522), std::pair(OnPacket, 9014), std::pair(OnPcap, 9014)})
        BOOST_TEST_CONTEXT(port)
        {
            const Link link(port, 9000);
            Gateway gateway(port);
            gateway.Start();
            link.inside.Do("ip link set eth0 mtu 9000");
            Probe probe(link.inside);
            const Frames jumbos = {FrameOfSize(9014), FrameOfSize(60), FrameOfSize(2049), FrameOfSize(2048),
                                   FrameOfSize(9014).insert(12, Hex("8100 0005"))};
            probe.Send(jumbos);
            BOOST_TEST((gateway.Receive(jumbos.size()) == jumbos));

            gateway.Send({FrameOfSize(largest + 1), FrameOfSize(largest), FrameOfSize(70000), FrameOfSize(60)});
            BOOST_TEST((probe.Receive(2) == Frames{FrameOfSize(largest), FrameOfSize(60)}));
            BOOST_TEST(Count(gateway.port, "tx_dropped_too_large") == 2U);
            BOOST_TEST(Count(gateway.port, "tx_packets") == 2U);
        }
}

BOOST_AUTO_TEST_CASE(AFrameThatAfPacketCutsIsCounted)
{
    const Link link(OnPacket);
    Gateway gateway(OnPacket);
    gateway.Start();
    link.inside.Do("ip link set near mtu 9000; ip link set eth0 mtu 9000");
    // The driver has Linux join these two fragments.
    Frames fragments(2, Ethernet(0x0800, IPv4(17, std::string(1480, 'f'))));
    for (const unsigned i : {0, 1})
    {
        fragments[i].replace(20, 2, BigEndian16(i == 0 ? 0x2000 : 1480 / 8)).replace(24, 2, Hex("0000"));
        fragments[i].replace(24, 2, BigEndian16(Checksum(fragments[i].substr(14, 20))));
    }
    Probe(link.inside).Send({fragments[0], fragments[1], FrameOfSize(1983), FrameOfSize(9000), FrameOfSize(1981)});
    BOOST_TEST((gateway.Receive(1) == Frames{FrameOfSize(1981)}));
    gateway.Stop();
    BOOST_TEST(Count(gateway.port, "drop_too_large") == 3U);
}

BOOST_AUTO_TEST_CASE(TrafficResumesAfterALinkWasDownOrGone)
{
    for (const std::string& port : {OnTap, OnPacket, OnPcap, OnXdp})
        BOOST_TEST_CONTEXT(port)
        {
            const Link link(port);
            const std::string own = link.tap ? "eth0" : "near";
            Gateway gateway(port, 2);
            gateway.Start();

            link.inside.Do("ip link set down " + own);
            BOOST_REQUIRE(Eventually([&] { return Count(gateway.port, "link_losses") == 1; }));
            gateway.Send(NumberedFrames(3000));
            BOOST_TEST(Count(gateway.port, "tx_dropped") == 3000U);
            link.inside.Do("ip link set up " + own);
            gateway.AwaitLink(true);
            if (!link.tap)
                link.inside.AwaitUp("eth0");
            AwaitSending(gateway);
            CheckBothWays(gateway, link);

            gateway.Stop();
            gateway.Start();
            link.inside.Do("ip link delete eth0");
            BOOST_REQUIRE(Eventually([&] { return Count(gateway.port, "link_losses") == 2; }));
            if (!link.tap)
            {
                gateway.Send(NumberedFrames(10));
                BOOST_TEST(Count(gateway.port, "tx_dropped_too_large") == 0U);
                BOOST_TEST(Count(gateway.port, "rx_missed") == 0U);
                link.Make();
            }
            gateway.AwaitLink(true);
            AwaitSending(gateway);
            CheckBothWays(gateway, link, 5000);
        }
}

BOOST_AUTO_TEST_CASE(WhatAFullPortLosesIsCountedAndStaysCounted)
{
    for (const std::string& port : {OnTap, OnPacket})
        BOOST_TEST_CONTEXT(port)
        {
            const Link link(port);
            Gateway gateway(port);
            gateway.Start();
            gateway.Stop();
            const Frames frames = NumberedFrames(3000);
            Probe(link.inside).Send(frames);
            const std::uint64_t missed = Count(gateway.port, "rx_missed");
            BOOST_REQUIRE(missed > 0U);
            gateway.Start();
            BOOST_TEST((gateway.Receive(frames.size() - missed) == Frames(frames.begin(), frames.end() - missed)));
            gateway.Stop();

            // These wait in queues that are about to go.
            Probe(link.inside).Send(NumberedFrames(100));
            gateway.SetQueues(2);
            gateway.Start();
            gateway.Stop();
            BOOST_TEST(Count(gateway.port, "rx_missed") == missed + 100);
        }
}

BOOST_AUTO_TEST_CASE(WhatWaitsAtAStopIsCounted)
{
    for (const std::string& port : {OnTap, OnPacket})
        BOOST_TEST_CONTEXT(port)
        {
            const Link link(port);
            Gateway gateway(port);
            gateway.Start();
            gateway.Stop();
            Probe(link.inside).Send(NumberedFrames(200));
            REQUIRE_OK(gateway.rig.system->SetConfig({262144, 50, {}}));
            gateway.rig.Drain();
            BOOST_TEST(Count(gateway.port, "rx_packets") == 50U);
            BOOST_TEST(Count(gateway.port, "rx_missed") == 150U);
        }
}

BOOST_AUTO_TEST_CASE(AfPacketLeavesItsInterfaceAsItWas)
{
    for (const char* setting : {"off", "on"})
    {
        const Link link(OnPacket, 4000);
        const auto shown = [&] { return link.inside.Do("ip -details link show near"); };
        link.inside.Do(fmt::format("ip link set near promisc {}", setting));
        const std::string before = shown();
        Process tool(fmt::format("{} run --dpdk {} --duration 120", Program("OpenNet_Tool"), OnPacket));
        tool.AwaitRunning();
        BOOST_TEST(shown().find("promiscuity 0") == std::string::npos);
        tool.End(SIGKILL);
        BOOST_TEST(Eventually([&] { return shown() == before; }));
    }
}

BOOST_AUTO_TEST_CASE(ErrorsNameTheInterfacesAndThePrivilege)
{
    const Link link(OnPacket);
    BOOST_TEST(Ends(Tool("run --dpdk net_af_packet0,iface=far"), 1, "The known ones are: lo, "));
    BOOST_TEST(Ends(Tool("run --dpdk net_pcap0,iface=far"), 1, "The known ones are: lo, "));
    BOOST_TEST(Ends(Tool("run --dpdk " + OnPacket + ",qdisc_bypass=0"), 1, "slow link"));
    BOOST_TEST(Ends(Tool("run --dpdk net_af_packet0"), 1, "iface=eth0"));
    BOOST_TEST(Ends(Tool("run --dpdk net_af_packet0,iface=lo"), 1, "Use -i lo"));
    BOOST_TEST(Ends(Tool("run --dpdk " + OnPacket + ",framesz=3000"), 1, "multiple of 4096"));
    for (const auto& [port, fix] :
         {std::pair(OnTap, "setcap cap_net_admin+ep"), std::pair(OnPacket, "setcap cap_net_raw,cap_net_admin+ep"),
          std::pair(OnPcap, "setcap cap_net_raw+ep")})
        BOOST_TEST(Ends(Shell(fmt::format("setpriv --bounding-set -net_admin,-net_raw --inh-caps -all {} run --dpdk {} "
                                          "--duration 1",
                                          Program("OpenNet_Tool"), port)),
                        1, fix));
}

BOOST_AUTO_TEST_SUITE_END()
