// What OpenNetK/Flow.h gives a kernel, and the answers to a rejected flow.
#include "Tests/Flows/FlowRun.h"
#include "Tests/Support/Manual.h"
#include "Tests/Support/Process.h"

#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

constexpr const char* Showing = "Tests/Flows/show_flow.cl";

/// The digits that show_flow.cl has written into the frame.
std::string Shown(MemoryBridge& bridge, bool up, const std::string& frame)
{
    BOOST_REQUIRE(bridge.Send(up, frame));
    std::string digits = bridge.sent.at(up ? 1 : 0)->back().substr(0, 10);
    for (char& digit : digits)
        digit += '0';
    return digits;
}

void UseLabels(MemoryBridge& bridge, const std::string& labels)
{
    Model model;
    REQUIRE_OK(model.Load(Classifier));
    REQUIRE_OK(model.LoadLabels(bridge.folder.Write("labels", labels).c_str()));
    for (Adapter* adapter : bridge.adapters)
        REQUIRE_OK(adapter->SetModel(&model));
}

/// Checks the sums of an answer's IP packet by the book, and returns the frame with zeros in their place.
std::string WithoutSums(const Conversation& talk, std::string frame)
{
    const std::size_t ip = 14 + 4 * talk.vlans.size();
    const std::size_t transport = ip + (talk.v6 ? 40 : 20);
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(frame.at(at)); };
    const std::size_t lengthAt = ip + (talk.v6 ? 4 : 2);
    BOOST_TEST(frame.size() >= 60);
    frame.resize((talk.v6 ? transport : ip) + (byteAt(lengthAt) << 8 | byteAt(lengthAt + 1)));
    const unsigned protocol = byteAt(ip + (talk.v6 ? 6 : 9));
    const std::string pseudoHeader = frame.substr(transport - (talk.v6 ? 32 : 8), talk.v6 ? 32 : 8) +
                                     BigEndian16(protocol) + BigEndian16(frame.size() - transport);
    BOOST_TEST(Checksum((protocol != 1 ? pseudoHeader : "") + frame.substr(transport)) == 0);
    frame.replace(transport + (protocol == 6 ? 16 : 2), 2, 2, '\0');
    if (talk.v6)
        return frame;
    BOOST_TEST(Checksum(frame.substr(ip, 20)) == 0);
    return frame.replace(ip + 10, 2, 2, '\0').replace(ip + 4, 4, BigEndian16(talk.clientPort) + Hex("0000"));
}

std::string WithoutWindow(std::string frame)
{
    return frame.replace(frame.size() - 6, 2, 2, '\0');
}

}

BOOST_AUTO_TEST_SUITE(InAKernel)

BOOST_AUTO_TEST_CASE(ItSeesItsFlowAsOfEachPacketAndSharesStateBetweenAdapters)
{
    for (const Adapter::Config& config : EveryPath())
    {
        MemoryBridge bridge;
        for (Adapter* adapter : bridge.adapters)
            REQUIRE_OK(adapter->SetConfig(config));
        bridge.Start({&bridge.Load(Showing)});
        const Conversation talk;
        // The digits are: has a flow, to the server, state, midstream, related, packets, client's adapter, own count.
        BOOST_TEST(Shown(bridge, true, talk.Tcp(true, Syn)) == "1100010100");
        BOOST_TEST(Shown(bridge, false, talk.Tcp(false, Syn | Ack)) == "1000020200");
        BOOST_TEST(Shown(bridge, true, talk.Tcp(true, Ack)) == "1110030300");
        BOOST_TEST(Shown(bridge, false, talk.Icmp(false, 3, 0, talk.Tcp(true, Ack).substr(14, 28))) == "1010130400");
        BOOST_TEST(Shown(bridge, false, talk.Tcp(false, Rst)) == "1020040500");
        BOOST_TEST(Shown(bridge, true, Conversation{.isn = 9}.Tcp(true, Syn)) == "1100010100");
        BOOST_TEST(Shown(bridge, false, Conversation{.clientPort = 1}.Tcp(false, Ack)) == "1101011100");
        BOOST_TEST(Shown(bridge, false, Conversation{.clientPort = 2}.Tcp(false, Syn | Ack)) == "1000010100");
        BOOST_TEST(Shown(bridge, true, Ethernet(0x0806, std::string(28, 'a'))) == "0000000000");
    }
}

