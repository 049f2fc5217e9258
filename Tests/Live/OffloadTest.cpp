// Frames that leave work to a network card. Linux's own segmentation and tshark are the references.
#include "Tests/Live/Bridge.h"

#include <fmt/core.h>

#include <linux/if_packet.h>
#include <net/if.h>
#include <sys/socket.h>

#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// A frame as a host's stack hands it to a card.
struct Unfinished
{
    /// `headers` is the size of the transport header, and `field` the place of its checksum.
    Unfinished(bool ipv4, unsigned protocol, const std::string& carried, unsigned headers, unsigned field,
               unsigned segmentSize, const std::string& tag = "")
        : frame(Ethernet(ipv4 ? 0x0800 : 0x86dd, ipv4 ? IPv4(protocol, carried) : IPv6(protocol, carried)))
    {
        const std::string pseudoHeader =
            frame.substr(ipv4 ? 26 : 22, ipv4 ? 8 : 32) + BigEndian16(protocol) + BigEndian16(carried.size());
        frame.insert(12, Hex(tag));
        const std::size_t start = frame.size() - carried.size();
        if (protocol != 132)
            frame.replace(start + field, 2, BigEndian16(Checksum(pseudoHeader) ^ 0xffff));
        const unsigned kind = segmentSize == 0 ? 0 : protocol == 17 ? 5 : ipv4 ? 1 : 4;
        // A virtio_net_hdr.
        request = {static_cast<char>(1), static_cast<char>(kind)};
        for (const auto word : std::initializer_list<std::size_t>{start + headers, segmentSize, start, field})
            request += {static_cast<char>(word), static_cast<char>(word >> 8)};
        segments = segmentSize == 0 ? 1 : (carried.size() - headers + segmentSize - 1) / segmentSize;
    }

    std::string request;
    std::string frame;
    std::size_t segments;
};

/// Returns the number of frames that a wire would carry.
std::size_t SendUnfinished(const Namespace& host, const std::vector<Unfinished>& frames)
{
    const Namespace::Visit visit(host);
    const int raw = socket(AF_PACKET, SOCK_RAW, 0);
    const int on = 1;
    BOOST_REQUIRE(setsockopt(raw, SOL_PACKET, PACKET_VNET_HDR, &on, sizeof(on)) == 0);
    sockaddr_ll address{};
    address.sll_family = AF_PACKET;
    address.sll_ifindex = static_cast<int>(if_nametoindex("eth0"));
    std::size_t segments = 0;
    for (const Unfinished& one : frames)
    {
        const std::string bytes = one.request + one.frame;
        BOOST_REQUIRE(
            sendto(raw, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr*>(&address), sizeof(address)) > 0);
        segments += one.segments;
    }
    close(raw);
    return segments;
}

std::string Noise(std::size_t size)
{
    std::minstd_rand random(size);
    std::string bytes(size, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random() >> 8); });
    return bytes;
}

std::vector<Unfinished> EveryKind(const std::string& tag = "")
{
    std::vector<Unfinished> frames;
    for (const bool ipv4 : {true, false})
        for (const auto& [size, segmentSize] : {std::pair(1, 0), {333, 0}, {1401, 1400}, {2800, 1400}, {60001, 1399}})
        {
            frames.emplace_back(ipv4, 6, Tcp(Noise(size), 80, Hex("01010101")), 24, 16, segmentSize, tag);
            frames.emplace_back(ipv4, 17, Udp(Noise(size), 9), 8, 6, segmentSize, tag);
        }
    return frames;
}

/// What a wire carries when Linux does all the work.
Frames OnAWire(const std::vector<Unfinished>& frames)
{
    const Namespace sender;
    const Namespace receiver;
    sender.Connect("eth0", receiver);
    sender.TurnOffloadsOff("eth0");
    Probe probe(receiver);
    return probe.Receive(SendUnfinished(sender, frames));
}

