// The model runs once for each flow.
#include "Tests/Flows/FlowRun.h"
#include "Tests/Support/Process.h"

#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// The exported rows, without NumPy's header.
std::string RowsOf(const FlowRun& run)
{
    return run.files.at("rows.npy").substr(128);
}

std::string AsRow(std::string bytes)
{
    bytes.resize(32);
    return bytes;
}

}

BOOST_AUTO_TEST_SUITE(Judging)

BOOST_AUTO_TEST_CASE(ASegmentInMidStreamCannotChangeTheClass)
{
    const Conversation talk;
    const Frames frames = talk.Handshake() + Frames{talk.Tcp(true, Ack, 0, HttpRequest),
                                                    talk.Tcp(false, Ack, 0, SshBanner), talk.Tcp(true, Ack, 47)};
    FlowRun::Setup setup{.dropped = "ssh"};
    const FlowRun run(frames, setup);
    CHECK_COLUMN(run.verdicts, "/label", R"([null,null,null,"http","http","http"])");
    BOOST_TEST(run.counters.at("forwarded") == 6);
    BOOST_TEST(RowsOf(run) == AsRow(HttpRequest));

    setup.flows.mFlags.mPerPacket = 1;
    const FlowRun each(frames, setup);
    CHECK_COLUMN(each.verdicts, "/label", R"([null,null,null,"http","ssh",null])");
    CHECK_COLUMN(each.verdicts, "/reason", R"([null,null,null,null,"class",null])");
    CHECK_COLUMN(each.records, "/flow/action", "[null]");
}

BOOST_AUTO_TEST_CASE(TheModelGetsTheStreamsFirstBytesHoweverItIsCutAndShuffled)
{
    const std::string stream = SshBanner;
    std::mt19937 random(16);
    Frames frames;
    std::string expected;
    for (unsigned port = 1; port <= 300; ++port)
    {
        const Conversation talk{.clientPort = port, .v6 = port % 3 == 0};
        const bool up = port % 2 == 0;
        std::vector<std::pair<std::size_t, std::size_t>> pieces;
        for (std::size_t at = 0; at < stream.size(); at += pieces.back().second - random() % pieces.back().second / 2)
            pieces.emplace_back(at, 1 + random() % 12);
        std::ranges::shuffle(pieces, random);

        frames = std::move(frames) + talk.Handshake();
        std::string seen(stream.size() + 1, '\0');
        for (const auto& [at, size] : pieces)
        {
            const std::string piece = stream.substr(at, size);
            frames.push_back(talk.Tcp(up, Ack, at, piece));
            const bool wasShort = seen.find('\0') < 8;
            seen.replace(at, piece.size(), piece);
            if (wasShort && seen.find('\0') >= 8)
                expected += AsRow(seen.substr(0, seen.find('\0')));
        }
    }
    const FlowRun run(frames, {.dropped = ""});
    BOOST_TEST(expected.size() == 300 * 32);
    BOOST_TEST((RowsOf(run) == expected));
    BOOST_TEST(run.counters.at("stream_conflicts") == 0);
}

BOOST_AUTO_TEST_CASE(TheFirstOfOverlappingBytesCountAndConflictsAreCounted)
{
    const Conversation talk;
    const FlowRun run(talk.Handshake() + Frames{talk.Tcp(true, Ack, -1, "\xff"), talk.Tcp(true, Ack, 0, "SSH-"),
                                                talk.Tcp(true, Ack, 0, "GET 2.0-OpenSSH_9.2p1")},
                      {.dropped = "ssh"});
    BOOST_TEST(RowsOf(run) == AsRow("SSH-2.0-OpenSSH_9.2p1"));
    BOOST_TEST(run.counters.at("stream_conflicts") == 1);
    BOOST_TEST(run.verdicts.back()["reason"] == "class");
}

BOOST_AUTO_TEST_CASE(NeitherAStraySegmentNorASecondSynHidesAConnection)
{
    const Conversation talk;
    const Conversation decoy{.isn = 77'777'777};
    const Frames opening = talk.Handshake();
    for (const Frames& start :
         {Frames{decoy.Tcp(true, Ack)} + opening, Frames{talk.Tcp(true, Ack)} + opening,
          Frames{opening[0], decoy.Tcp(true, Syn, 0, "GET "), opening[1], decoy.Tcp(true, Syn), opening[2]},
          Frames{opening[1], opening[2]}, Frames{opening[0], opening[2]}, Frames{opening[2], opening[1]}})
        for (const bool up : {true, false})
            BOOST_TEST(FlowRun(start + Frames{talk.Tcp(up, Ack, 0, SshBanner)}, {.dropped = "ssh"})
                           .verdicts.back()["reason"] == "class");
    BOOST_TEST(FlowRun({talk.Tcp(true, Syn, 0, SshBanner)}, {.dropped = "ssh"}).verdicts.back()["reason"] == "class");
}

BOOST_AUTO_TEST_CASE(AUdpFlowIsJudgedOnEightBytesOrItsFourthPayload)
{
    const Conversation terse;
    const Conversation wordy{.clientPort = 1};
    const FlowRun run({terse.Udp(true, "a"), terse.Udp(false, "b"), terse.Udp(true, ""), terse.Udp(true, "c"),
                       wordy.Udp(true, "1234567"), wordy.Udp(false, "12345678"), terse.Udp(false, "d"),
                       terse.Udp(true, "long enough"), wordy.Udp(true, "long enough")},
                      {.dropped = ""});
    BOOST_TEST(RowsOf(run) == AsRow("12345678") + AsRow("d"));
}

BOOST_AUTO_TEST_CASE(AMidstreamFlowIsPassedJudgedOrDropped)
{
    const Conversation talk;
    const auto reasonsWith = [&](FlowTable::Midstream midstream) {
        FlowRun::Setup setup{.dropped = "ssh"};
        setup.flows.mMidstream = midstream;
        const FlowRun run({talk.Tcp(true, Ack, 500), talk.Tcp(false, Ack, 900, SshBanner), talk.Tcp(true, Ack, 500)},
                          setup);
        return Column(run.verdicts, "/reason").dump() + Column(run.records, "/opennet/drop_reason").dump();
    };
    BOOST_TEST(reasonsWith(FlowTable::MIDSTREAM_PASS) == "[null,null,null][null]");
    BOOST_TEST(reasonsWith(FlowTable::MIDSTREAM_JUDGE) == R"([null,"class","class"]["class"])");
    BOOST_TEST(reasonsWith(FlowTable::MIDSTREAM_DROP) == R"(["midstream","midstream","midstream"]["midstream"])");
}

BOOST_AUTO_TEST_CASE(AUdpFlowThatIsSeenAtALiveStartIsNotJudged)
{
    MemoryBridge bridge;
    Model model;
    REQUIRE_OK(model.Load(Classifier));
    REQUIRE_OK(bridge.adapters[0]->SetModel(&model));
    REQUIRE_OK(bridge.adapters[0]->SetClassPolicy("ssh", Adapter::CLASS_POLICY_DROP, 0));
    bridge.Start();
    const Conversation early{.clientPort = 1};
    BOOST_TEST(bridge.Send(true, early.Udp(true, SshBanner)));
    unsigned port = 1;
    BOOST_TEST(Eventually([&] { return !bridge.Send(true, Conversation{.clientPort = ++port}.Udp(true, SshBanner)); }));
    BOOST_TEST(bridge.Send(true, early.Udp(true, SshBanner)));
}

BOOST_AUTO_TEST_SUITE_END()
