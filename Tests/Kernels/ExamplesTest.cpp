#include "Tests/Support/Packets.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <random>

using namespace OpenNet::Test;

namespace
{

using Frames = std::vector<std::string>;

struct Example
{
    std::vector<Packet> Run(const std::string& name, const std::string& input, const std::string& flags = "") const
    {
        REQUIRE_SUCCESS(
            Tool(fmt::format("run -r '{}' -k Kernels/Examples/{}.cl -w '{}' {}", input, name, folder / "out", flags)));
        return ReadPcap(folder / "out");
    }

    Outcome MakeTable(const std::string& list) const
    {
        return Shell(
            fmt::format("Kernels/Examples/prefix_table.py '{}' '{}'", folder.Write("list", list), folder / "table"));
    }

    Folder folder;
};

}

BOOST_FIXTURE_TEST_SUITE(Examples, Example)

BOOST_AUTO_TEST_CASE(MacSwap)
{
    std::vector<Packet> expected = ReadPcap(Demo);
    for (Packet& packet : expected)
        std::swap_ranges(&packet.bytes[0], &packet.bytes[6], &packet.bytes[6]);
    BOOST_TEST((Run("mac_swap", Demo, "-D SEND_TO=OPEN_NET_OTHER_ADAPTERS") == expected));

    // It takes another way for a frame that does not start on 16 bytes.
    std::vector<Packet> padded = ReadPcap(Demo);
    for (Packet& packet : padded)
    {
        packet.bytes.insert(0, "..");
        packet.wireSize += 2;
    }
    std::string code = ReadFile("Kernels/Examples/mac_swap.cl");
    code.insert(code.find("if (lPacketInfo"), "lPacketInfo->mOffset_byte += 2; lPacketInfo->mSize_byte -= 2;");
    REQUIRE_SUCCESS(
        Tool(fmt::format("run -r '{}' -w '{}' -k '{}' -D SEND_TO=OPEN_NET_OTHER_ADAPTERS",
                         WritePcap(folder / "padded", padded), folder / "swapped", folder.Write("moved.cl", code))));
    BOOST_TEST((ReadPcap(folder / "swapped") == expected));
}

BOOST_AUTO_TEST_CASE(VlanPushAndPop)
{
    std::vector<Packet> tagged = ReadPcap(Demo);
    for (Packet& packet : tagged)
    {
        packet.bytes.insert(12, Hex("8100 012c"));
        packet.wireSize += 4;
    }
    BOOST_TEST((Run("vlan_push", Demo, "-D VLAN=300") == tagged));
    BOOST_TEST((Run("vlan_pop", WritePcap(folder / "tagged", tagged)) == ReadPcap(Demo)));
}

BOOST_AUTO_TEST_CASE(Router)
{
    const auto v4 = [](unsigned hops, unsigned host) {
        return Ethernet(0x0800, IPv4(17, Udp("x"), fmt::format("10.0.{}.{}", host >> 8, host & 255), hops));
    };
    const auto v6 = [](unsigned hops) { return Ethernet(0x86dd, IPv6(17, Udp("x"), "2001:db8::1", hops)); };
    Frames frames = {v4(1, 0), v4(0, 0), v6(1), Ethernet(0x0806, std::string(28, '\0')), v4(64, 0).replace(24, 2, "no"),
                     v6(2)};
    Frames expected = {v6(1)};
    // Every value of the checksum.
    for (unsigned host = 0; host < 65536; ++host)
    {
        frames.push_back(v4(64, host));
        expected.push_back(v4(63, host));
    }
    BOOST_TEST((FramesOf(Run("router", WritePcap(folder / "in", AsPackets(frames)))) == expected));
}