BOOST_AUTO_TEST_CASE(EachFlowsStateStartsAtZeroAlsoInASlotThatIsUsedAgain)
{
    // Each flow's packets lie far apart, so that launches which run side by side meet it at once.
    std::vector<Packet> packets;
    for (unsigned round = 0; round < 3; ++round)
        for (unsigned packet = 0; packet < 8 * 3000; ++packet)
            packets.push_back(
                {Conversation{.clientPort = 1 + packet % 3000}.Udp(true, "x"), Noon + round * 100 * Second, 43});
    for (const Adapter::Config& config : {Batches(0), Batches(8, 1000)})
    {
        const Folder folder;
        const FlowRun run(packets, {.adapter = config, .kernels = {Showing}});
        std::map<int, unsigned> counts;
        for (const Packet& packet : ReadPcap(folder.Write("out.pcap", run.files.at("out.pcap"))))
            ++counts[packet.bytes[7]];
        BOOST_TEST(
            (counts == std::map<int, unsigned>{
                           {1, 9000}, {2, 9000}, {3, 9000}, {4, 9000}, {5, 9000}, {6, 9000}, {7, 9000}, {8, 9000}}));
    }
}

BOOST_AUTO_TEST_CASE(AReplacementOfTheSameSizeKeepsTheStates)
{
    MemoryBridge bridge;
    bridge.Start({&bridge.Load(Showing)});
    const auto ownCount = [&] { return Shown(bridge, true, Conversation().Udp(true, "x"))[7]; };
    const auto replace = [&](const char* spare) {
        Kernel& kernel = bridge.Load(Showing);
        REQUIRE_OK(kernel.Define("SPARE", spare));
        return bridge.adapters[0]->ReplaceInputFilter(&kernel);
    };
    BOOST_TEST(ownCount() == '1');
    REQUIRE_OK(replace("3"));
    BOOST_TEST(ownCount() == '2');
    CHECK_STATUS(replace("64"), STATUS_OPEN_CL_ERROR, "260 bytes");
    BOOST_TEST(ownCount() == '3');
    REQUIRE_OK(replace("63"));
    BOOST_TEST(ownCount() == '1');
}

BOOST_AUTO_TEST_CASE(AFlowKeepsItsLabelAcrossAModelSwapAndKernelsFollow)
{
    MemoryBridge bridge;
    UseLabels(bridge, "a,b,web/2.0,d,e,f,g,h,i,j,k,ssh,m,n,o");
    bridge.Start({&bridge.Load(Showing)});
    const Conversation login;
    const Conversation web{.clientPort = 1};
    // The last two digits are the label that the kernel recognises, and whether it has the model's outputs.
    bridge.Connect(login);
    bridge.Connect(web);
    BOOST_TEST(Shown(bridge, false, login.Tcp(false, Ack, 0, SshBanner)).ends_with("11"));
    BOOST_TEST(Shown(bridge, true, login.Tcp(true, Ack, 0, HttpRequest)).ends_with("10"));
    BOOST_TEST(Shown(bridge, true, web.Tcp(true, Ack, 0, HttpRequest)).ends_with("21"));

    UseLabels(bridge, "ssh,b,c,d,e,f,g,h,i,j,k,l,m,n,o");
    BOOST_TEST(Shown(bridge, true, login.Tcp(true, Ack)).ends_with("10"));
    BOOST_TEST(Shown(bridge, true, web.Tcp(true, Ack)).ends_with("00"));
    REQUIRE_OK(bridge.adapters[0]->SetClassPolicy("ssh", Adapter::CLASS_POLICY_DROP, 0));
    BOOST_TEST(!bridge.Send(true, login.Tcp(true, Ack)));
    BOOST_TEST(!bridge.Send(false, login.Tcp(false, Ack)));
    BOOST_TEST(bridge.Send(true, web.Tcp(true, Ack)));
}

BOOST_AUTO_TEST_CASE(APassSkipsOnlyItsKernelAndThenTheDevice)
{
    MemoryBridge bridge;
    Kernel& first = bridge.Load(Obedient);
    Kernel& second = bridge.Load("Tests/Flows/obey_second.cl");
    bridge.Start({&first, &second});
    const Conversation talk;
    BOOST_TEST(!bridge.Send(true, talk.Udp(true, "~ ")));
    BOOST_TEST(bridge.Send(true, talk.Udp(true, "+ ")));
    BOOST_TEST(bridge.Send(false, talk.Udp(false, "! ")));
    BOOST_TEST(!bridge.Send(false, talk.Udp(false, " ~")));
    BOOST_TEST(bridge.Send(false, talk.Udp(false, " +")));
    BOOST_TEST(Count(first, "packets") == 2);
    BOOST_TEST(Count(second, "packets") == 4);

    REQUIRE_OK(bridge.adapters[0]->ReplaceInputFilter(&bridge.Load(Obedient)));
    const std::uint64_t launches = Count(second, "executions");
    BOOST_TEST(bridge.Send(true, talk.Udp(true, "!!")));
    BOOST_TEST(Count(second, "executions") == launches);
    BOOST_TEST(Count(*bridge.adapters[0], "forwarded_bypassed") == 1);
}

