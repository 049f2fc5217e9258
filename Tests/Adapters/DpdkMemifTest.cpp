#include "Tests/Adapters/Gateway.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <sys/stat.h>

#include <fstream>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

struct MemifSocket
{
    [[nodiscard]] std::string Port(bool server, const std::string& more = "", const std::string& name = "0") const
    {
        return fmt::format("net_memif{},role={},socket={}{}", name, server ? "server" : "client", path, more);
    }

    /// The tool, sending as fast as it can. What it leaves when it is killed goes with the folder.
    [[nodiscard]] Process Flood(bool server) const
    {
        return Process(fmt::format("env TMPDIR={} {} run --dpdk net_null0,copy=1,size=1500 --dpdk {} --duration 120",
                                   folder / "", Program("OpenNet_Tool"), Port(server)));
    }

    Folder folder;
    std::string path = folder / "memif";
};

bool IsLinked(const Adapter& port)
{
    Adapter::State state{};
    return port.GetState(&state) == STATUS_OK && state.mFlags.mLinkUp != 0;
}

Frames WithJumbos(Frames frames)
{
    for (const std::size_t size : {2048, 2049, 4096, 9000, 9216})
        frames.insert(frames.begin() + size % frames.size(), FrameOfSize(size));
    return frames;
}

}

BOOST_FIXTURE_TEST_SUITE(DpdkMemif, MemifSocket)

// testpmd reads a file for each queue, and writes what comes back on each.
BOOST_AUTO_TEST_CASE(TestpmdGetsEachQueueBackInOrder, *Needs("command -v dpdk-testpmd"))
{
    for (const bool server : {true, false})
    {
        const std::string rings = ",rsize=12,bsize=9216";
        const std::array<Frames, 2> sent = {WithJumbos(NumberedFrames(3000)), WithJumbos(NumberedFrames(3000, 3000))};
        const std::array<std::string, 2> in = {WritePcap(folder / "in0", AsPackets(sent[0])),
                                               WritePcap(folder / "in1", AsPackets(sent[1]))};
        const std::array<std::string, 2> out = {folder / "out0", folder / "out1"};
        const std::string pipe = folder / (server ? "commands0" : "commands1");
        BOOST_REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
        std::fstream commands(pipe, std::ios::in | std::ios::out);

        Kernel_Forward reflect;
        Rig rig;
        rig.config.mQueueQty = 2;
        Adapter& port = rig.Add("dpdk:" + Port(server, rings));
        REQUIRE_OK(reflect.AddDestination(&port));
        REQUIRE_OK(port.SetInputFilter(&reflect));
        REQUIRE_OK(rig.system->Start());

        // A client offers its buffers when it first looks for frames. So testpmd looks before it sends, and retries.
        Process testpmd(fmt::format(
            "dpdk-testpmd --no-huge -m 256 --no-shconf --no-telemetry --no-pci '--lcores=(0,1)@{}' "
            "--vdev {},socket-abstract=no --vdev net_pcap0,rx_pcap={},rx_pcap={},tx_pcap={},tx_pcap={} -- -i "
            "--rxq=2 --txq=2 --no-flush-rx --disable-link-check --no-mlockall --total-num-mbufs=8192 <{}",
            sched_getcpu(), Port(!server, rings), in[0], in[1], out[0], out[1], pipe));
        testpmd.Await([&] { return IsLinked(port); });
        commands << "set fwd io retry\nset burst tx delay 100 retry 100000\nstart" << std::endl;
        for (const unsigned queue : {0, 1})
        {
            testpmd.Await(
                [&] { return std::filesystem::file_size(out[queue]) >= std::filesystem::file_size(in[queue]); });
            BOOST_TEST((FramesOf(ReadPcap(out[queue])) == sent[queue]));
        }
        commands << "quit" << std::endl;
        testpmd.End(0);
        REQUIRE_OK(rig.system->Stop());
        BOOST_TEST(Count(port, "tx_packets") == sent[0].size() + sent[1].size());
    }
}

// The rings wrap many times, and the server has queues for which the client brings none.
BOOST_AUTO_TEST_CASE(FramesUpToTheRingsBuffersPassAndLargerOnesAreCounted)
{
    Gateway server(Port(true), 3);
    Gateway client(Port(false, ",rsize=4", "1"));
    server.Start();
    client.Start();
    for (auto [from, to] : {std::pair(&client, &server), std::pair(&server, &client)})
    {
        from->AwaitLink(true);
        Frames frames = WithJumbos(NumberedFrames(500));
        frames.insert(frames.begin() + 100, FrameOfSize(9217));
        from->Send(frames);
        frames.erase(frames.begin() + 100);
        BOOST_TEST((to->Receive(frames.size()) == frames));
        BOOST_TEST(Count(from->port, "tx_dropped_too_large") == 1U);
        BOOST_TEST(Count(from->port, "tx_dropped") == 1U);
    }
}

