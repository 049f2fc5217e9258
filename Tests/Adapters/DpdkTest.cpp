#include "Tests/Support/Rig.h"
#include "Tests/Support/Tool.h"

#include <OpenNet/Kernel_Forward.h>

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

struct Files
{
    Files()
    {
        // Around one buffer's size, and several in a row that take many.
        for (const std::size_t size : {2047, 2048, 2049, 9000, 60000, 60000, 60000, 60000, 60000, 60000})
            frames.insert(frames.begin() + 500, UdpFrame(std::string(size - UdpHeadersSize, static_cast<char>(size))));
        WritePcap(in, AsPackets(frames));
    }

    Folder folder;
    Frames frames = NumberedFrames(20000);
    std::string in = folder / "in";
    std::string out = folder / "out";
};

}

BOOST_FIXTURE_TEST_SUITE(Dpdk, Files)

BOOST_AUTO_TEST_CASE(AStagedBatchHoldsAsManyJumboFramesAsAnyOther)
{
    REQUIRE_SUCCESS(Tool("run --dpdk net_null0,size=9000 --staged -c 40000"));
}

BOOST_AUTO_TEST_CASE(APortComesAndGoesAndLeavesTheCallerUnpinned)
{
    cpu_set_t before;
    cpu_set_t after;
    sched_getaffinity(0, sizeof(before), &before);
    std::vector<Packet> packets = AsPackets(frames);
    packets[0].time_ns += 1;
    packets[0].wireSize += 100;
    // net_pcap cuts this one.
    packets.push_back({std::string(200000, 'L'), 0, 200000});
    WritePcap(in, packets);
    packets.pop_back();
    for (const Adapter::Config& path : EveryPath())
    {
        Rig rig;
        rig.config = path;
        Adapter& input = rig.Add("dpdk:net_pcap0,rx_pcap=" + in);
        Kernel_Forward kernel;
        REQUIRE_OK(kernel.AddDestination(&rig.Add("write:" + out)));
        REQUIRE_OK(input.SetInputFilter(&kernel));
        REQUIRE_OK(rig.system->SetConfig({262144, 503, {}}));
        rig.Drain();
        REQUIRE_OK(rig.system->SetConfig({9000, 0, {}}));
        CHECK_STATUS(rig.system->Start(), STATUS_ADAPTER_ERROR, "open its files anew");
        REQUIRE_OK(rig.system->SetConfig({262144, 0, {}}));
        rig.Drain();
        BOOST_TEST((ReadPcap(out) == packets));
        BOOST_TEST(Count(input, "drop_too_large") == 1U);

        Adapter* again = nullptr;
        CHECK_STATUS(rig.system->Adapter_Open(input.GetName(), &again), STATUS_ADAPTER_ERROR, "already in use");
    }
    sched_getaffinity(0, sizeof(after), &after);
    BOOST_TEST(CPU_EQUAL(&before, &after));
}

BOOST_AUTO_TEST_CASE(EditedFramesReachEveryOutput)
{
    REQUIRE_SUCCESS(Tool(fmt::format(
        "run --dpdk net_pcap0,rx_pcap={0} --dpdk net_pcap1,tx_pcap={1}1 -w {1}2 --dpdk net_pcap3,tx_pcap={1}3 "
        "-k Kernels/Examples/vlan_push.cl -D VLAN=300",
        in, out)));
    for (std::string& frame : frames)
        frame.insert(12, Hex("8100 012c"));
    for (const char* suffix : {"1", "2", "3"})
        BOOST_TEST((FramesOf(ReadPcap(out + suffix)) == frames), suffix);
}

BOOST_AUTO_TEST_CASE(AFileReachesAPortOnlyWhenInjectedAndIsNeverCut)
{
    Frames offered = frames;
    offered.push_back(UdpFrame(std::string(70000, 'L')));
    const std::string call =
        fmt::format("run -r {} --dpdk net_pcap0,tx_pcap={} --stats -", WritePcap(in, AsPackets(offered)), out);
    BOOST_TEST(Ends(Tool(call), 2, "--inject"));
    BOOST_TEST(Tool(call + " --inject").output.find("\"tx_dropped_too_large\": 1") != std::string::npos);
    BOOST_TEST((FramesOf(ReadPcap(out)) == frames));
}

