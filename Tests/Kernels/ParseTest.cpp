#include "Kernels/OpenNetK/Packet.h"
#include "Tests/Support/Rig.h"
#include "Tests/Support/Tool.h"

#include <sys/mman.h>

#include <array>
#include <cstring>
#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// OpenNet_Layers, field by field.
using Layers = std::array<std::uint32_t, 12>;

struct Case
{
    const char* name;
    int linkType;
    std::string frame;
    Layers expected;
};

std::vector<Case> Cases()
{
    const std::string udp = IPv4(17, Udp("hello"));
    const std::string tcp6 = IPv6(6, Tcp("hello"));
    const auto udpAt = [](unsigned at) { return Layers{4, 17, 1234, 53, at, 33, at + 20, at + 28, 5, 0, 0}; };
    const auto tcp6At = [](unsigned at) { return Layers{6, 6, 1234, 80, at, 65, at + 40, at + 60, 5, 0, 0}; };
    const auto edited = [](std::string bytes, std::size_t at, const std::string& digits) {
        return bytes.replace(at, Hex(digits).size(), Hex(digits));
    };
    const Layers unparsed = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    const std::string ah = Hex("1101 0000 00000001 00000001");
    const std::string label = Hex("00001140");
    const std::string zeros(8, '\0');
    return {
        {"SNAP", 1, Ethernet(41, Hex("aaaa03 000000 0800") + udp), udpAt(22)},
        {"bridge-tunnel SNAP in a VLAN", 1, Ethernet(0x8100, Hex("0001 8870 aaaa03 0000f8 86dd") + tcp6), tcp6At(26)},
        {"SNAP in a cooked header", 113, std::string(14, '\0') + Hex("0004 aaaa03 000000 0800") + udp, udpAt(24)},
        {"spanning tree", 1, Ethernet(38, Hex("424203") + std::string(35, '\0')), {}},
        {"CDP", 1, Ethernet(16, Hex("aaaa03 00000c 2000") + zeros), {}},
        {"another vendor's SNAP", 1, Ethernet(41, Hex("aaaa03 0080c2 0007") + udp), unparsed},
        {"LLDP", 1, Ethernet(0x88cc, zeros), {}},
        {"LACP", 1, Ethernet(0x8809, zeros), {}},
        {"an unknown EtherType", 1, Ethernet(0x88b5, udp), unparsed},
        {"PPP", 9, Hex("ff03 0021") + udp, udpAt(4)},
        {"PPP without framing", 9, Hex("57") + tcp6, tcp6At(1)},
        {"PPP's LCP", 50, Hex("ff03 c021") + zeros, {}},
        {"compressed PPP", 9, Hex("ff03 00fd") + zeros, unparsed},
        {"Cisco HDLC", 104, Hex("0f00 0800") + udp, udpAt(4)},
        {"Cisco HDLC on a PPP link", 50, Hex("8f00 86dd") + tcp6, tcp6At(4)},
        {"NFLOG", 239, Hex("0200 0000  0500 0a00 00000000  2500 0900") + udp, udpAt(16)},
        {"NFLOG, big-endian", 239, Hex("0a00 0000  0008 0001 86dd0100  0045 0009") + tcp6, tcp6At(16)},
        {"NFLOG with a length of 0", 239, Hex("0200 0000  0000 0100  2500 0900") + udp, unparsed},
        {"a pseudowire", 1, Ethernet(0x8847, label + Hex("00000000") + Ethernet(0x0800, udp)), udpAt(36)},
        {"a pseudowire without a control word", 1, Ethernet(0x8847, label + Ethernet(0x0800, udp)), udpAt(32)},
        {"a pseudowire whose address looks like IPv4", 1,
         Ethernet(0x8847, label + edited(Ethernet(0x0800, udp), 0, "44")), unparsed},
        {"ARP in a pseudowire", 1, Ethernet(0x8847, label + Hex("00000000") + Ethernet(0x0806, zeros)), {}},
        {"AH over IPv4", 228, IPv4(51, ah + Udp("hello")), {4, 17, 1234, 53, 0, 45, 32, 40, 5, 0, 0, 0}},
        {"mobility, HIP, Shim6 and experimental headers",
         12,
         IPv6(135, Hex("8b00 000000000000  8c00 000000000000  fd00 000000000000  1100 000000000000") + Udp("hello")),
         {6, 17, 1234, 53, 0, 85, 72, 80, 5, 0, 0, 0}},
        {"a mobility message", 12, IPv6(135, Hex("3b00 000000000000")), {6, 135, 0, 0, 0, 48, 40, 0, 0, 0, 0, 0}},
        {"SCTP", 228, IPv4(132, Udp("more")), {4, 132, 1234, 53, 0, 32, 20, 0, 0, 0, 0, 0}},
        {"UDP-Lite", 228, edited(IPv4(136, Udp("hello")), 24, "0008"), {4, 136, 1234, 53, 0, 33, 20, 28, 5, 0, 0, 0}},
        {"a short UDP length", 228, edited(udp, 24, "000a"), {4, 17, 1234, 53, 0, 33, 20, 28, 2, 0, 0, 0}},
        {"a UDP length within its header", 228, edited(udp, 24, "0007"), {4, 17, 1234, 53, 0, 33, 20, 0, 0, 0, 0, 1}},
        {"GRE", 228, IPv4(47, Hex("0000 0800") + udp), {4, 47, 0, 0, 0, 57, 20, 0, 0, 0, 0, 1}},
        {"IP in IP", 228, IPv4(4, udp), {4, 4, 0, 0, 0, 53, 20, 0, 0, 0, 0, 1}},
        {"ESP", 228, IPv4(50, zeros), {4, 50, 0, 0, 0, 28, 20, 0, 0, 0, 0, 1}},
        {"a PIM hello", 228, IPv4(103, Hex("2000 0000")), {4, 103, 0, 0, 0, 24, 20, 0, 0, 0, 0, 0}},
        {"a PIM register", 228, IPv4(103, Hex("2100 0000")), {4, 103, 0, 0, 0, 24, 20, 0, 0, 0, 0, 1}},
        {"a later fragment of ICMP", 228, edited(IPv4(1, zeros), 6, "0001"), {4, 1, 0, 0, 0, 28, 0, 0, 0, 1, 0, 0}},
        {"a first fragment without the whole TCP header",
         228,
         edited(IPv4(6, Tcp("").substr(0, 8)), 6, "2000"),
         {4, 6, 1234, 80, 0, 28, 20, 0, 0, 1, 1, 1}},
        {"Ethernet with padding", 1, Ethernet(0x0800, udp) + "padding", udpAt(14)},
        {"three tags", 1, Ethernet(0x88a8, Hex("0001 9100 0002 8100 0003 0800") + udp), udpAt(26)},
        {"MPLS in a VLAN", 1, Ethernet(0x8100, Hex("0001 8847 00001040 00002140") + tcp6), tcp6At(26)},
        {"PPPoE", 1, Ethernet(0x8864, Hex("1100 0001 0043 0057") + tcp6), tcp6At(22)},
        {"PPPoE, compressed", 1, Ethernet(0x8864, Hex("1100 0001 0022 21") + udp), udpAt(21)},
        {"cooked", 113, std::string(14, '\0') + Hex("0800") + udp, udpAt(16)},
        {"cooked v2", 276, Hex("86dd") + std::string(18, '\0') + tcp6, tcp6At(20)},
        {"loopback", 0, Hex("1e000000") + tcp6, tcp6At(4)},
        {"loopback, big-endian", 0, Hex("00000002") + udp, udpAt(4)},
        {"raw", 12, tcp6, tcp6At(0)},
        {"raw IPv4", 228, udp, udpAt(0)},
        {"another link", 127, udp, unparsed},
        {"ARP", 1, Ethernet(0x0806, std::string(28, '\1')), {}},
        {"bare ACK with padding",
         1,
         Ethernet(0x0800, IPv4(6, Tcp(""))) + "padpad",
         {4, 6, 1234, 80, 14, 40, 34, 54, 0, 0, 0}},
        {"options",
         228,
         edited(IPv4(6, "opts" + Tcp("hi", 80, "12345678")), 0, "46"),
         {4, 6, 1234, 80, 0, 54, 24, 52, 2, 0, 0}},
        {"offloaded",
         228,
         edited(edited(udp, 2, "0000"), 24, "0000") + "more",
         {4, 17, 1234, 53, 0, 37, 20, 28, 9, 0, 0}},
        {"first fragment", 228, edited(udp, 6, "2000"), {4, 17, 1234, 53, 0, 33, 20, 28, 5, 1, 0}},
        {"later fragment", 228, edited(udp, 6, "0001"), {4, 17, 0, 0, 0, 33, 0, 0, 0, 1, 0, 1}},
        {"extension headers",
         12,
         IPv6(0, Hex("3300 000000000000  2c01 00000000000000000000  1100 0001 00000000") + Udp("hello")),
         {6, 17, 1234, 53, 0, 81, 68, 76, 5, 1, 0}},
        {"later IPv6 fragment",
         12,
         IPv6(44, Hex("1100 0008 00000000") + Udp("hello")),
         {6, 17, 0, 0, 0, 61, 0, 0, 0, 1, 0, 1}},
        {"ICMP", 228, IPv4(1, "12345678"), {4, 1, 0, 0, 0, 28, 20, 0, 0, 0, 0}},
        {"cut in the payload", 228, udp.substr(0, 30), {4, 17, 1234, 53, 0, 30, 20, 28, 2, 0, 1}},
        {"cut after the ports", 228, udp.substr(0, 25), {4, 17, 1234, 53, 0, 25, 20, 0, 0, 0, 1, 1}},
        {"cut in the IP header", 228, udp.substr(0, 19), {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1}},
        {"TCP header too short",
         228,
         edited(IPv4(6, Tcp("hello")), 32, "40"),
         {4, 6, 1234, 80, 0, 45, 20, 0, 0, 0, 0, 1}},
        {"IP header too short", 228, edited(udp, 0, "44"), unparsed},
        {"IP length too short", 228, edited(udp, 2, "000a"), {4, 17, 0, 0, 0, 10, 0, 0, 0, 0, 0, 1}},
    };
}

