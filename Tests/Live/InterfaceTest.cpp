// Single frames, compared byte for byte.
#include "Tests/Live/Bridge.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <sys/ioctl.h>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

void RaiseMtu(const Line& line, unsigned mtu)
{
    line.middle.Do(fmt::format("ip link set west mtu {0}; ip link set east mtu {0}", mtu));
    for (const Namespace* host : {&line.left, &line.right})
        host->Do(fmt::format("ip link set eth0 mtu {}", mtu));
}

}

BOOST_AUTO_TEST_SUITE(Interface, *NeedsNamespaces())

BOOST_AUTO_TEST_CASE(FramesOfAnySizeAndTagCrossUnchanged)
{
    Frames frames = NumberedFrames(500);
    for (const std::size_t size : {1514, 2044, 2045, 2048, 2049, 9014, 65000})
        for (const char* tags : {"", "8100 0000", "8100 e064", "88a8 0005 8100 0006", "9100 0007"})
            frames.insert(frames.end(), size == 9014 ? 20 : 3, FrameOfSize(size).insert(12, Hex(tags)));
    frames.push_back(Ethernet(0x88b5, ""));

    for (const Adapter::Config& path : EveryPath())
    {
        Bridge bridge;
        RaiseMtu(bridge, 65535);
        Probe left(bridge.left);
        Probe right(bridge.right);
        bridge.config = path;
        bridge.Start();
        left.Send(frames);
        BOOST_TEST((right.Receive(frames.size()) == frames));
        right.Send({frames[0]});
        BOOST_TEST((left.Receive(1) == Frames{frames[0]}));
        bridge.Stop();
        BOOST_TEST(Count(bridge.west, "rx_packets") == frames.size());
        BOOST_TEST(Count(bridge.east, "rx_packets") == 1U);
    }
}

BOOST_AUTO_TEST_CASE(ItSeesNeitherItsOwnOutputNorTheHosts)
{
    for (const unsigned queues : {1, 2})
    {
        Bridge bridge;
        Adapter& loopback = bridge.Add("interface:lo");
        Kernel& kernel = bridge.Load("Kernels/Examples/mac_swap.cl");
        bridge.config.mQueueQty = queues;
        REQUIRE_OK(loopback.SetConfig(bridge.config));
        REQUIRE_OK(loopback.SetInputFilter(&kernel));
        Probe local(bridge.middle, "lo");
        Probe left(bridge.left);
        bridge.Start(&kernel);

        Probe(bridge.middle, "west").Send(NumberedFrames(5));
        left.Send(NumberedFrames(10));
        local.Send(NumberedFrames(10));
        BOOST_TEST(left.Receive(15).size() == 15U);
        BOOST_TEST(local.Receive(20).size() == 20U);
        REQUIRE_OK(bridge.system->Stop());
        BOOST_TEST(Count(bridge.west, "rx_packets") == 10U);
        BOOST_TEST(Count(loopback, "rx_packets") == 10U);
    }
}

BOOST_AUTO_TEST_CASE(WhatAnOutputCannotCarryIsCounted)
{
    Bridge bridge;
    RaiseMtu(bridge, 9000);
    bridge.middle.Do("ip link set east mtu 1500");
    Probe left(bridge.left);
    Probe right(bridge.right);
    bridge.config.mPacketSize_byte = 4000;
    bridge.Start();
    left.Send({FrameOfSize(1514), FrameOfSize(1515), FrameOfSize(4000), FrameOfSize(4001), FrameOfSize(60)});
    BOOST_TEST((right.Receive(2) == Frames{FrameOfSize(1514), FrameOfSize(60)}));
    BOOST_TEST(Reaches(bridge.east, "tx_dropped_too_large", 2));
    BOOST_TEST(Reaches(bridge.west, "drop_too_large", 1));

    bridge.right.Do("ip link set eth0 down");
    BOOST_TEST(Reaches(bridge.east, "link_losses", 1));
    left.Send(NumberedFrames(10));
    BOOST_TEST(Reaches(bridge.east, "tx_dropped", 12));
    bridge.Stop();
    BOOST_TEST(Count(bridge.east, "tx_packets") == 2U);
}

