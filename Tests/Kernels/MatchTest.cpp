#include "Tests/Support/Rig.h"
#include "Tests/Support/Tool.h"

#include <OpenNet/Kernel_Forward.h>

#include <fmt/core.h>

#include <array>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

constexpr std::array Expressions = {
    "tcp",
    "udp port 53",
    "not ip",
    "ip6 and (udp or icmp6)",
    "tcp portrange 1-1024 and not port 443",
    "src net 192.168.0.0/16 and not dst net 192.168.0.0/16",
    "net 2a00::/12 or host ff02::fb",
    "ether broadcast or ether multicast",
    "ether src 02:00:00:00:00:01 or arp",
    "vlan and udp",
    "pppoes and ip6 or ether proto 0x8847",
    "greater 1400",
    "less 60",
    "tcp[tcpflags] & (tcp-syn|tcp-ack) == tcp-syn",
    "tcp[((tcp[12:1] & 0xf0) >> 2):4] = 0x47455420",
    "tcp port 80 and (((ip[2:2] - ((ip[0]&0xf)<<2)) - ((tcp[12]&0xf0)>>2)) != 0)",
    "ip[6:2] & 0x3fff != 0",
    "icmp[icmptype] != icmp-echo",
    "ip[8] * 3 + ip[9] > 200",
    "len % 7 = 3",
    "ip[2:2] / ip[1] > 2",
    "ip[4:2] % ip[1] = 1",
    "(ip[12:4] ^ ip[16:4]) < 256",
    "(1 << ip[8]) = 0",
    "ip[12:4] >> (ip[9] + 20) != 0",
    "-ip[8] & 0xff | 1 = 0xc1",
    "ether[1000:4] >= 0x80000000",
    "not ether[len - 1] = 0",
    "ip6 protochain 58",
    "udp[ip[4:4]] != 0 or udp[8] & 0xc0 = 0x80",
};

std::vector<Packet> Keep(const std::string& capture, const std::string& expression)
{
    Rig rig;
    Adapter& input = rig.Add("read:" + capture);
    Kernel_Forward kernel;
    REQUIRE_OK(kernel.AddDestination(&rig.Add("write:" + rig.folder / "out")));
    REQUIRE_OK(input.SetMatch(expression.c_str()));
    REQUIRE_OK(input.SetInputFilter(&kernel));
    rig.Drain();
    BOOST_TEST(Count(kernel, "packets") == Count(input, "forwarded"));
    return ReadPcap(rig.folder / "out");
}

}

BOOST_AUTO_TEST_CASE(ThirtyExpressionsKeepWhatTcpdumpKeeps, *NeedsData() * Needs("command -v tcpdump"))
{
    std::vector<std::string> captures = Captures("corpus");
    for (const char* name :
         {"zeek_mixed-vlan-mpls.pcap", "zeek_pppoe.pcap", "fq_ipv4frags.pcap", "pcpp_ipv6_options.pcap"})
        captures.push_back(TestData("formats") / name);
    std::vector<Packet> packets;
    for (const std::string& capture : captures)
        std::ranges::copy(ReadPcap(capture), std::back_inserter(packets));
    // As a short snap length would have left them.
    for (Packet packet : ReadPcap("Tools/DemoCapture/traffic.pcap"))
    {
        packet.bytes.resize(std::min(packet.bytes.size(), packets.size() % 70));
        packets.push_back(packet);
    }
    const Folder folder;
    const std::string all = WritePcap(folder / "all", packets);

    for (const char* expression : Expressions)
        BOOST_TEST_CONTEXT(expression)
        {
            REQUIRE_SUCCESS(Shell(fmt::format("tcpdump -Z \"$(id -un)\" --nano -r - -w - -- '{}' <'{}' >'{}'",
                                              expression, all, folder / "kept")));
            const std::vector<Packet> expected = ReadPcap(folder / "kept");
            BOOST_TEST((!expected.empty() && expected.size() < packets.size()));
            BOOST_TEST((Keep(all, expression) == expected));
        }
}

BOOST_AUTO_TEST_CASE(EachLinkTypeGetsItsOwnProgram)
{
    const Folder folder;
    const std::string dns = IPv4(17, Udp("a", 53));
    const std::string other = IPv4(17, Udp("b", 54));
    const std::vector<std::pair<int, Frames>> links = {{1, {Ethernet(0x0800, dns), Ethernet(0x0800, other)}},
                                                       {12, {dns, other}},
                                                       {0,
                                                        {Hex("02000000") + dns, Hex("00000002") + other,
                                                         Hex("00000002") + dns, Hex("1e000000") + IPv6(17, Udp("c"))}}};
    std::string sections;
    for (const auto& [linkType, frames] : links)
    {
        REQUIRE_SUCCESS(Tool(fmt::format("run -r '{}' -w '{}'", WritePcap(folder / "in", AsPackets(frames), linkType),
                                         folder / "part.pcapng")));
        sections += ReadFile(folder / "part.pcapng");
    }
    const std::string mixed = folder.Write("mixed", sections);

    const Outcome outcome =
        Tool(fmt::format("run -r '{}' -f 'udp port 53' -w '{}' --verdicts - | sed '/unmatched/c no' | cut -c1-12",
                         mixed, folder / "out.pcapng"));
    BOOST_TEST(outcome.output ==
               "{\"packet\":1,\nno\n{\"packet\":3,\nno\n{\"packet\":5,\nno\n{\"packet\":7,\n{\"packet\":8,\n");
    const Outcome partly = Tool(fmt::format("run -r '{}' -f 'ether host 2:0:0:0:0:1' -w '{}'", mixed, folder / "out"));
    BOOST_TEST(Ends(partly, 0, "does not compile for Raw IP packets"));
    BOOST_TEST(FramesOf(ReadPcap(folder / "out")) == links[0].second);
    BOOST_TEST(Ends(Tool(fmt::format("run -r '{}' -f 'ether broadcast'", folder / "in")), 1,
                    "does not compile for BSD loopback"));
}

BOOST_AUTO_TEST_CASE(UnmatchedPacketsCanPassUnseen)
{
    for (const Adapter::Config& path : EveryPath())
    {
        Wire wire;
        Kernel_Forward dropsAll;
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetMatch("udp port 53", true));
        REQUIRE_OK(wire.input.SetInputFilter(&dropsAll));
        const Frames frames = {UdpFrame("a"), Ethernet(0x0800, IPv4(6, Tcp("b"))), UdpFrame("c")};
        wire.Pass(wire.input, frames);
        BOOST_TEST(wire.sent == Frames{frames[1]});
        BOOST_TEST(Count(dropsAll, "packets") == 2U);
    }
}