BOOST_AUTO_TEST_CASE(TheNullPortGivesExactlyTheCount)
{
    const Outcome outcome = Tool("run --dpdk net_null0 --dpdk net_null1 -c 1000003");
    BOOST_TEST(Ends(outcome, 0, "\n1000003 packets in"));
    BOOST_TEST(outcome.errors.starts_with("Processor: "));
    BOOST_TEST(outcome.errors.find("drop") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(TheNullPortHasQueuesAndLargeFrames)
{
    REQUIRE_SUCCESS(Tool(fmt::format("run --dpdk net_null0,size=9000,copy=1 --queues 32 -c 500 -w {}", out)));
    BOOST_TEST((FramesOf(ReadPcap(out)) == Frames(500, std::string(9000, 0))));
    BOOST_TEST(Ends(Tool("run --dpdk net_null0,size=70000"), 1, "a number up to 65407"));
}

BOOST_AUTO_TEST_CASE(AnotherLinkTypeIsCountedAndNotSent)
{
    constexpr int Ppp = 9;
    const std::string call = fmt::format("run -r {} --dpdk net_pcap0,tx_pcap={} --inject --stats -",
                                         WritePcap(in, AsPackets(NumberedFrames(70)), Ppp), out);
    BOOST_TEST(Tool(call).output.find("\"tx_dropped_link_type\": 70") != std::string::npos);
    BOOST_TEST(ReadPcap(out).empty());
}

BOOST_AUTO_TEST_CASE(AWrittenFileOutlastsAnotherPortsNewMemory)
{
    Rig rig;
    Kernel_Forward kernel;
    REQUIRE_OK(kernel.AddDestination(&rig.Add("dpdk:net_pcap0,tx_pcap=" + out)));
    Adapter& input = rig.Add("dpdk:net_null0");
    REQUIRE_OK(input.SetInputFilter(&kernel));
    REQUIRE_OK(rig.system->SetConfig({262144, 100, {}}));
    for (const Adapter::Config& path : EveryPath())
    {
        REQUIRE_OK(input.SetConfig(path));
        rig.Drain();
    }
    BOOST_TEST(ReadPcap(out).size() == 400U);
}

BOOST_AUTO_TEST_CASE(AStalledOutputShedsALivePortsPacketsWhileAFileWaits)
{
    const std::string pipe = folder / "pipe";
    BOOST_REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    Rig rig;
    Kernel_Forward kernel;
    Adapter& output = rig.Add("write:" + pipe);
    Adapter& file = rig.Add("replay:" + in);
    Adapter& live = rig.Add("dpdk:net_null0");
    REQUIRE_OK(kernel.AddDestination(&output));
    REQUIRE_OK(file.SetInputFilter(&kernel));
    REQUIRE_OK(live.SetInputFilter(&kernel));
    REQUIRE_OK(rig.system->Start());
    while (Count(output, "tx_dropped") < 3'000'000)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));

    close(reader);
    CHECK_STATUS(rig.system->Wait(60'000), STATUS_ERROR_WRITING_OUTPUT_FILE, "Its reader left");
    REQUIRE_OK(rig.system->Stop());
    BOOST_TEST(Count(output, "tx_packets") + Count(output, "tx_dropped") ==
               Count(file, "forwarded") + Count(live, "forwarded"));
}

BOOST_AUTO_TEST_CASE(FaultsAreNamedAndOutputsAreSpared)
{
    BOOST_TEST(Ends(Tool("run --dpdk net_nothing0"), 1, "net_nothing0"));
    BOOST_TEST(Ends(Tool("run --dpdk net_tun0"), 1, "Use net_tap"));
    BOOST_TEST(Ends(Tool("run --dpdk net_null0 --eal --nonsense"), 1, "DPDK failed to start"));
    BOOST_TEST(Ends(Tool("run --dpdk net_pcap0,rx_pcap=LICENSE"), 1, "not a capture"));
    BOOST_TEST(Ends(Tool(fmt::format("run --dpdk net_pcap0,rx_pcap={0},tx_pcap={0}", in)), 1, "is also the input"));
    folder.Write("out", "precious");
    BOOST_TEST(
        Ends(Tool(fmt::format("run --dpdk net_pcap0,rx_pcap={},tx_pcap={} -k Kernels/Examples/firewall.cl", in, out)),
             1, "argument 1"));
    BOOST_TEST(Ends(Tool(fmt::format("run --dpdk net_null0 -w {0} --dpdk net_pcap1,tx_pcap={0}2,bogus=1", out)), 1,
                    "net_pcap1"));
    BOOST_TEST(ReadFile(out) == "precious");

    std::filesystem::resize_file(in, std::filesystem::file_size(in) - 1);
    BOOST_TEST(Ends(Tool(fmt::format("run --dpdk net_pcap0,rx_pcap={} -w {}", in, out)), 1, "cut short"));
    BOOST_TEST(ReadPcap(out).size() == frames.size() - 1);
}

BOOST_AUTO_TEST_CASE(TheAdviceForACardFollowsItsLinuxDriver, *Needs("unshare --mount test -d /sys/bus/pci/devices"))
{
    const auto open = [&](const char* driver) {
        return Shell(
            fmt::format("mkdir -p {0}/0000:3b:00.0 && ln -sfn {1} {0}/0000:3b:00.0/driver && unshare --mount "
                        "sh -c 'mount --bind {0} /sys/bus/pci/devices && {2} run --dpdk 3B:00.0 --eal=--no-huge'",
                        folder / "devices", driver, Program("OpenNet_Tool")));
    };
    BOOST_TEST(Ends(open("mlx5_core"), 1, "This card stays bound to mlx5_core."));
    BOOST_TEST(Ends(open("ice"), 1, "dpdk-devbind.py -b uio_pci_generic 0000:3b:00.0"));
    BOOST_TEST(Ends(open("uio_pci_generic"), 1, "needs hugepages and --iova-mode=pa"));
}

BOOST_AUTO_TEST_SUITE_END()