std::vector<Layers> ParseOnDevice(const std::string& capture)
{
    Rig rig;
    rig.config.mBatchSize = 1024;
    REQUIRE_OK(rig.Add("read:" + capture).SetInputFilter(&rig.Load("Tests/Kernels/parse.cl")));
    const Frames& sent = rig.AddSink();
    rig.Drain();
    std::vector<Layers> parsed(sent.size());
    for (std::size_t i = 0; i < sent.size(); ++i)
        std::memcpy(parsed[i].data(), sent[i].data(), sizeof(Layers));
    return parsed;
}

}

BOOST_AUTO_TEST_CASE(EachKindOfFrameParses)
{
    const Folder folder;
    std::map<int, std::vector<Case>> byLinkType;
    for (const Case& one : Cases())
        byLinkType[one.linkType].push_back(one);
    for (const auto& [linkType, cases] : byLinkType)
    {
        Frames frames(cases.size());
        std::ranges::transform(cases, frames.begin(), &Case::frame);
        const std::vector<Layers> parsed = ParseOnDevice(WritePcap(folder / "in", AsPackets(frames), linkType));
        for (std::size_t i = 0; i < cases.size(); ++i)
        {
            BOOST_TEST_INFO(cases[i].name);
            BOOST_TEST(parsed.at(i) == cases[i].expected, boost::test_tools::per_element());
        }
    }
}