BOOST_AUTO_TEST_CASE(ARejectResetsBothEndsWhereTheyAwaitIt)
{
    for (const Conversation& talk : {Conversation{.vlans = {5, 6}}, Conversation{.v6 = true}})
    {
        MemoryBridge bridge;
        bridge.Start({&bridge.Load(Obedient)});
        bridge.Connect(talk);
        BOOST_TEST(bridge.Send(true, talk.Tcp(true, Ack, 0, "hello")));
        // The five bytes before these were lost on their way here.
        BOOST_TEST(!bridge.Send(true, talk.Tcp(true, Ack, 10, "?!", 7)));
        BOOST_TEST(WithoutSums(talk, bridge.sent[0]->back()) == WithoutWindow(talk.Tcp(false, Rst | Ack, 7, "", 12)));
        BOOST_TEST(WithoutSums(talk, bridge.sent[1]->back()) == WithoutWindow(talk.Tcp(true, Rst | Ack, 5, "", 7)));
        BOOST_TEST(Count(*bridge.adapters[0], "flow_rejects") == 2);

        BOOST_TEST(Eventually([&] {
            return !bridge.Send(true, talk.Tcp(true, Ack, 12, "more", 7)) &&
                   Count(*bridge.adapters[0], "flow_rejects") == 4;
        }));
        BOOST_TEST(WithoutSums(talk, bridge.sent[1]->back()) == WithoutWindow(talk.Tcp(true, Rst | Ack, 5, "", 7)));
        BOOST_TEST(!bridge.Send(false, talk.Tcp(false, Rst)));
        BOOST_TEST(Count(*bridge.adapters[1], "flow_rejects") == 0);

        Conversation next = talk;
        next.isn = 1000;
        bridge.Connect(next);
    }
}