BOOST_AUTO_TEST_CASE(Search)
{
    const Frames found = {UdpFrame("a b"), UdpFrame("a a b"), Ethernet(0x86dd, IPv6(6, Tcp("xa bx")))};
    const Frames clean = {UdpFrame("a "), UdpFrame("a ") + "b", UdpFrame(""), Ethernet(0x0806, "a b"),
                          UdpFrame("a  b")};
    Frames frames = found;
    frames.insert(frames.begin() + 1, clean.begin(), clean.end());
    BOOST_TEST(FramesOf(Run("search", WritePcap(folder / "in", AsPackets(frames)),
                            fmt::format("-D 'TEXT=\"a b\"' --mirror '{}'", folder / "found"))) == clean);
    BOOST_TEST(FramesOf(ReadPcap(folder / "found")) == found);
}

BOOST_AUTO_TEST_CASE(Firewall, *Needs("command -v python3"))
{
    std::mt19937 random(5);
    std::string list = "\xEF\xBB\xBF# Saved on Windows\r\n\r\n  10.0.0.7  # one host\r\n::ffff:0:0/96\r\n";
    std::string expression = "host 10.0.0.7";
    for (int i = 0; i < 20; ++i)
        for (const std::string& prefix : {fmt::format("10.0.{}.0/{}", random() % 16 * 16, 20 + random() % 8),
                                          fmt::format("2001:db8::{:x}:0/{}", random() % 64 * 4, 110 + random() % 6)})
        {
            list += prefix + "\r\n";
            expression += " or net " + prefix;
        }
    Frames frames = {Ethernet(0x0806, std::string(28, '\0'))};
    for (unsigned i = 0; i < 65536; i += 7)
    {
        frames.push_back(Ethernet(0x0800, IPv4(17, Udp("x"), fmt::format("10.0.{}.{}", i >> 8, i & 255))));
        frames.push_back(
            Ethernet(0x86dd, IPv6(17, Udp("x"), fmt::format("2001:db8::{:x}:{:x}", i >> 8, i << 8 & 0xffff))));
    }
    const std::string input = WritePcap(folder / "in", AsPackets(frames));
    const std::string flags = fmt::format("--buffer '1={}'", folder / "table");
    const std::vector<Packet> expected = ReadPcap(input, "not (" + expression + ")");
    BOOST_REQUIRE(expected.size() > 1000 && expected.size() < frames.size() - 1000);
    REQUIRE_SUCCESS(MakeTable(list));
    BOOST_TEST((Run("firewall", input, flags) == expected));

    REQUIRE_SUCCESS(MakeTable("198.51.100.2\n"));
    BOOST_TEST((Run("firewall", input, flags) == ReadPcap(input, "not ip")));
    std::filesystem::resize_file(folder / "table", 47);
    BOOST_TEST(Run("firewall", input, flags).empty());
    BOOST_TEST(Ends(MakeTable("10.0.0.0/8\n10.0.0.1/8\n"), 1, "list:2:"));
}

BOOST_AUTO_TEST_CASE(RateLimit)
{
    using Tally = std::map<std::pair<std::string, std::uint64_t>, unsigned>;
    const auto tally = [](const std::vector<Packet>& packets) {
        Tally counts;
        for (const Packet& packet : packets)
            ++counts[{packet.bytes.substr(22, 16), packet.time_ns / 1'000'000'000}];
        return counts;
    };
    std::mt19937 random(6);
    Frames frames;
    while (frames.size() < 30000)
    {
        const unsigned host = random() % 30 * (random() % 8);
        frames.push_back(host % 2 == 0 ? Ethernet(0x0800, IPv4(17, Udp("x"), fmt::format("10.0.0.{}", host)))
                                       : Ethernet(0x86dd, IPv6(17, Udp("x"), fmt::format("2001:db8::{}", host))));
    }
    std::vector<Packet> packets = AsPackets(frames);
    for (std::size_t i = 0; i < packets.size(); ++i)
        packets[i].time_ns += i * 700'000;

    Tally expected = tally(packets);
    for (auto& [sourceAndSecond, count] : expected)
        count = std::min(count, 10U);
    BOOST_TEST(
        (tally(Run("rate_limit", WritePcap(folder / "in", packets), "-D LIMIT=10 --buffer 1=8388608")) == expected));
}

BOOST_AUTO_TEST_SUITE_END()