BOOST_AUTO_TEST_CASE(SendQueuesWithoutARingShareOne)
{
    Kernel_Forward forward;
    Rig rig;
    rig.config.mQueueQty = 3;
    Adapter& server = rig.Add("dpdk:" + Port(true));
    REQUIRE_OK(forward.AddDestination(&server));
    REQUIRE_OK(rig.Add("dpdk:net_null0,copy=1,size=300").SetInputFilter(&forward));
    REQUIRE_OK(rig.system->SetConfig({262144, 4000, {}}));
    rig.Drain();
    BOOST_TEST(Count(server, "tx_dropped") == 4000U);

    const std::string first = FrameOfSize(60);
    Gateway client(Port(false, ",rsize=12", "1"));
    client.Start();
    client.AwaitLink(true);
    // The client offers its buffers when it first looks for frames.
    BOOST_REQUIRE(Eventually([&] {
        return IsLinked(server) && server.Packet_Send(first.data(), first.size()) == STATUS_OK &&
               Count(server, "tx_packets") == 1;
    }));
    BOOST_TEST((client.Receive(1) == Frames{first}));
    rig.Drain();
    BOOST_TEST(Count(server, "tx_packets") == 4001U);
    BOOST_TEST((client.Receive(4000) == Frames(4000, std::string(300, 0))));
}

BOOST_AUTO_TEST_CASE(TheQueueCountChangesBetweenRunsOnASharedSocket)
{
    Gateway other(Port(true, ",id=7", "2"));
    Gateway server(Port(true));
    Gateway client(Port(false, "", "1"));
    other.Start();
    for (const unsigned queues : {1, 4, 2})
    {
        server.SetQueues(queues);
        client.SetQueues(queues);
        client.Start();
        server.Start();
        client.AwaitLink(true);
        const Frames frames = NumberedFrames(2000, queues * 2000);
        client.Send(frames);
        BOOST_TEST((server.Receive(frames.size()) == frames));
        BOOST_TEST(server.State().mQueueQty == queues);
        client.Stop();
        server.Stop();
    }
    BOOST_TEST(other.State().mFlags.mLinkUp == 0U);
    BOOST_TEST(Count(other.port, "rx_packets") == 0U);
}

// A killed server leaves its socket's file, which the next one replaces.
BOOST_AUTO_TEST_CASE(APeerIsKilledUnderLoadAndReturns)
{
    for (const bool server : {true, false})
    {
        Kernel_Forward reflect;
        Rig rig;
        Adapter& port = rig.Add("dpdk:" + Port(server));
        REQUIRE_OK(reflect.AddDestination(&port));
        REQUIRE_OK(port.SetInputFilter(&reflect));
        REQUIRE_OK(rig.system->Start());
        for (unsigned round = 0; round < 2; ++round)
        {
            Process peer = Flood(!server);
            const std::uint64_t before = Count(port, "rx_packets");
            peer.Await([&] { return Count(port, "rx_packets") > before + 20000; });
            peer.End(SIGKILL);
            BOOST_REQUIRE(Eventually([&] { return !IsLinked(port); }));
            BOOST_TEST(std::filesystem::is_socket(path));
        }
        REQUIRE_OK(rig.system->Stop());
        BOOST_TEST(Count(port, "rx_packets") == Count(port, "tx_packets") + Count(port, "tx_dropped"));
    }
}

BOOST_AUTO_TEST_CASE(WhatALeavingPeerLeftInTheRingIsCounted)
{
    Gateway server(Port(true));
    server.Start();
    server.Stop();
    {
        Gateway client(Port(false, "", "1"));
        client.Start();
        client.AwaitLink(true);
        client.Send(NumberedFrames(700));
    }
    BOOST_TEST(Eventually([&] { return Count(server.port, "rx_missed") == 700; }));
}

BOOST_AUTO_TEST_CASE(AFileIsDroppedWhileThereIsNoPeer)
{
    for (const bool server : {true, false})
    {
        Kernel_Forward forward;
        Rig rig;
        Adapter& port = rig.Add("dpdk:" + Port(server));
        REQUIRE_OK(forward.AddDestination(&port));
        REQUIRE_OK(
            rig.Add("read:" + WritePcap(folder / "in", AsPackets(NumberedFrames(5000)))).SetInputFilter(&forward));
        rig.Drain();
        BOOST_TEST(Count(port, "tx_dropped") == 5000U);
    }
}

BOOST_AUTO_TEST_CASE(AServerOpensAgainButNeverTakesAnothersPlace)
{
    for (const char* abstract : {"", ",socket-abstract=yes"})
    {
        Gateway client(Port(false, abstract, "1"));
        client.Start();
        for (unsigned round = 0; round < 2; ++round)
        {
            client.AwaitLink(false);
            Gateway server(Port(true, abstract));
            server.Start();
            BOOST_TEST(std::filesystem::exists(path) == (*abstract == 0));
            client.AwaitLink(true);
            client.Send(NumberedFrames(10));
            BOOST_TEST((server.Receive(10) == NumberedFrames(10)));
        }
        client.AwaitLink(false);
        BOOST_TEST(!std::filesystem::exists(path));
    }

    {
        const Gateway server(Port(true));
        BOOST_TEST(Ends(Tool("run --dpdk " + Port(true)), 1, "still answers"));
        BOOST_TEST(std::filesystem::is_socket(path));
    }
    folder.Write("memif", "precious");
    BOOST_TEST(Ends(Tool("run --dpdk " + Port(true)), 1, "is no socket"));
    BOOST_TEST(ReadFile(path) == "precious");
    BOOST_TEST(Ends(Tool("run --dpdk " + Port(false, ",zero-copy=yes")), 1, "Leave out zero-copy"));
}

BOOST_AUTO_TEST_SUITE_END()
