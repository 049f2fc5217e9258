#include "Tests/Payloads/PayloadJob.h"
#include "Tests/Support/SearchPath.h"

#include <OpenNet/PatternSet.h>

using namespace OpenNet;
using namespace OpenNet::Test;

BOOST_AUTO_TEST_SUITE(Patterns)

BOOST_AUTO_TEST_CASE(AFlowHasOneAlertForEachIdAndADropEndsIt)
{
    const std::string patterns = "\xef\xbb\xbf# Far above\r\n\r\n7:/one/\r\n# A \"second\"\r\n9:/two/i\r\n9:/deux/";
    const Conversation udp;
    const Frames frames = {udp.Udp(true, "none"), udp.Udp(false, "TWO one"), udp.Udp(true, "deux"), udp.Udp(true, "-")};
    const PayloadJob watching(frames, "--patterns", patterns);
    CHECK_COLUMN(watching.verdicts, "/patterns", "[[7], [7, 9], [9], []]");
    CHECK_COLUMN(watching.alerts, "/alert", R"([{"action": "allowed", "signature_id": 7, "signature": "/one/"},
                                                {"action": "allowed", "signature_id": 9, "signature": "A \"second\""}])");
    CHECK_COLUMN(watching.alerts, "/direction", R"(["to_server", "to_client"])");
    BOOST_TEST(watching.alerts.at(1)["community_id"] == watching.records.at(0)["community_id"]);
    BOOST_TEST(watching.Counter("pattern_matches") == 3);

    const PayloadJob dropping(frames, "--patterns", patterns, "--drop-matches");
    CHECK_COLUMN(dropping.verdicts, "/reason", R"(["pattern", "pattern", "pattern", "pattern"])");
    BOOST_TEST(dropping.Counter("drop_flow") == 3);
    CHECK_COLUMN(dropping.alerts, "/alert/action", R"(["blocked"])");
}

BOOST_AUTO_TEST_CASE(WithoutFlowsEachMatchIsAnAlertAndALogCanHoldOnlyThose)
{
    const Folder folder;
    const std::string flags =
        fmt::format("-r {} -w /dev/null --patterns {} --alerts {}",
                    WritePcap(folder / "in.pcap", AsPackets({UdpFrame("ab"), UdpFrame("-"), UdpFrame("a")})),
                    folder.Write("patterns", "1:/a/\n2:/b/"), folder / "alerts");
    CHECK_COLUMN(ToolJob(flags + " --verdicts-only matched").verdicts, "/patterns", "[[1, 2], [1]]");
    CHECK_COLUMN(ParseJsonLines(ReadFile(folder / "alerts")), "/pcap_cnt", "[1, 1, 3]");
    BOOST_TEST(ToolJob(flags + " --verdicts-only dropped").verdicts.empty());
    CHECK_COLUMN(ToolJob(flags + " --verdicts-only dropped --drop-matches").verdicts, "/reason",
                 R"(["pattern", "pattern"])");
}

BOOST_AUTO_TEST_CASE(ARunWithoutAnOutputShowsWhatWouldBeBlocked)
{
    const Folder folder;
    const Conversation udp;
    const std::string run =
        fmt::format("run -r {} --patterns {} ",
                    WritePcap(folder / "in.pcap", AsPackets({udp.Udp(true, "good"), udp.Udp(true, "evil")})),
                    folder.Write("list", "1:/evil/"));
    const auto lines = [&](const char* flags) { return ParseJsonLines(Tool(run + flags).output); };
    CHECK_COLUMN(lines("--alerts -"), "/alert/action", R"(["allowed"])");
    CHECK_COLUMN(lines("--alerts - --drop-matches"), "/alert/action", R"(["blocked"])");
    CHECK_COLUMN(lines("--verdicts - --verdicts-only dropped --drop-matches"), "/packet", "[2]");
}

BOOST_AUTO_TEST_CASE(AKernelGetsTheLowestIdsAndTheTrueNumber)
{
    std::string patterns;
    std::string all;
    for (int id = 69; id >= 0; --id)
    {
        patterns += fmt::format("{0}:/<{0}>/\n", id);
        all += fmt::format("<{}>", id);
    }
    for (const char* path : SearchPaths)
    {
        const ForcedSearchPath forced(path);
        const PayloadJob job({UdpFrame("<9><7><9>"), UdpFrame(all), UdpFrame("<>"), Ethernet(0x806, "<7>")},
                             "--patterns", patterns, "-k Tests/Payloads/Patterns/show_matches.cl");
        BOOST_TEST(job.KernelCounter("none") == 2);
        BOOST_TEST(job.KernelCounter("only_7_and_9") == 1);
        BOOST_TEST(job.KernelCounter("lowest_64_of_70") == 1);
        BOOST_TEST(job.verdicts.at(1)["patterns"].size() == 70);
    }
}

BOOST_AUTO_TEST_CASE(AllFaultsAreReportedAtOnceAndTheSetStays)
{
    const Folder folder;
    PatternSet set;
    REQUIRE_OK(set.Load(folder.Write("good", "1:/abc/\n2:/\\d+x?/\n3:/a.*bcd/").c_str()));
    const Frames bad = {"1:/(a)\\1/",     "1:/a(?=b)/", "1:/a*/", "1://",   "1:/a{,3}/", "1:/a/x",
                        "4294967296:/a/", "/a/",        "abc",    "1:/a(/", "1:/a^b$c/", "1:/(*UTF8)a/"};
    std::string text;
    for (const std::string& line : bad)
        text += "1:/fine/\n" + line + '\n';
    CHECK_STATUS(set.Load(folder.Write("bad", text).c_str()), STATUS_INVALID_ARGUMENT);
    const std::string message = Status_GetLastMessage();
    for (std::size_t line = 1; line <= 2 * bad.size(); ++line)
        BOOST_TEST((message.find(fmt::format("bad:{}: ", line)) != std::string::npos) == (line % 2 == 0),
                   line << " in " << message);
    BOOST_TEST(set.GetCount() == 3);

    const std::string report = Tool("check " + folder / "good").output;
    BOOST_TEST(report.find("Patterns: 3\n") != std::string::npos);
    BOOST_TEST(report.find("good:2: pattern 2 has no string") != std::string::npos);
    BOOST_TEST(report.find("Slow") == report.rfind("Slow"));
}

BOOST_AUTO_TEST_SUITE_END()