/// What a wire beyond the bridge carries.
Frames Across(const std::vector<Unfinished>& frames, const std::string& kernel)
{
    Bridge bridge;
    bridge.middle.TurnOffloadsOff("east");
    bridge.middle.Do("ip link set east mtu 1600");
    bridge.right.Do("ip link set eth0 mtu 1600");
    Probe right(bridge.right);
    bridge.Start(&bridge.Load(kernel));
    Frames arrived = right.Receive(SendUnfinished(bridge.left, frames));
    bridge.Stop();
    BOOST_TEST(Count(bridge.east, "tx_packets") == frames.size());
    return arrived;
}

/// For each frame, tshark's verdict on each checksum: 1 is good.
std::string Checksums(const Frames& frames)
{
    const Folder folder;
    return Shell(fmt::format(
                     "tshark -r {} -o tcp.check_checksum:TRUE -o udp.check_checksum:TRUE "
                     "-o ip.check_checksum:TRUE -o sctp.checksum:CRC-32C -T fields -E separator=, "
                     "-e ip.checksum.status -e tcp.checksum.status -e udp.checksum.status -e sctp.checksum.status "
                     "-e gre.checksum.status | tr -cd '0-9\\n'",
                     WritePcap(folder / "frames.pcap", AsPackets(frames))))
        .output;
}

}

BOOST_AUTO_TEST_SUITE(Offloads, *NeedsNamespaces())

BOOST_AUTO_TEST_CASE(TheWireCarriesWhatLinuxWouldHaveSent)
{
    BOOST_TEST((Across(EveryKind(), "Tests/Live/work.cl") == OnAWire(EveryKind())));
}

BOOST_AUTO_TEST_CASE(AKernelMayPushAndPopTags)
{
    const std::vector<Unfinished> tagged = EveryKind("8100 0001");
    BOOST_TEST((Across(tagged, "Tests/Live/work.cl") == OnAWire(tagged)));
    BOOST_TEST((Across(EveryKind(), "Kernels/Examples/vlan_push.cl") == OnAWire(tagged)));
    BOOST_TEST((Across(tagged, "Kernels/Examples/vlan_pop.cl") == OnAWire(EveryKind())));
}

BOOST_AUTO_TEST_CASE(AKernelMayWrapFramesInATunnel, *Needs("tshark --version"))
{
    Frames arrived = Across(EveryKind(), "Tests/Live/wrap.cl");
    const std::string verdicts = Checksums(arrived);
    BOOST_TEST(static_cast<std::size_t>(std::ranges::count(verdicts, '\n')) == arrived.size());
    BOOST_TEST(verdicts.find_first_not_of("1\n") == std::string::npos, verdicts);
    for (std::string& frame : arrived)
    {
        BOOST_REQUIRE(frame.substr(16, 2) == BigEndian16(frame.size() - 14));
        frame.erase(0, 14 + 20 + 8);
    }
    BOOST_TEST((arrived == OnAWire(EveryKind())));
}

BOOST_AUTO_TEST_CASE(KernelsAndCapturesSeeFinishedChecksums, *Needs("tshark --version"))
{
    std::vector<Unfinished> frames = EveryKind("8100 0009");
    frames.emplace_back(true, 132, Hex("0400 0500 00000001 00000000 0b000004"), 12, 8, 0);
    Bridge bridge;
    const Frames& seen = bridge.AddSink();
    bridge.Start();
    SendUnfinished(bridge.left, frames);
    BOOST_TEST(Reaches(bridge.west, "rx_packets", frames.size()));
    REQUIRE_OK(bridge.system->Stop());
    std::string good;
    for (const Unfinished& one : frames)
        good += one.frame.find(Hex("0800 4500")) < 20 ? "11\n" : "1\n";
    BOOST_TEST(Checksums(seen) == good);
}

BOOST_AUTO_TEST_CASE(SegmentsTooLargeForTheOutputAreCounted)
{
    Bridge bridge;
    bridge.middle.Do("ip link set east mtu 1400");
    bridge.Start();
    SendUnfinished(bridge.left, {{true, 6, Tcp(Noise(5000)), 20, 16, 1361}, {true, 6, Tcp(Noise(5000)), 20, 16, 1360}});
    BOOST_TEST(Reaches(bridge.east, "tx_packets", 1));
    bridge.Stop();
    BOOST_TEST(Count(bridge.east, "tx_dropped_too_large") == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
