// Flows through the tool's flags, files and console.
#include "Tests/Flows/FlowRun.h"
#include "Tests/Support/Manual.h"
#include "Tests/Support/Process.h"

#include <atomic>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// The tool on a capture that it replays, with a control socket.
struct Replaying : Folder
{
    Replaying(const Frames& frames, const std::string& flags)
        : tool(fmt::format("{} run --replay {} -w /dev/null --control {} {}", Program("OpenNet_Tool"),
                           WritePcap(*this / "in.pcap", AsPackets(frames)), *this / "control", flags))
    {
        tool.AwaitRunning();
        tool.Await([this] { return Do("Stats").output.find("rx_packets") != std::string::npos; });
    }

    [[nodiscard]] Outcome Do(const std::string& command) const
    {
        return Tool(fmt::format("attach {} -c '{}'", *this / "control", command));
    }

    /// The first word of each line after the heading.
    [[nodiscard]] std::string Ids(const std::string& command) const
    {
        return Shell("awk 'NR > 1 { printf $1 \" \" }' " + Write("listed", Do(command).output)).output;
    }

    Process tool;
};

}

BOOST_AUTO_TEST_SUITE(InTheTool)

BOOST_AUTO_TEST_CASE(WrongCallsAreRefusedWithTheirCause)
{
    const std::string reading = fmt::format("run -r {} ", Demo);
    for (const char* flag : {"--reject", "--midstream drop", "--per-packet", "--flow-timeout 1", "--flow-limit 1",
                             "--on-flow-limit drop", "--flow-ignore-vlan", "--stream-depth 100", "--stream-memory 1M"})
        BOOST_TEST(Ends(Tool(reading + flag), 2, "--flows"));
    BOOST_TEST(Ends(Tool("run --flows -r a.pcap -r b.pcap c.pcap"), 2, "-r a.pcap b.pcap c.pcap"));
    BOOST_TEST(Ends(Tool(reading + "--flows --flow-limit 0"), 2, "from 1 to"));
    BOOST_TEST(Ends(Tool(reading + "--flows --stream-depth 2M"), 2, "from 8 to 1048576"));
    BOOST_TEST(Ends(Tool(reading + "--flows --stream-depth 16KiB --stream-memory '1 g'"), 0));
    BOOST_TEST(Ends(Tool(reading + "--flow-log x.pcap"), 1, "x.pcap"));
    BOOST_TEST(Ends(Tool(reading + "--flow-log - --verdicts -"), 1));
    BOOST_TEST(Ends(Tool(reading + "--flow-log /dev/full"), 1, "/dev/full"));
    BOOST_TEST(Ends(Tool(reading + "-k Kernels/Examples/quota.cl"), 1, "--flows"));
    BOOST_TEST(Ends(Tool("check Kernels/Examples/quota.cl"), 0));
    BOOST_TEST(Ends(Tool(reading + "--flows -m Models/protocols.onnx -k Tests/Flows/show_flow.cl"), 0,
                    "the label web_2_0, which the model lacks"));
}

BOOST_AUTO_TEST_CASE(TheSummaryAndTheStatisticsListApplications)
{
    const ToolJob job(fmt::format("-r {} -w /dev/null --flows -m {} --drop-class ssh", Demo, Classifier));
    const std::vector<Packet> ssh = ReadPcap(Demo, "tcp port 22");
    std::uint64_t bytes = 0;
    for (const Packet& packet : ssh)
        bytes += packet.wireSize;
    const Json expected = {{"label", "ssh"}, {"flows", 4}, {"packets", ssh.size()}, {"bytes", bytes}, {"blocked", 4}};
    BOOST_TEST(std::ranges::count(job.statistics["flows"]["applications"], expected) == 1);
    BOOST_TEST(job.Said(fmt::format("    {:<20} {:>14} {:>14} {:>16} {:>14}\n", "ssh", 4, ssh.size(), bytes, 4)));
    BOOST_TEST(job.statistics["flows"]["counters"]["flows_active"] == 0);
    BOOST_TEST(job.Counter("drop_filtered") == 4);
    // Only each connection's handshake got through.
    BOOST_TEST(job.Counter("drop_flow") == ssh.size() - 4 - 4 * 3);
}

