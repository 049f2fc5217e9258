// Which packets make a flow, and when it ends.
#include "Tests/Flows/FlowRun.h"

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// Each frame comes with its second after noon.
std::vector<Packet> At(const std::vector<std::pair<int, std::string>>& frames)
{
    std::vector<Packet> packets;
    packets.reserve(frames.size());
    for (const auto& [second, frame] : frames)
        packets.push_back({frame, Noon + second * Second, static_cast<std::uint32_t>(frame.size())});
    return packets;
}

std::string Gre(const Conversation& outer, const char* header, const std::string& inner)
{
    return outer.Frame(true, outer.Ip(true, 47, Hex(header) + inner));
}

std::string InUdp(Conversation outer, unsigned port, const char* header, const std::string& inner)
{
    outer.serverPort = port;
    return outer.Udp(true, Hex(header) + inner);
}

}

BOOST_AUTO_TEST_SUITE(Tracking)

BOOST_AUTO_TEST_CASE(ARecordHasSuricatasLayout)
{
    const Conversation web{.serverPort = 80, .vlans = {5}};
    const FlowRun run(At({{0, web.Tcp(true, Syn)},
                          {0, web.Tcp(false, Syn | Ack)},
                          {1, web.Tcp(true, Ack, 0, HttpRequest)},
                          {2, web.Tcp(false, Fin | Ack)},
                          {3, web.Tcp(true, Fin | Ack, 47)},
                          {64, Ethernet(0x0806, "who has")}}),
                      {.dropped = "http"});
    Json record = run.records.at(0);
    BOOST_TEST(record["opennet"]["score"] > 0.9);
    record["opennet"].erase("score");
    // The Community ID was worked out apart, with Python's hashlib.
    BOOST_TEST(record == Json::parse(R"({"timestamp":"2026-01-05T12:00:03.000000+0000","flow_id":1,"event_type":"flow",
        "src_ip":"192.0.2.10","src_port":40000,"dest_ip":"192.0.2.1","dest_port":80,"proto":"TCP","vlan":[5],
        "community_id":"1:ro0SU65sBynH5X42JovAJag2RhU=","app_proto":"http",
        "flow":{"pkts_toserver":3,"pkts_toclient":2,"bytes_toserver":221,"bytes_toclient":116,
                "start":"2026-01-05T12:00:00.000000+0000","end":"2026-01-05T12:00:03.000000+0000","age":3,
                "state":"closed","reason":"shutdown","action":"drop"},
        "tcp":{"tcp_flags":"13","tcp_flags_ts":"13","tcp_flags_tc":"13"},
        "opennet":{"midstream":false,"drop_reason":"class"}})"));
    CHECK_COLUMN(run.verdicts, "/flow_id", "[1,1,1,1,1,null]");
    CHECK_COLUMN(run.verdicts, "/reason", R"([null,null,"class","class","class",null])");
    BOOST_TEST(run.counters.at("drop_filtered") == 1);
    BOOST_TEST(run.counters.at("drop_flow") == 2);
    BOOST_TEST(run.counters.at("class_http") == 3);
}

BOOST_AUTO_TEST_CASE(ARepeatedOrLateSynStartsNoFlowAndANewOneOnAClosedFlowDoes)
{
    const Conversation first;
    const Conversation second{.isn = 5000};
    const FlowRun run(At({{0, first.Tcp(true, Syn)},
                          {1, first.Tcp(true, Syn)},
                          {31, first.Tcp(true, Syn)},
                          {80, first.Tcp(false, Syn | Ack)},
                          {80, first.Tcp(true, Ack)},
                          {81, second.Tcp(true, Syn)},
                          {82, first.Tcp(false, Rst)},
                          {83, first.Tcp(true, Syn)},
                          {84, second.Tcp(true, Syn)}}),
                      {});
    CHECK_COLUMN(run.verdicts, "/flow_id", "[1,1,1,1,1,1,1,1,2]");
    CHECK_COLUMN(run.records, "/flow/reason", R"(["tcp_reuse","shutdown"])");
    CHECK_COLUMN(run.records, "/flow/state", R"(["closed","new"])");
}

BOOST_AUTO_TEST_CASE(ASynAfterItsSendersFinStartsAFlowAndARefusedSynMayStillBeAccepted)
{
    const Conversation first;
    const Conversation second{.isn = 5000};
    const FlowRun reused(first.Handshake() + Frames{first.Tcp(true, Fin | Ack)} + second.Handshake(), {});
    CHECK_COLUMN(reused.verdicts, "/flow_id", "[1,1,1,1,2,2,2]");
    const FlowRun retried(Frames{first.Tcp(true, Syn), first.Tcp(false, Rst | Ack)} + first.Handshake(), {});
    CHECK_COLUMN(retried.records, "/flow/state", R"(["established"])");
}

