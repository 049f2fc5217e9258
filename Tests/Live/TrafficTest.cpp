// Real hosts talk across the bridge.
#include "Tests/Live/Bridge.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

Process StartBridge(const Namespace& middle, const std::string& flags = "")
{
    return middle.Start(fmt::format("{} run -i west -i east {}", Program("OpenNet_Tool"), flags));
}

bool Transfers(const Namespace& client, const Namespace& server, const std::string& to, unsigned port = 5201,
               unsigned serverPort = 0)
{
    Process listening =
        server.Start(fmt::format("iperf3 -s -1 --forceflush -p {}", serverPort != 0 ? serverPort : port));
    listening.AwaitWords("listening");
    return client.Shell(fmt::format("timeout 60 iperf3 -c {} -p {} --bidir --bytes 30M", to, port)).status == 0;
}

/// Whether the adapter has received merged frames.
bool SawLargeFrames(Adapter& adapter)
{
    return Count(adapter, "rx_bytes") > 1600 * Count(adapter, "rx_packets");
}

}

BOOST_AUTO_TEST_SUITE(Traffic, *NeedsNamespaces() * NeedsTrafficPrograms())

BOOST_AUTO_TEST_CASE(CrossesOnDefaultOffloadsAndWithThemOff)
{
    for (const bool offloads : {true, false})
    {
        const Line line;
        for (const auto& [inside, name] :
             {std::pair(&line.left, "eth0"), {&line.middle, "west"}, {&line.middle, "east"}, {&line.right, "eth0"}})
            if (!offloads)
                inside->TurnOffloadsOff(name);
        line.left.Address(1);
        line.right.Address(2);
        const std::string look = "ip -d link; ethtool -k west; ethtool -k east";
        const std::string before = line.middle.Do(look);

        Process tool = StartBridge(line.middle, offloads ? "" : "--queues 2");
        tool.AwaitRunning();
        BOOST_TEST(Eventually([&] { return line.middle.Do("ip -d link | grep -c 'promiscuity [12]'") == "2\n"; }));
        CheckRealTraffic(line.left, line.right);
        // No setting outlives it, however it ends.
        BOOST_TEST(tool.End(offloads ? SIGINT : SIGKILL).status == (offloads ? 0 : -1));
        BOOST_TEST(line.middle.Do(look) == before);
    }
}

BOOST_AUTO_TEST_CASE(AFirewallBlocksOnePortAndNothingElse)
{
    const Line line;
    line.left.Address(1);
    line.right.Address(2);
    Process tool = StartBridge(line.middle, "-k Kernels/Examples/block_port.cl -D PORT=7001");
    tool.AwaitRunning();
    Process blocked = line.right.Start("iperf3 -s --forceflush -p 7001");
    blocked.AwaitWords("listening");
    for (const char* host : {"192.0.2.2", "2001:db8::2"})
    {
        BOOST_TEST(line.left.Shell(fmt::format("ping -c 1 -w 30 {}", host)).status == 0);
        BOOST_TEST(Transfers(line.left, line.right, host, 7000));
        BOOST_TEST(Transfers(line.left, line.right, host, 7002));
        BOOST_TEST(line.left.Shell(fmt::format("iperf3 -c {} -p 7001 --connect-timeout 300", host)).status != 0);
    }
    BOOST_TEST(blocked.Output().find("Accepted") == std::string::npos);
    BOOST_CHECK(Ends(tool.End(), 0, "blocked"));
}

BOOST_AUTO_TEST_CASE(AKernelMayTranslateAddressesOfMergedFrames)
{
    for (const bool staged : {false, true})
    {
        Bridge bridge;
        bridge.left.Address(1);
        bridge.left.Address(77);
        bridge.right.Address(2);
        // Linux then cuts the frames and the hosts check each sum, which they would otherwise take on trust.
        bridge.middle.Do("ethtool -K west tx off; ethtool -K east tx off");
        for (const Namespace* host : {&bridge.left, &bridge.right})
            host->Do("ethtool -K eth0 rx off");
        bridge.config.mFlags.mStaged = staged;
        bridge.Start(&bridge.Load("Tests/Live/translate.cl"));
        BOOST_TEST(Transfers(bridge.left, bridge.right, "192.0.2.2", 80, 5201));
        bridge.Stop();
        BOOST_TEST(SawLargeFrames(bridge.west));
    }
}

BOOST_AUTO_TEST_CASE(MergedFramesCrossInATunnel, *Needs("unshare --net ip link add type vxlan id 1 dstport 4789"))
{
    for (const auto& [far, options] : {std::pair("192.0.2.", "noudpcsum"), {"2001:db8::", ""}})
    {
        Bridge bridge;
        for (const auto& [host, number] : {std::pair(&bridge.left, 1U), {&bridge.right, 2U}})
        {
            host->Address(number);
            host->Do(
                fmt::format("ethtool -K eth0 rx off; ip link add vx up type vxlan id 5 dstport 4789 dev eth0 "
                            "remote {0}{1} {2}; echo 0 >/proc/sys/net/ipv6/conf/vx/disable_ipv6; "
                            "ip address add 198.51.100.{3}/24 dev vx; ip address add 2001:db8:1::{3}/64 dev vx nodad",
                            far, 3 - number, options, number));
        }
        bridge.Start();
        BOOST_TEST(Transfers(bridge.left, bridge.right, "198.51.100.2"));
        BOOST_TEST(Transfers(bridge.left, bridge.right, "2001:db8:1::2"));
        bridge.Stop();
        BOOST_TEST(SawLargeFrames(bridge.west));
        BOOST_TEST(Count(bridge.east, "tx_dropped") == 0U);
    }
}

BOOST_AUTO_TEST_CASE(ResumesWhenALinkIsBack)
{
    for (const char* flags : {"", "--queues 2"})
    {
        const Line line;
        line.left.Address(1);
        line.right.Address(2);
        line.middle.Do("ip link set east down");
        Process tool = StartBridge(line.middle, flags);
        std::size_t notices = 0;
        const auto expect = [&](const std::string& words) {
            tool.Await([&] {
                return tool.Errors().find("interface:east: The link is " + words, notices) != std::string::npos;
            });
            notices = tool.Errors().size();
            if (words == "up")
                line.left.Do("ip neighbour flush all; ping -c 1 -w 30 192.0.2.2");
        };
        expect("down");
        line.middle.Do("ip link set east up");
        expect("up");

        for (const auto& [inside, name] : {std::pair(&line.middle, "east"), {&line.right, "eth0"}})
        {
            inside->Do(fmt::format("ip link set {} down", name));
            expect("down");
            inside->Do(fmt::format("ip link set {} up", name));
            expect("up");
        }
        line.middle.Do("ip link delete east");
        expect("down or gone");
        line.middle.Connect("east", line.right);
        line.right.Address(2);
        expect("up");
        BOOST_CHECK(Ends(tool.End(), 0, "link_losses"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
