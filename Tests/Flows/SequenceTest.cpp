// Models that judge a flow by the gaps, directions and sizes of its first payloads, and those with a single score.
#include "Tests/Flows/FlowRun.h"
#include "Tests/Support/Network.h"

#include <cstring>

using namespace OpenNet;
using namespace OpenNet::Test;
using boost::test_tools::per_element;

namespace
{

/// It takes six payloads, and its file says so.
constexpr const char* Forest = "Tests/Model/Fixtures/Exports/forest.onnx";

template <typename T>
std::vector<T> ReadNumpy(const std::string& path)
{
    const std::string bytes = ReadFile(path).substr(128);
    std::vector<T> numbers(bytes.size() / sizeof(T));
    std::ranges::copy(bytes, reinterpret_cast<char*>(numbers.data()));
    return numbers;
}

/// The frames are a millisecond apart, and cut to `snapLength`.
std::vector<float> ExportOf(const Frames& frames, unsigned length, std::size_t snapLength = SIZE_MAX)
{
    std::vector<Packet> packets;
    for (const std::string& frame : frames)
        packets.push_back({frame.substr(0, snapLength), Noon + packets.size() * Second / 1000,
                           static_cast<std::uint32_t>(frame.size())});
    const Folder folder;
    REQUIRE_SUCCESS(Tool(fmt::format("run -r {} --input-from sequence --input-size {} --export-input {}",
                                     WritePcap(folder / "in.pcap", packets), length, folder / "rows.npy")));
    return ReadNumpy<float>(folder / "rows.npy");
}

std::vector<float> Scores(const char* path, const void* rows, std::size_t rowQty)
{
    Model model;
    REQUIRE_OK(model.Load(path));
    std::vector<float> scores(rowQty * model.GetOutputSize());
    Rig rig;
    REQUIRE_OK(model.Run(rig.processor, rows, rowQty, scores.data()));
    return scores;
}

}

BOOST_AUTO_TEST_SUITE(Sequences)