// The same header, compiled for the host, with an unreadable page right after each frame.
BOOST_AUTO_TEST_CASE(NoDamagedFrameLeadsToAReadOutsideIt)
{
    constexpr unsigned Page = 4096;
    auto* pages = static_cast<unsigned char*>(mmap(nullptr, 64 * Page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    BOOST_REQUIRE(mprotect(pages + Page, Page, PROT_READ | PROT_WRITE) == 0);
    std::mt19937 random(4);
    unsigned outside = 0;
    for (const Case& one : Cases())
        for (unsigned round = 0; round < 20000; ++round)
        {
            std::string frame = one.frame;
            for (unsigned edits = round % 4; edits > 0; --edits)
                frame[random() % frame.size()] = static_cast<char>(random());
            const unsigned size = random() % (frame.size() + 1);
            const OpenNet_PacketInfo info{
                0, round % 8 < 6 ? 2 * Page - size : Page, size, static_cast<std::uint16_t>(one.linkType), 0, 0};
            std::memcpy(pages + info.mOffset_byte, frame.data(), size);
            const OpenNet_Layers layers = Packet_Parse(pages, &info);
            outside += std::uint64_t{layers.mPayloadOffset_byte} + layers.mPayloadSize_byte > size ||
                       std::uint64_t{layers.mNetworkOffset_byte} + layers.mNetworkSize_byte > size ||
                       layers.mTransportOffset_byte > size;
        }
    BOOST_TEST(outside == 0U);
    munmap(pages, 64 * Page);
}

BOOST_AUTO_TEST_CASE(PayloadsAreWhereTheCorpusSays, *NeedsData())
{
    for (const char* split : {"corpus/train", "corpus/test"})
    {
        const Folder folder;
        std::vector<Packet> packets;
        std::map<std::size_t, Labelled> expected;
        for (const auto& [capture, rows] : ReadLabels(split))
        {
            for (const auto& [frame, row] : rows)
                expected[packets.size() + frame - 1] = row;
            std::ranges::copy(ReadPcap(capture), std::back_inserter(packets));
        }
        const std::vector<Layers> parsed = ParseOnDevice(WritePcap(folder / "all", packets));
        BOOST_REQUIRE(parsed.size() == packets.size());
        unsigned wrong = 0;
        for (const auto& [index, row] : expected)
            wrong += parsed[index][7] != row.payloadOffset || parsed[index][8] != row.payloadSize;
        BOOST_TEST_MESSAGE(split << ": " << expected.size() << " rows");
        BOOST_TEST(wrong == 0U);
    }
}
