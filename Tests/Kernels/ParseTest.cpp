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
using Layers = std::array<std::uint32_t, 11>;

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
    return {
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
        {"another link", 127, udp, {}},
        {"ARP", 1, Ethernet(0x0806, std::string(28, '\1')), {}},
        {"bare ACK with padding",
         1,
         Ethernet(0x0800, IPv4(6, Tcp(""))) + "padpad",
         {4, 6, 1234, 80, 14, 40, 34, 54, 0, 0, 0}},
        {"options",
         228,
         edited(IPv4(6, "opts" + Tcp("hi", 80, "12345678")), 0, "46"),
         {4, 6, 1234, 80, 0, 54, 24, 52, 2, 0, 0}},
        {"offloaded", 228, edited(udp, 2, "0000") + "more", {4, 17, 1234, 53, 0, 37, 20, 28, 9, 0, 0}},
        {"first fragment", 228, edited(udp, 6, "2000"), {4, 17, 1234, 53, 0, 33, 20, 28, 5, 1, 0}},
        {"later fragment", 228, edited(udp, 6, "0001"), {4, 17, 0, 0, 0, 33, 0, 0, 0, 1, 0}},
        {"extension headers",
         12,
         IPv6(0, Hex("3300 000000000000  2c01 00000000000000000000  1100 0001 00000000") + Udp("hello")),
         {6, 17, 1234, 53, 0, 81, 68, 76, 5, 1, 0}},
        {"later IPv6 fragment",
         12,
         IPv6(44, Hex("1100 0008 00000000") + Udp("hello")),
         {6, 17, 0, 0, 0, 61, 0, 0, 0, 1, 0}},
        {"ICMP", 228, IPv4(1, "12345678"), {4, 1, 0, 0, 0, 28, 20, 0, 0, 0, 0}},
        {"cut in the payload", 228, udp.substr(0, 30), {4, 17, 1234, 53, 0, 30, 20, 28, 2, 0, 1}},
        {"cut after the ports", 228, udp.substr(0, 25), {4, 17, 1234, 53, 0, 25, 20, 0, 0, 0, 1}},
        {"cut in the IP header", 228, udp.substr(0, 19), {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}},
        {"TCP header too short", 228, edited(IPv4(6, Tcp("hello")), 32, "40"), {4, 6, 1234, 80, 0, 45, 20, 0, 0, 0, 0}},
        {"IP header too short", 228, edited(udp, 0, "44"), {}},
        {"IP length too short", 228, edited(udp, 2, "000a"), {4, 17, 0, 0, 0, 10, 0, 0, 0, 0, 0}},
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
    for (const Case& one : Cases())
    {
        BOOST_TEST_INFO(one.name);
        BOOST_TEST(ParseOnDevice(WritePcap(folder / "in", AsPackets({one.frame}), one.linkType)).at(0) == one.expected,
                   boost::test_tools::per_element());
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
