// From a Linux interface, with its offloads, to a DPDK port.
#include "Tests/Adapters/Gateway.h"
#include "Tests/Support/Network.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <linux/if_packet.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

constexpr std::size_t MergedPayload = 60001;
/// More segments than a burst has.
constexpr std::uint16_t SegmentPayload = 701;
constexpr std::size_t SegmentQty = MergedPayload / SegmentPayload + 1;

/// A frame that is yet to be cut, behind the virtio header that says so.
std::string MergedFrame(bool ipv4, bool tcp)
{
    const std::string payload = FrameOfSize(UdpHeadersSize + MergedPayload).substr(UdpHeadersSize);
    const std::string carried = tcp ? Tcp(payload, 80, Hex("0101 080a 00000001 00000002")) : Udp(payload);
    const unsigned protocol = tcp ? IPPROTO_TCP : IPPROTO_UDP;
    std::string frame = ipv4 ? Ethernet(0x0800, IPv4(protocol, carried)) : Ethernet(0x86dd, IPv6(protocol, carried));

    const auto transport = static_cast<std::uint16_t>(frame.size() - carried.size());
    const std::uint16_t field = tcp ? 16 : 6;
    const std::size_t addresses = ipv4 ? 8 : 32;
    const std::string pseudoHeader =
        frame.substr(transport - addresses, addresses) + BigEndian16(protocol) + BigEndian16(carried.size());
    frame.replace(transport + field, 2, BigEndian16(Checksum(pseudoHeader) ^ 0xffff));

    const struct
    {
        std::uint8_t needsChecksum, kind;
        std::uint16_t headers, segmentSize, checksumStart, checksumField;
    } header{1, static_cast<std::uint8_t>(!tcp ? 5 : ipv4 ? 1 : 4), 0, SegmentPayload, transport, field};
    return std::string(reinterpret_cast<const char*>(&header), sizeof(header)) + frame;
}

void SendMerged(const Namespace& from, const Frames& frames)
{
    const Namespace::Visit visit(from);
    const int out = socket(AF_PACKET, SOCK_RAW | SOCK_CLOEXEC, 0);
    const int on = 1;
    setsockopt(out, SOL_PACKET, PACKET_VNET_HDR, &on, sizeof(on));
    for (const std::string& frame : frames)
    {
        sockaddr_ll to{AF_PACKET, 0, static_cast<int>(if_nametoindex("eth0")), 0, 0, 0, {}};
        frame.copy(reinterpret_cast<char*>(&to.sll_protocol), 2, 10 + 12);
        BOOST_TEST(sendto(out, frame.data(), frame.size(), 0, reinterpret_cast<sockaddr*>(&to), sizeof(to)) ==
                   std::ssize(frame));
    }
    close(out);
}

}

BOOST_AUTO_TEST_SUITE(DpdkOffload, *NeedsNamespaces())

BOOST_AUTO_TEST_CASE(SegmentsAreThoseThatLinuxMakes)
{
    const Namespace left;
    const Namespace middle;
    middle.Connect("west", left);
    const Frames merged = {MergedFrame(true, true), MergedFrame(true, false), MergedFrame(false, true),
                           MergedFrame(false, false)};

    const Namespace::Visit visit(middle);
    Kernel_Forward forward;
    Rig rig;
    const std::string out = rig.folder / "out";
    Adapter& port = rig.Add("dpdk:net_pcap0,tx_pcap=" + out);
    REQUIRE_OK(forward.AddDestination(&port));
    REQUIRE_OK(rig.Add("interface:west").SetInputFilter(&forward));
    REQUIRE_OK(rig.system->Start());
    SendMerged(left, merged);
    BOOST_TEST(Eventually([&] { return Count(port, "tx_packets") >= merged.size(); }));
    REQUIRE_OK(rig.system->Stop());
    BOOST_TEST(Count(port, "tx_packets") == merged.size());

    left.TurnOffloadsOff("eth0");
    Probe probe(middle, "west");
    SendMerged(left, merged);
    const Frames expected = probe.Receive(merged.size() * SegmentQty);
    BOOST_TEST(expected.size() == merged.size() * SegmentQty);
    BOOST_TEST((FramesOf(ReadPcap(out)) == expected));
}

BOOST_AUTO_TEST_CASE(RealConnectionsReachATapPort, *NeedsTrafficPrograms() * Needs("test -w /dev/net/tun"))
{
    for (const bool offloads : {true, false})
    {
        const Namespace left;
        const Namespace middle;
        const Namespace right;
        middle.Connect("west", left);
        if (!offloads)
        {
            left.TurnOffloadsOff("eth0");
            middle.TurnOffloadsOff("west");
        }
        Process tool = middle.Start(fmt::format("{} run -i west --dpdk net_tap0,iface=eth0 --queues {} --stats -",
                                                Program("OpenNet_Tool"), offloads ? 1 : 2));
        tool.AwaitRunning();
        middle.Do("ip link set eth0 netns " + right.Path());
        right.Do("ip link set eth0 up");
        // The download comes from the left, so that it is merged frames that carry it.
        right.Address(1);
        left.Address(2);
        CheckRealTraffic(right, left);
        const Outcome outcome = tool.End();
        REQUIRE_SUCCESS(outcome);
        BOOST_TEST(outcome.errors.find("too_large") == std::string::npos, outcome.errors);
    }
}

BOOST_AUTO_TEST_SUITE_END()