BOOST_AUTO_TEST_CASE(TheClientIsWhoeverOpened)
{
    const Conversation slow;
    const Conversation joined{.clientPort = 2};
    const Conversation running{.clientPort = 3};
    const FlowRun run(At({{0, slow.Tcp(true, Syn)},
                          {0, slow.Tcp(false, Syn | Ack)},
                          {0, slow.Tcp(true, Ack)},
                          {7000, slow.Tcp(false, Ack, 0, "hello")},
                          {7000, joined.Tcp(false, Syn | Ack)},
                          {7000, joined.Tcp(true, Ack)},
                          {7000, running.Tcp(false, Ack, 99, "data")}}),
                      {});
    CHECK_COLUMN(run.records, "/src_port", "[40000,2,2222]");
    CHECK_COLUMN(run.records, "/opennet/midstream", "[false,false,true]");
    CHECK_COLUMN(run.records, "/flow/state", R"(["established","established","new"])");
    BOOST_TEST(run.counters.at("flows_midstream") == 1);
}

BOOST_AUTO_TEST_CASE(OnlyAFinOrAResetInSequenceCloses)
{
    const Conversation talk;
    const auto stateAfter = [&](const Frames& frames) { return FlowRun(frames, {}).records.at(0)["flow"]["state"]; };
    BOOST_TEST(stateAfter(talk.Handshake() + Frames{talk.Tcp(false, Rst, 100'000)}) == "established");
    BOOST_TEST(stateAfter(talk.Handshake() + Frames{talk.Tcp(true, Fin | Ack, 1 << 30), talk.Tcp(false, Fin | Ack)}) ==
               "established");
    BOOST_TEST(stateAfter(talk.Handshake() + Frames{talk.Tcp(true, Ack, 1 << 30, "x"), talk.Tcp(true, Rst, 1 << 30)}) ==
               "established");
    BOOST_TEST(stateAfter(talk.Handshake() + Frames{talk.Tcp(true, Ack, 500'000, "x"), talk.Tcp(true, Rst, 500'001)}) ==
               "closed");
    BOOST_TEST(stateAfter({talk.Tcp(true, Syn), talk.Tcp(false, Rst | Ack, 12345678)}) == "closed");
    BOOST_TEST(stateAfter({talk.Tcp(true, Syn), talk.Tcp(false, Rst | Ack, 0, "", 12345678)}) == "new");
}

BOOST_AUTO_TEST_CASE(EachKindOfFlowHasItsTimeout)
{
    const Conversation talk;
    const auto flowsWithGap = [&](const Frames& before, int gap, unsigned timeout = 0) {
        std::vector<std::pair<int, std::string>> frames;
        for (const std::string& frame : before)
            frames.emplace_back(0, frame);
        frames.emplace_back(gap, before.back());
        FlowRun::Setup setup{.kernels = {Obedient}};
        setup.flows.mTimeout_s = timeout;
        return FlowRun(At(frames), setup).records.size();
    };
    for (const auto& [frames, timeout] :
         std::vector<std::pair<Frames, int>>{{{talk.Tcp(true, Syn)}, 60},
                                             {talk.Handshake(), 7500},
                                             {talk.Handshake() + Frames{talk.Tcp(true, Rst)}, 60},
                                             {{talk.Udp(true, "a")}, 30},
                                             {{talk.Udp(true, "a"), talk.Udp(false, "b")}, 300},
                                             {{talk.Udp(true, "!")}, 300},
                                             {{talk.Tcp(true, Syn, 0, "!")}, 7500}})
        BOOST_TEST_CONTEXT(timeout << " s after " << frames.size() << " frames")
        {
            BOOST_TEST(flowsWithGap(frames, timeout - 1) == 1);
            BOOST_TEST(flowsWithGap(frames, timeout + 1) == 2);
            BOOST_TEST(flowsWithGap(frames, 11, 10) == 2);
            BOOST_TEST(flowsWithGap(frames, 9000, 10'000) == (timeout > 60 ? 1 : 2));
        }
}

BOOST_AUTO_TEST_CASE(TimeThatRunsBackwardsEndsNothing)
{
    const Conversation talk;
    const FlowRun run(At({{5000, talk.Udp(true, "a")}, {0, talk.Udp(true, "b")}, {4000, talk.Udp(true, "c")}}), {});
    CHECK_COLUMN(run.records, "/flow/pkts_toserver", "[3]");
    CHECK_COLUMN(run.records, "/flow/age", "[0]");
}

BOOST_AUTO_TEST_CASE(VlansSeparateFlowsUnlessIgnored)
{
    Frames frames;
    for (const std::vector<unsigned>& vlans :
         {std::vector<unsigned>{}, {0x6000}, {5}, {0x2005}, {6}, {5, 6}, {1, 2, 3, 4}, {1, 2, 3, 5}})
        frames.push_back(Conversation{.vlans = vlans}.Udp(true, "x"));
    CHECK_COLUMN(FlowRun(frames, {}).verdicts, "/flow_id", "[1,1,2,2,3,4,5,6]");
    FlowRun::Setup setup;
    setup.flows.mFlags.mIgnoreVlan = 1;
    CHECK_COLUMN(FlowRun(frames, setup).records, "/flow/pkts_toserver", "[8]");
}

BOOST_AUTO_TEST_CASE(AnEchoIsAFlowAndAnErrorIsRelated)
{
    for (const bool v6 : {false, true})
    {
        const Conversation talk{.v6 = v6};
        const Conversation router{.v6 = v6, .serverHost = 254};
        const Conversation bystander{.v6 = v6, .clientHost = 11};
        const unsigned request = v6 ? 128 : 8;
        const unsigned tooBig = v6 ? 2 : 3;
        const std::string quoted =
            talk.Ip(true, 17, talk.UdpDatagram(true, std::string(100, 'x'))).substr(0, v6 ? 48 : 28);
        const FlowRun run({talk.Icmp(true, request, 7), talk.Icmp(false, v6 ? 129 : 0, 7), talk.Icmp(true, request, 8),
                           talk.Icmp(false, request, 7), router.Icmp(false, tooBig, 0, quoted), talk.Udp(true, "!"),
                           router.Icmp(false, tooBig, 0, quoted), bystander.Icmp(false, tooBig, 0, quoted)},
                          {.kernels = {Obedient}});
        CHECK_COLUMN(run.verdicts, "/flow_id", "[1,1,2,3,4,5,5,6]");
        CHECK_COLUMN(run.verdicts, "/reason", R"([null,null,null,null,null,"cut","cut",null])");
        CHECK_COLUMN(run.records, "/flow/pkts_toclient", "[1,0,0,0,0,0]");
    }
}

BOOST_AUTO_TEST_CASE(LaterFragmentsJoinTheFlowOfTheFirst)
{
    for (const bool v6 : {false, true})
    {
        const Conversation talk{.v6 = v6};
        const std::string datagram = talk.UdpDatagram(false, "!" + std::string(39, 'x'));
        const auto piece = [&](unsigned number) {
            return talk.Frame(
                false, talk.Ip(false, 17, datagram.substr(16 * number, 16), (number != 2 ? 0x2000 : 0) | 2 * number));
        };
        const FlowRun run({talk.Udp(true, "query"), piece(2), piece(0), piece(1), piece(2)}, {.kernels = {Obedient}});
        CHECK_COLUMN(run.verdicts, "/flow_id", "[1,null,1,1,1]");
        CHECK_COLUMN(run.verdicts, "/reason", R"([null,null,"cut","cut","cut"])");
        CHECK_COLUMN(run.records, "/flow/pkts_toclient", "[3]");
        BOOST_TEST(run.counters.at("rx_unparsed") == 1);
        BOOST_TEST(run.counters.at("packets_untracked") == 1);
    }
}

BOOST_AUTO_TEST_CASE(AFullTableGivesUpClosedThenUnansweredThenLongIdleFlows)
{
    const auto talk = [](unsigned port) { return Conversation{.clientPort = port}; };
    std::vector<std::pair<int, std::string>> frames;
    const auto establish = [&](int second, unsigned port) {
        for (const std::string& frame : talk(port).Handshake())
            frames.emplace_back(second, frame);
    };
    establish(0, 1);
    frames.emplace_back(1, talk(2).Tcp(true, Syn, 0, "!"));
    frames.emplace_back(2, talk(3).Udp(true, "a"));
    frames.emplace_back(3, talk(4).Tcp(true, Syn));
    establish(4, 5);
    frames.emplace_back(5, talk(5).Tcp(true, Rst));
    for (const unsigned port : {6, 7, 8})
        establish(6, port);
    frames.emplace_back(599, talk(9).Tcp(true, Syn));
    establish(602, 10);
    establish(602, 11);
    frames.emplace_back(602, talk(12).Tcp(true, Syn));

    FlowRun::Setup setup{.kernels = {Obedient}};
    setup.flows.mLimit = 5;
    for (const bool drops : {false, true})
    {
        setup.flows.mFlags.mDropOnLimit = drops;
        const FlowRun run(At(frames), setup);
        CHECK_COLUMN(run.records, "/src_port", "[5,3,4,1,2,6,7,8,10,11]");
        BOOST_TEST(run.counters.at("flows_forced") == 5);
        BOOST_TEST(run.counters.at("packets_untracked") == 2);
        BOOST_TEST(run.verdicts.back().value("reason", "") == (drops ? "flow_limit" : ""));
    }
}

BOOST_AUTO_TEST_CASE(FloodsEvictNoEstablishedFlowAndAreCounted)
{
    const Conversation innocent{.clientHost = 9};
    Frames frames = innocent.Handshake();
    for (unsigned port = 1; port <= 20'000; ++port)
    {
        const Conversation forged{.clientPort = port};
        frames.push_back(forged.Tcp(true, Syn));
        frames.push_back(forged.Tcp(true, Ack, 1 + port % 9000, "x"));
        frames.push_back(forged.Frame(true, forged.Ip(true, 17, "fragment", 0x2001)));
    }
    frames.push_back(innocent.Tcp(true, Ack, 0, SshBanner));
    FlowRun::Setup setup{.dropped = "ssh"};
    setup.flows.mLimit = 100;
    setup.flows.mStreamMemory_byte = 10'000;
    const FlowRun run(frames, setup);
    BOOST_TEST(run.verdicts.back()["flow_id"] == 1);
    BOOST_TEST(run.verdicts.back()["reason"] == "class");
    BOOST_TEST(run.counters.at("flows_forced") == 20'000 - 99);
    BOOST_TEST(run.counters.at("packets_untracked") == 20'000);
    BOOST_TEST(run.counters.at("stream_memory_refusals") > 10'000);
}

BOOST_AUTO_TEST_CASE(AJumpInTimeEndsManyFlowsInOrder)
{
    std::vector<std::pair<int, std::string>> frames;
    for (unsigned port = 1; port <= 10'000; ++port)
        frames.emplace_back(port == 10'000 ? 100 : 0, Conversation{.clientPort = port}.Udp(true, "x"));
    const FlowRun run(At(frames), {});
    BOOST_REQUIRE(run.records.size() == 10'000);
    for (unsigned i = 0; i < 9'999; ++i)
        BOOST_REQUIRE((run.records[i]["flow_id"] == i + 1 && run.records[i]["flow"]["reason"] == "timeout"));
}

BOOST_AUTO_TEST_CASE(TunnelsShowTheInnermostPacketAndTheirIdsSeparateFlows)
{
    const Conversation outer{.clientHost = 100, .serverHost = 101};
    const Conversation outer6{.v6 = true};
    const std::string frame = Conversation().Udp(true, "inner payload");
    const std::string ip = frame.substr(14);
    const auto inIp = [&](const std::string& packet) { return outer.Ip(true, 4, packet); };
    const Frames frames = {frame,
                           Gre(outer, "0000 0800", ip),
                           Gre(outer6, "b000 0800 00000000 00000009 00000001", ip),
                           Gre(outer, "0000 88be", frame),
                           Gre(outer, "1000 88be 00000001 1000000100000000", frame),
                           Gre(outer, "1000 22eb 00000001 2000000100000000 0000 0001 0000000000000000", frame),
                           InUdp(outer, 2152, "30ff 0000 00000001", ip),
                           InUdp(outer, 2152, "34ff 0000 00000002 0000 00 85 01 1000 00", ip),
                           outer6.Frame(true, outer6.Ip(true, 4, inIp(inIp(inIp(ip))))),
                           InUdp(outer, 4789, "08000000 00000500", frame),
                           InUdp(outer6, 6081, "0100 6558 00000500 00000000", frame),
                           Gre(outer, "2000 6558 000005 77", frame),
                           InUdp(outer, 4789, "08000000 00000000", frame),
                           InUdp(outer, 4789, "", "no tunnel"),
                           outer.Frame(true, inIp(inIp(inIp(inIp(inIp(ip))))))};
    const FlowRun run(frames, {.tunnels = true});
    CHECK_COLUMN(run.verdicts, "/flow_id", "[1,1,1,1,1,1,1,1,1,2,2,2,3,4,null]");
    CHECK_COLUMN(run.verdicts, "/destination_port",
                 "[2222,2222,2222,2222,2222,2222,2222,2222,2222,2222,2222,2222,2222,4789,null]");
    BOOST_TEST(run.counters.at("rx_unparsed") == 1);
    BOOST_TEST(FlowRun(frames, {}).counters.at("rx_unparsed") == 8);
}

BOOST_AUTO_TEST_CASE(TheLaterFragmentsOfATunnelJoinTheInnerFlow)
{
    const Conversation outer{.serverPort = 4789, .clientHost = 100};
    const std::string datagram =
        outer.UdpDatagram(true, Hex("08000000 00000500") + Conversation().Udp(true, std::string(100, 'x')));
    const FlowRun run({outer.Frame(true, outer.Ip(true, 17, datagram.substr(0, 80), 0x2000)),
                       outer.Frame(true, outer.Ip(true, 17, datagram.substr(80), 10))},
                      {.tunnels = true});
    CHECK_COLUMN(run.records, "/dest_port", "[2222]");
    CHECK_COLUMN(run.records, "/flow/pkts_toserver", "[2]");
}

BOOST_AUTO_TEST_SUITE_END()