BOOST_AUTO_TEST_CASE(ARenamedInterfaceIsGoneUntilItHasItsNameBack)
{
    Bridge bridge;
    Probe left(bridge.left);
    Probe right(bridge.right);
    bridge.Start();
    const auto rename = [&](const std::string& from, const std::string& to, const std::string& promiscuity) {
        bridge.middle.Do(fmt::format("ip link set {0} down; ip link set {0} name {1}; ip link set {1} up", from, to));
        BOOST_REQUIRE(Eventually(
            [&] { return bridge.middle.Do("ip -d link show " + to).find(promiscuity) != std::string::npos; }));
        bridge.left.AwaitUp("eth0");
    };
    rename("west", "other", "promiscuity 0");
    left.Send(NumberedFrames(5));
    rename("other", "west", "promiscuity 1");
    left.Send(NumberedFrames(5, 5));
    BOOST_TEST((right.Receive(5) == NumberedFrames(5, 5)));
    bridge.Stop();
}

BOOST_AUTO_TEST_CASE(ATunCarriesBareIpAndNoEthernet, *Needs("test -w /dev/net/tun"))
{
    Bridge bridge;
    ifreq request{};
    std::string("tun0").copy(request.ifr_name, IFNAMSIZ - 1);
    request.ifr_flags = IFF_TUN | IFF_NO_PI;
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen("/dev/net/tun", "r+e"), std::fclose);
    const int far = fileno(file.get());
    BOOST_REQUIRE(ioctl(far, TUNSETIFF, &request) == 0 && fcntl(far, F_SETFL, O_NONBLOCK) == 0);
    bridge.middle.Do("ip link set tun0 up");

    const Frames packets = {IPv4(17, Udp("four")), IPv6(17, Udp("six"))};
    Adapter& tun = bridge.Add("interface:tun0");
    Kernel& kernel = bridge.Load("Tests/Live/work.cl");
    REQUIRE_OK(tun.SetInputFilter(&kernel));
    Adapter& capture = bridge.Add("read:" + WritePcap(bridge.folder / "raw.pcap", AsPackets(packets), 12));
    REQUIRE_OK(capture.SetInputFilter(&kernel));
    bridge.Start(&kernel);
    for (const std::string& packet : packets)
    {
        std::string read(100, '\0');
        ssize_t size = 0;
        BOOST_REQUIRE(Eventually([&] { return (size = ::read(far, read.data(), read.size())) > 0; }));
        BOOST_TEST(read.substr(0, size) == packet);
    }
    BOOST_REQUIRE(write(far, packets[0].data(), packets[0].size()) > 0);
    Probe(bridge.left).Send(NumberedFrames(5));
    BOOST_TEST(Reaches(tun, "tx_dropped_link_type", 5));
    BOOST_TEST(Reaches(bridge.west, "tx_dropped_link_type", 3));
}

BOOST_AUTO_TEST_CASE(AFileWaitsForASlowInterfaceAndALiveOneDoesNot)
{
    const Line line;
    const Namespace third;
    line.middle.Connect("slow", third);
    line.middle.Do("tc qdisc add dev slow root tbf rate 20mbit burst 5k limit 10k");
    const Folder folder;
    const Frames frames = NumberedFrames(3000);
    WritePcap(folder / "in.pcap", AsPackets(frames));
    Probe behind(third);
    BOOST_CHECK(
        Ends(line.middle.Shell(fmt::format("{} run -r {} -i slow", Program("OpenNet_Tool"), folder / "in.pcap")), 2,
             "--inject"));
    REQUIRE_SUCCESS(
        line.middle.Shell(fmt::format("{} run -r {} -i slow --inject", Program("OpenNet_Tool"), folder / "in.pcap")));
    BOOST_TEST((behind.Receive(frames.size()) == frames));

    // Whether the queue refuses frames, or holds them until the socket's buffer is full.
    for (const char* limit : {"10k", "1g"})
    {
        Bridge bridge;
        const Namespace stalled;
        bridge.middle.Connect("slow", stalled);
        bridge.middle.Do(fmt::format("tc qdisc add dev slow root tbf rate 8bit burst 5k limit {}", limit));
        Adapter& slow = bridge.Add("interface:slow");
        Probe left(bridge.left);
        Probe right(bridge.right);
        bridge.Start();
        constexpr unsigned Rounds = 12;
        for (unsigned round = 0; round < Rounds; ++round)
        {
            left.Send(frames);
            BOOST_REQUIRE((right.Receive(frames.size()) == frames));
        }
        bridge.Stop();
        BOOST_TEST(Count(slow, "tx_dropped") > 0U);
        BOOST_TEST(Count(slow, "tx_dropped") + Count(slow, "tx_packets") == Rounds * frames.size());
    }
}