BOOST_AUTO_TEST_CASE(AnExportTakesBothSidesOfAWire, *NeedsNamespaces())
{
    const Folder folder;
    const Namespace host;
    const Namespace::Visit visit(host);
    host.Do("ip link add west up type veth peer name east && ip link set east up");
    REQUIRE_SUCCESS(Tool("run -i west -i east -f 'port 9' --duration 0.1 --input-from sequence --input-size 4 "
                         "--export-input " +
                         folder / "rows.npy"));
    BOOST_TEST(ReadFile(folder / "rows.npy").find("3, 4)") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(EachNewPayloadCountsOnce)
{
    const Conversation talk;
    const auto data = [&](bool up, std::uint32_t offset, std::size_t size) {
        return talk.Tcp(up, Ack, offset, std::string(size, 'x'));
    };
    // After the first come a repeat, one out of order, an answer, one that fills the gap, a repeat of three, and a
    // keep-alive.
    const Frames frames =
        talk.Handshake() + Frames{data(true, 0, 20),  data(true, 0, 20), data(true, 50, 10), data(false, 0, 700),
                                  data(true, 20, 30), data(true, 0, 60), data(true, 59, 1),  data(true, 60, 9)};
    const std::vector<float> expected{0, 2, 1, 1, 3, 0, 1, 1, -1, 1, 1, 0, 20, 10, 700, 30, 9, 0};
    BOOST_TEST(ExportOf(frames, 6) == expected, per_element());
    BOOST_TEST(ExportOf(frames, 6, 54) == expected, per_element());
    BOOST_TEST(ExportOf(frames, 2) == (std::vector<float>{0, 2, 1, 1, 20, 10}), per_element());
    BOOST_TEST(ExportOf({talk.Udp(true, "a"), talk.Udp(true, "a"), talk.Udp(false, "")}, 3) ==
                   (std::vector<float>{0, 1, 0, 1, 1, 0, 1, 1, 0}),
               per_element());
    BOOST_TEST(ExportOf(talk.Handshake(), 3).empty());
}

BOOST_AUTO_TEST_CASE(EveryFlowHasTheClassOfItsExportedRow)
{
    const Folder folder;
    const ToolJob job(fmt::format("-r {} -m {} --export-input {} --flow-log {}", Demo, Forest, folder / "rows.npy",
                                  folder / "flows"));
    const std::vector<float> rows = ReadNumpy<float>(folder / "rows.npy");
    const std::vector<std::uint64_t> ids = ReadNumpy<std::uint64_t>(folder / "rows.flows.npy");
    BOOST_REQUIRE_EQUAL(rows.size(), ids.size() * 18);
    const std::vector<float> scores = Scores(Forest, rows.data(), ids.size());

    std::size_t row = 0;
    std::size_t fullQty = 0;
    for (const Json& record : ParseJsonLines(ReadFile(folder / "flows")))
    {
        if (!record.contains("app_proto"))
            continue;
        BOOST_REQUIRE_EQUAL(record["flow_id"].get<std::uint64_t>(), ids.at(row));
        const float* const best = std::max_element(&scores[3 * row], &scores[3 * row] + 3);
        BOOST_TEST(record["app_proto"] == (std::array{"dns", "http", "ssh"}[best - &scores[3 * row]]));
        BOOST_TEST(record["opennet"]["score"].get<float>() == *best);
        // Only a flow that has filled its sequence has packets with a class.
        const bool isFull = rows[18 * row++ + 17] != 0;
        fullQty += isFull;
        BOOST_TEST(isFull == std::ranges::any_of(job.verdicts, [&](const Json& verdict) {
                       return verdict["flow_id"] == record["flow_id"] && verdict["class"] != -1;
                   }));
    }
    BOOST_TEST((row == ids.size() && fullQty > 10 && row > fullQty + 10));
}

BOOST_AUTO_TEST_CASE(APolicyDropsFromTheLastPayloadOn)
{
    const Folder folder;
    const std::string capture =
        WritePcap(folder / "in.pcap", AsPackets(Frames(8, Conversation().Udp(true, "payload"))));
    const ToolJob job(fmt::format("-r {} -w /dev/null -m {} --drop-class dns,http,ssh --reject", capture, Forest));
    BOOST_TEST(job.Reasons() == (std::vector<std::string>{"", "", "", "", "", "class", "class", "class"}),
               per_element());
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} -m {} --drop-class ssh --reject", capture, Classifier)), 2, "--flows"));
    BOOST_TEST(
        Ends(Tool(fmt::format("run -r {} -m {} --per-packet", capture, Forest)), 1, "A sequence is that of a flow"));
    BOOST_TEST(Ends(Tool("check Tests/Tool/Manual/mine.onnx --input-from sequence"), 1, "[3, N] or [3N]"));
    BOOST_TEST(Ends(Tool(fmt::format("check {} --input-from payload", Forest)), 0, "uses only the lowest steps"));
}

BOOST_AUTO_TEST_CASE(OneScoreIsSplitOrLimited)
{
    constexpr const char* Lstm = "Tests/Model/Fixtures/Exports/lstm.onnx";
    const Folder folder;
    const std::string flags = fmt::format("-r {} -w /dev/null -m {} ", Demo, Lstm);
    const ToolJob plain(flags);
    std::vector<float> sorted;
    for (const Json& verdict : plain.verdicts)
        if (verdict["class"] == 0)
            sorted.push_back(verdict["score"]);
    std::ranges::sort(sorted);
    const float low = sorted.at(sorted.size() / 50);
    const float high = sorted.at(sorted.size() - sorted.size() / 50);

    const std::string limits = fmt::format("--drop-below {} --drop-above {}", low, high);
    const ToolJob limited(flags + limits);
    const ToolJob split(flags + limits + " --labels " + folder.Write("labels", "benign\nattack\n"));
    BOOST_TEST(limited.Counter("drop_filtered") > 10U);
    for (std::size_t i = 0; i < plain.verdicts.size(); ++i)
        if (plain.verdicts[i]["class"] == 0)
        {
            const float score = plain.verdicts[i]["score"];
            BOOST_TEST(limited.verdicts[i].contains("reason") == (score < low || score > high));
            BOOST_TEST(split.verdicts[i].contains("reason") == (1 - score > 1 - low || 1 - score < 1 - high));
            BOOST_TEST(split.verdicts[i]["label"] == (score > 0.5F ? "attack" : "benign"));
            BOOST_TEST(split.verdicts[i]["score"].get<float>() == std::max(score, 1 - score));
        }
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} -m {} --drop-above 0.5", Demo, Classifier)), 1, "one output"));
}

BOOST_AUTO_TEST_CASE(TheCasesOfTheTestData, *Needs("test -d \"$OPENNET_TEST_DATA\""))
{
    const Folder folder;
    const ToolJob split(fmt::format("-r {} -m {} --labels {}", Demo, TestData("cases/one-sigmoid.onnx").string(),
                                    folder.Write("labels", "no,yes")));
    BOOST_TEST((split.Counter("class_no") > 50 && split.Counter("class_yes") > 50));

    const std::string raw = fmt::format("-r {} -m {}", Demo, TestData("cases/raw-bytes.onnx").string());
    const ToolJob byMetadata(raw);
    BOOST_TEST((!byMetadata.Said("lowest steps") && byMetadata.Counter("class_tls") > 50 &&
                byMetadata.Counter("class_dns") > 50));
    BOOST_TEST(ToolJob(raw + " --input-scale 0.003921569").Said("lowest steps"));
}

BOOST_AUTO_TEST_SUITE_END()