BOOST_AUTO_TEST_CASE(TheCsvLogHasTheSameFieldsAndKeepsLabelsAsText, *Needs("command -v python3"))
{
    const Folder folder;
    const std::string labels = folder.Write("labels", "a\n=b\nc\"c\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\no\n");
    for (const char* name : {"flows.csv", "flows.jsonl"})
        REQUIRE_SUCCESS(Tool(fmt::format("run -r {} -m {} --labels {} --drop-class l --flow-log {}", Demo, Classifier,
                                         labels, folder / name)));
    const std::vector<Json> rows = ParseJsonLines(
        Shell("python3 -c 'import csv, json, sys\nfor row in csv.DictReader(sys.stdin): print(json.dumps(row))' <" +
              folder / "flows.csv")
            .output);
    const std::vector<Json> records = ParseJsonLines(ReadFile(folder / "flows.jsonl"));
    BOOST_REQUIRE(rows.size() == records.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
    {
        Json fields = records[i].flatten();
        for (const auto& [name, cell] : rows[i].items())
        {
            std::string pointer = '/' + name;
            std::ranges::replace(pointer, '.', '/');
            const Json value = fields.value(pointer, Json(""));
            BOOST_TEST_REQUIRE(cell == (value == "=b"       ? Json("'=b")
                                        : value.is_string() ? value
                                                            : Json(value.dump())),
                               name);
            fields.erase(pointer);
        }
        BOOST_TEST_REQUIRE(fields.empty());
    }
}

BOOST_AUTO_TEST_CASE(TheManualsRecordIsARealOne)
{
    const Outcome outcome = Tool(fmt::format("run -r {} -m {} --drop-class ssh --flow-log -", Demo, Classifier));
    BOOST_TEST(std::ranges::count(ParseJsonLines(outcome.output),
                                  Json::parse(CodeBlocks("Docs/Flows.md", "json").at(0))) == 1);
}

BOOST_AUTO_TEST_CASE(UnparsedDropSparesTheFragmentsThatJoinAFlow)
{
    const Folder folder;
    const Conversation talk;
    const std::string later = talk.Frame(true, talk.Ip(true, 17, "the rest", 2));
    const std::string first = talk.Frame(true, talk.Ip(true, 17, talk.UdpDatagram(true, "12345678"), 0x2000));
    const std::string flags =
        "-w /dev/null --flows --unparsed drop -r " + WritePcap(folder / "in.pcap", AsPackets({later, first, later}));
    CHECK_COLUMN(ToolJob(flags).verdicts, "/reason", R"(["unparsed",null,null])");
    CHECK_COLUMN(ToolJob(flags + " -f tcp --unmatched pass").verdicts, "/reason", R"(["unparsed",null,"unparsed"])");
}

BOOST_AUTO_TEST_CASE(TheConsoleListsAndCutsFlows, *Needs("curl --version"))
{
    Replaying run({Conversation{.clientPort = 1}.Udp(true, "x"),
                   Conversation{.clientPort = 2, .v6 = true}.Udp(true, std::string(999, 'x')),
                   Conversation{.clientPort = 3, .vlans = {7}}.Tcp(true, Syn)},
                  "--flows --metrics 0");
    BOOST_TEST(run.Ids("Flow List") == "1 2 3 ");
    BOOST_TEST(run.Ids("Flow List udp and src port 2222") == "1 2 ");
    BOOST_TEST(run.Ids("Flow List host 192.0.2.10") == "1 3 ");
    BOOST_TEST(run.Ids("Flow List vlan 7") == "3 ");
    BOOST_TEST(run.Ids("Flow Top 2") == "2 3 ");
    BOOST_TEST(Ends(run.Do("Flow List port"), 1, "syntax error"));
    BOOST_TEST(Ends(run.Do("Flow Drop 4"), 1, "There is no flow 4"));

    REQUIRE_SUCCESS(run.Do("Flow Drop 2"));
    BOOST_TEST(run.Do("Flow List ip6").output.find("[2001:db8::a]:2") != std::string::npos);
    BOOST_TEST(run.Do("Flow List ip6").output.ends_with("dropped: manual\n"));
    BOOST_TEST(run.Do("Trace 1 ip6").output.find("dropped: manual") != std::string::npos);
    const std::string metrics =
        Shell(fmt::format("curl -s --noproxy '*' http://127.0.0.1:$(grep -oP 'on port \\K[0-9]+' {})/metrics",
                          run.Write("said", run.tool.Errors())))
            .output;
    BOOST_TEST(metrics.find("\nopennet_flows_active 3\n") != std::string::npos);
    BOOST_TEST(metrics.find("\nopennet_flows_started_total 3\n") != std::string::npos);
    BOOST_TEST(Ends(run.tool.End(), 0, "drop_flow"));
    BOOST_TEST(Ends(Tool("script " + run.Write("script", "Flow List\n")), 1, "--flows"));
}

BOOST_AUTO_TEST_CASE(ALogThatNobodyReadsLosesRecordsButNoPacketOfALivePort)
{
    Frames frames;
    for (unsigned port = 1; port <= 100; ++port)
        frames.push_back(Conversation{.clientPort = port}.Udp(true, "x"));
    const Folder folder;
    REQUIRE_SUCCESS(Shell("mkfifo " + folder / "pipe"));
    Process holder(fmt::format("sleep 600 <>{}", folder / "pipe"));
    Replaying run(frames, "--flow-limit 10 --flow-log " + folder / "pipe");
    run.tool.AwaitWords("The flow log is losing records");
    const auto lost = [&] {
        return Json::parse(run.Do("Stats json").output)["flows"]["counters"]["flow_records_lost"];
    };
    const Json before = lost();
    BOOST_TEST(Eventually([&] { return lost() > before; }));
    const Process reader(fmt::format("cat {} >/dev/null", folder / "pipe"));
    BOOST_TEST(Ends(run.tool.End(), 0, "flow_records_lost"));
}

BOOST_AUTO_TEST_CASE(FlowsEndOnASilentLinkAndAtAStop)
{
    struct Reasons final : FlowObserver
    {
        Status Observe(const Flow* flows, unsigned count, bool /*mayWait*/) override
        {
            for (const Flow& flow : std::span(flows, count))
                ++byReason.at(flow.mEndReason);
            return STATUS_OK;
        }
        std::array<std::atomic<unsigned>, 5> byReason{};
    } reasons;
    FlowTable::Config config{};
    config.mTimeout_s = 1;
    MemoryBridge bridge(config);
    CHECK_STATUS(bridge.system->TrackFlows(), STATUS_INVALID_ARGUMENT, "already");
    REQUIRE_OK(bridge.table.AddObserver(&reasons));
    bridge.Start();
    BOOST_TEST(bridge.Send(true, Conversation().Udp(true, "x")));
    BOOST_TEST(Eventually([&] { return reasons.byReason[Flow::END_TIMEOUT] == 1; }));
    REQUIRE_OK(bridge.system->Stop());
    bridge.Pass(*bridge.adapters[0], {Conversation().Udp(true, "x")});
    BOOST_TEST(reasons.byReason[Flow::END_TIMEOUT] + reasons.byReason[Flow::END_SHUTDOWN] == 2);
    BOOST_TEST(Count(bridge.table, "flows_active") == 0);
}

BOOST_AUTO_TEST_SUITE_END()