BOOST_AUTO_TEST_CASE(ACaptureGetsTheFramesWithTheirTimes)
{
    const Line line;
    const Folder folder;
    Process tool =
        line.middle.Start(fmt::format("{} run -i west -w {} -c 300", Program("OpenNet_Tool"), folder / "out.pcap"));
    tool.AwaitRunning();
    const auto now = [] {
        return static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch() /
                                          std::chrono::nanoseconds(1));
    };
    Probe left(line.left);
    const std::uint64_t before = now();
    left.Send(NumberedFrames(400));
    REQUIRE_SUCCESS(tool.End(0));
    const std::vector<Packet> written = ReadPcap(folder / "out.pcap");
    BOOST_REQUIRE((FramesOf(written) == NumberedFrames(300)));
    BOOST_TEST(std::ranges::is_sorted(written, {}, &Packet::time_ns));
    BOOST_TEST((written.front().time_ns + 1000 >= before && written.back().time_ns <= now()));
}

BOOST_AUTO_TEST_CASE(ItsStateAndItsMistakesAreNamed)
{
    Bridge bridge;
    bridge.middle.Do("ip link set west address 02:00:00:00:00:2a");
    Adapter::Info info{};
    Adapter::State state{};
    REQUIRE_OK(bridge.west.GetInfo(&info));
    REQUIRE_OK(bridge.west.GetState(&state));
    BOOST_TEST(info.mEthernetAddress.mAddress[5] == 0x2a);
    BOOST_TEST((state.mFlags.mLinkUp == 1 && state.mSpeed_Mb_s == 10000 && state.mQueueQty == 1));

    bridge.middle.Do("ip link set west down");
    REQUIRE_OK(bridge.west.GetState(&state));
    BOOST_TEST((state.mFlags.mLinkUp == 0 && Count(bridge.west, "link_losses") == 1));

    bridge.middle.Do("ip link property add dev west altname sunset");
    BOOST_CHECK(Ends(Tool("run -i sunset --duration 0.01"), 0));
    BOOST_CHECK(Ends(Tool("run -i wset"), 1, "no interface 'wset'. The known ones are: lo, west, east."));
    BOOST_CHECK(Ends(Tool("run -i west-and-a-name-too-long"), 1, "The known ones"));
    BOOST_CHECK(Ends(Tool("run -i west -i west"), 2, "twice"));
    BOOST_CHECK(Ends(Tool("run -i west --cores 1000"), 1, "Core 1000 does not exist"));
    BOOST_CHECK(Ends(Tool("run -i west --cores 3-1"), 2, "--cores"));
    BOOST_CHECK(Ends(Tool("run -i west --queues 33"), 2, "--queues"));
    BOOST_CHECK(Ends(Tool(fmt::format("run -i west --dpdk net_pcap0,rx_pcap={}", Demo)), 2, "--inject"));
    const auto without = [](const char* capability) {
        return Shell(fmt::format(
            "setpriv --bounding-set -{0} --inh-caps -{0} {1} run -i west -i east --queues 2 --duration 0.01",
            capability, Program("OpenNet_Tool")));
    };
    BOOST_CHECK(Ends(without("net_raw"), 1, "setcap cap_net_raw+ep"));
    BOOST_CHECK(Ends(without("net_admin"), 0));
}

BOOST_AUTO_TEST_SUITE_END()
