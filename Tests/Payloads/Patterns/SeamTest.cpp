// Matches across the segments of a connection.
#include "Tests/Payloads/PayloadJob.h"
#include "Tests/Support/SearchPath.h"

#include <random>

using namespace OpenNet::Test;

BOOST_AUTO_TEST_SUITE(Seams)

BOOST_AUTO_TEST_CASE(EveryCutOfAMatchIntoThreeInEveryOrderGivesOneAlert)
{
    const std::string stream = "<<key=0123456789abcdefghijklmnopqrstuvwxy;>>";
    CutStreams connections;
    for (std::size_t first = 3; first < 42; ++first)
        for (std::size_t second = first + 1; second < 42; ++second)
        {
            std::vector<CutStreams::Piece> pieces = {{0, first}, {first, second}, {second, stream.size()}};
            do
                connections.Add(stream, pieces, {2, 42});
            while (std::ranges::next_permutation(pieces).found);
        }
    BOOST_TEST(connections.completing.size() == 39 * 38 / 2 * 6);
    for (const char* path : SearchPaths)
        for (const std::string& pattern : {stream.substr(2, 40), std::string(R"(key=\w{35};)")})
        {
            const ForcedSearchPath forced(path);
            const PayloadJob job(connections.frames, "--patterns", "5:/" + pattern + "/");
            BOOST_TEST((Column(job.alerts, "/pcap_cnt") == connections.completing), path << ' ' << pattern);
            BOOST_TEST(job.Counter("pattern_matches") == connections.completing.size());
        }
}

BOOST_AUTO_TEST_CASE(AMatchOf256BytesIsFoundInPiecesOfAnySize)
{
    std::mt19937 random(1);
    CutStreams connections;
    for (unsigned round = 0; round < 200; ++round)
    {
        const std::size_t start = random() % 1500;
        const std::string stream = std::string(start, '-') + '<' + std::string(254, 'x') + '>' + std::string(600, '-');
        std::vector<CutStreams::Piece> pieces;
        for (std::size_t at = 0; at < stream.size(); at = pieces.back().second)
            pieces.emplace_back(at, std::min(stream.size(), at + 1 + random() % (round < 4 ? 1 : 4 * round)));
        if (round % 2 == 0)
            std::ranges::shuffle(pieces, random);
        connections.Add(stream, pieces, {start, start + 256});
    }
    const PayloadJob job(connections.frames, "--patterns", "1:/<x+>/");
    BOOST_TEST(Column(job.alerts, "/pcap_cnt").dump() == connections.completing.dump());
    BOOST_TEST(job.Counter("pattern_matches") == 200);
}

BOOST_AUTO_TEST_CASE(AnchorsMeanAPacketsOwnPayload)
{
    const Conversation tcp;
    const PayloadJob job(tcp.Handshake() + Frames{tcp.Tcp(true, Ack, 0, "ab"), tcp.Tcp(true, Ack, 2, "cd&e"),
                                                  tcp.Tcp(true, Ack, 6, "f"), tcp.Tcp(false, Ack, 0, "gh")},
                         "--patterns", "1:/^abcd/\n2:/^cd/\n3:/ef$/\n4:/(^|&)ef/\n5:/fg/\n6:/bc/");
    CHECK_COLUMN(job.verdicts, "/patterns", "[[], [], [], [], [2, 6], [4], []]");
}

BOOST_AUTO_TEST_CASE(AnExpressionOfRareSyntaxStillSpansSegments)
{
    const Conversation tcp;
    const PayloadJob job(tcp.Handshake() + Frames{tcp.Tcp(true, Ack, 0, "Authoriz"), tcp.Tcp(true, Ack, 8, "ation[")},
                         "--patterns", "1:/Authorization[][.]/\n2:/[^x]zation[=[:]/\n3:/^Authorization[][.]/");
    CHECK_COLUMN(job.verdicts, "/patterns", "[[], [], [], [], [1, 2]]");
}

BOOST_AUTO_TEST_CASE(BeyondTheHeadOnlyWholeMatchesAreFound)
{
    const Conversation tcp;
    const PayloadJob job(tcp.Handshake() + Frames{tcp.Tcp(true, Ack, 0, std::string(100, '-') + "ab"),
                                                  tcp.Tcp(true, Ack, 102, "cd"), tcp.Tcp(true, Ack, 104, "abcd")},
                         "--patterns", "1:/abcd/", "--stream-depth 64");
    CHECK_COLUMN(job.alerts, "/pcap_cnt", "[6]");
}

BOOST_AUTO_TEST_SUITE_END()