BOOST_AUTO_TEST_CASE(ARejectAnswersADatagramWithIcmpButNoBroadcastOrCapture)
{
    for (const bool v6 : {false, true})
    {
        MemoryBridge bridge;
        bridge.Start({&bridge.Load(Obedient)});
        const Conversation talk{.v6 = v6};
        const std::string frame = talk.Udp(true, std::string(1400, '?'));
        BOOST_TEST(!bridge.Send(true, frame));
        const std::string error =
            Hex(v6 ? "0101 0000 00000000" : "030d 0000 00000000") + frame.substr(14, v6 ? 1232 : 548);
        BOOST_TEST(WithoutSums(talk, bridge.sent[0]->at(0)) == talk.Frame(false, talk.Ip(false, v6 ? 58 : 1, error)));

        // These all come within a few tenths of a second, or else there is time for more answers.
        const auto start = std::chrono::steady_clock::now();
        Rig::Submit(*bridge.adapters[0], Frames(1000, frame));
        BOOST_TEST(!bridge.Send(true, Conversation{.clientPort = 1, .v6 = v6}.Udp(true, "?").replace(0, 6, 6, '\xff')));
        REQUIRE_OK(bridge.system->Stop());
        BOOST_TEST(std::ssize(*bridge.sent[0]) <=
                   3 + (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds(100));
        BOOST_TEST(std::ranges::count(*bridge.sent[0], bridge.sent[0]->front()) == std::ssize(*bridge.sent[0]));
        BOOST_TEST(bridge.sent[1]->empty());
    }
    const FlowRun run({Conversation().Tcp(true, Syn, 0, "?")}, {.kernels = {Obedient}});
    BOOST_TEST(run.counters.at("flow_rejects") == 0);
    BOOST_TEST(run.files.at("out.pcap").size() == 24);
}

BOOST_AUTO_TEST_CASE(TheStatefulFirewallLetsOnlyAnswersIn)
{
    MemoryBridge bridge;
    bridge.Start({&bridge.Load("Kernels/Examples/stateful_firewall.cl")});
    const Conversation talk;
    const Conversation router{.serverHost = 254};
    const std::string tooBig = router.Icmp(false, 3, 0, talk.Tcp(true, Ack).substr(14, 28));
    for (const std::string& frame :
         {Conversation{.clientPort = 1}.Tcp(false, Syn), Conversation{.clientPort = 2}.Tcp(false, Syn | Ack),
          talk.Udp(false, "x"), talk.Icmp(false, 8, 1), tooBig})
        BOOST_TEST(!bridge.Send(false, frame));
    BOOST_TEST(bridge.Send(false, Ethernet(0x0806, std::string(28, 'a'))));
    BOOST_TEST(bridge.Send(false, Conversation{.v6 = true}.Icmp(false, 135, 0)));
    bridge.Connect(talk);
    BOOST_TEST(bridge.Send(false, tooBig));
    BOOST_TEST(bridge.Send(true, talk.Icmp(true, 8, 1)));
    BOOST_TEST(bridge.Send(false, talk.Icmp(false, 0, 1)));
    BOOST_TEST(!bridge.Send(false, talk.Icmp(false, 8, 1)));
}

BOOST_AUTO_TEST_CASE(TheManualsFirewallLetsOnlyAnswersIn)
{
    MemoryBridge bridge;
    bridge.Start({&bridge.Load(bridge.folder.Write("manual.cl", CodeBlocks("Docs/Flows.md", "c").at(0)))});
    BOOST_TEST(!bridge.Send(false, Conversation{.clientPort = 1}.Tcp(false, Syn)));
    BOOST_TEST(bridge.Send(false, Ethernet(0x0806, std::string(28, 'a'))));
    bridge.Connect({});
}

BOOST_AUTO_TEST_CASE(TheQuotaCutsEachFlowByItself)
{
    MemoryBridge bridge;
    Kernel& kernel = bridge.Load("Kernels/Examples/quota.cl");
    REQUIRE_OK(kernel.Define("QUOTA", "300"));
    bridge.Start({&kernel});
    for (const unsigned port : {1, 2})
        for (unsigned packet = 0; packet < 5; ++packet)
            BOOST_TEST(bridge.Send(packet % 2 == 0, Conversation{.clientPort = port}.Udp(
                                                        packet % 2 == 0, std::string(58, 'x'))) == (packet < 3));
    BOOST_TEST(Count(kernel, "over_quota") == 2);
}

BOOST_AUTO_TEST_CASE(BothDirectionsOfTheSameFlowsMeetOnTwoThreads)
{
    struct Tally final : FlowObserver
    {
        Status Observe(const Flow* flows, unsigned count, bool /*mayWait*/) override
        {
            for (const Flow& flow : std::span(flows, count))
                packets += flow.mClient.mPacketQty + flow.mServer.mPacketQty;
            return STATUS_OK;
        }
        std::uint64_t packets = 0;
    } tally;
    FlowTable::Config config{};
    config.mLimit = 64;
    config.mMidstream = FlowTable::MIDSTREAM_JUDGE;
    MemoryBridge bridge(config);
    UseLabels(bridge, "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o");
    REQUIRE_OK(bridge.table.AddObserver(&tally));
    bridge.Start({&bridge.Load(Obedient), &bridge.Load(Showing)});

    const auto talkAs = [&](bool up) {
        for (unsigned i = 0; i < 4000; ++i)
        {
            const Conversation talk{.clientPort = 1 + i / 20};
            const std::string frame = i % 20 == 19 ? talk.Tcp(up, Rst)
                                                   : talk.Tcp(up, Ack, i % 20,
                                                              i % 997 == 0   ? "?"
                                                              : i % 499 == 0 ? "+"
                                                                             : "x");
            const Adapter::Packet packet{frame.data(), static_cast<unsigned>(frame.size()), 0};
            bridge.adapters.at(up ? 0 : 1)->Packet_Submit(&packet, 1);
        }
    };
    std::thread client(talkAs, true);
    std::thread server(talkAs, false);
    for (unsigned id = 1; id < 20; ++id)
    {
        bridge.table.Drop(10 * id);
        BOOST_TEST(bridge.table.Visit(
                       "tcp", [](void*, const Flow&) { return true; }, nullptr) == STATUS_OK);
    }
    client.join();
    server.join();
    REQUIRE_OK(bridge.system->Stop());
    BOOST_TEST(tally.packets + Count(bridge.table, "packets_untracked") == 8000);
    BOOST_TEST(Count(bridge.table, "flows_active") == 0);
    for (Adapter* adapter : bridge.adapters)
        CheckAccounted(*adapter);
}

BOOST_AUTO_TEST_SUITE_END()
