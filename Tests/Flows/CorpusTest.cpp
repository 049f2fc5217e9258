// Public captures, beside tshark.
#include "Tests/Flows/FlowRun.h"

#include <set>

using namespace OpenNet::Test;

namespace
{

/// A call of the tool with a flow log.
struct FlowJob
{
    explicit FlowJob(const std::string& flags) : job(fmt::format("{} --flow-log {}", flags, folder / "flows"))
    {
        for (const Json& record : ParseJsonLines(ReadFile(folder / "flows")))
            records[record["flow_id"]] = record;
    }

    Folder folder;
    ToolJob job;
    /// By flow id.
    std::map<std::uint64_t, Json> records;
};

}

BOOST_AUTO_TEST_SUITE(Corpus, *NeedsData())

BOOST_AUTO_TEST_CASE(EachConversationHasTsharksCommunityIdPacketsAndBytes, *Needs("command -v tshark mergecap"))
{
    const Folder folder;
    const std::string all = folder / "all.pcapng";
    REQUIRE_SUCCESS(Shell(fmt::format("mergecap -a -w {} '{}'/*/*.pcap*", all, TestData("corpus").string())));
    std::istringstream theirs(
        Shell("tshark -n --enable-protocol communityid -o ip.defragment:FALSE -o ipv6.defragment:FALSE "
              "-T fields -e frame.len -e frame.protocols -e communityid -r " +
              all)
            .output);
    const FlowJob ours("--tunnels -r " + all);

    // By Community ID: tshark's packets and bytes, less ours.
    std::map<std::string, std::pair<std::int64_t, std::int64_t>> differences;
    unsigned related = 0;
    unsigned laterFragments = 0;
    for (const Json& verdict : ours.job.verdicts)
    {
        std::string line;
        BOOST_REQUIRE(std::getline(theirs, line));
        std::int64_t size = 0;
        std::string protocols;
        std::string id;
        std::istringstream(line) >> size >> protocols >> id;
        const std::string ourId =
            verdict["flow_id"].is_null() ? "" : ours.records.at(verdict["flow_id"])["community_id"];

        // tshark gives an ICMP error a conversation of its own, and a later fragment one without ports.
        const bool isRelated = id != ourId && (protocols.find(":icmp:ip:") != std::string::npos ||
                                               protocols.find(":icmpv6:ipv6:") != std::string::npos);
        const bool isLaterFragment =
            id != ourId && (protocols.ends_with(":ip:data") || protocols.ends_with(".fraghdr:data"));
        related += isRelated;
        laterFragments += isLaterFragment;
        if (!isRelated && !isLaterFragment)
            BOOST_TEST_REQUIRE(id == ourId, verdict << " and " << line);
        if (!isRelated && !ourId.empty())
        {
            ++differences[ourId].first;
            differences[ourId].second += size;
        }
    }
    for (const auto& [id, record] : ours.records)
    {
        const Json& flow = record["flow"];
        auto& [packets, bytes] = differences[record["community_id"]];
        packets -= flow["pkts_toserver"].get<std::int64_t>() + flow["pkts_toclient"].get<std::int64_t>();
        bytes -= flow["bytes_toserver"].get<std::int64_t>() + flow["bytes_toclient"].get<std::int64_t>();
    }
    BOOST_TEST(differences.size() > 1800);
    for (const auto& [id, difference] : differences)
        BOOST_TEST((difference.first == 0 && difference.second == 0), id);
    BOOST_TEST(related < 200);
    BOOST_TEST(laterFragments < 10);
}

// Many of the captures start after a handshake, so midstream flows are judged too.
BOOST_AUTO_TEST_CASE(TheClassifierNamesTheTestFlows)
{
    unsigned flowQty = 0;
    unsigned right = 0;
    for (const auto& [capture, frames] : ReadLabels("corpus/test"))
    {
        const FlowJob run(fmt::format("-r '{}' -m {} --midstream judge", capture, Classifier));
        std::map<std::uint64_t, std::set<std::string>> labelsByFlow;
        for (const auto& [frame, row] : frames)
            if (const Json& id = run.job.verdicts.at(frame - 1)["flow_id"]; row.label != "unknown" && !id.is_null())
                labelsByFlow[id].insert(row.label);
        for (const auto& [id, labels] : labelsByFlow)
        {
            flowQty += labels.size() == 1;
            right += labels == std::set{run.records.at(id).value("app_proto", "")};
        }
    }
    BOOST_TEST(flowQty > 400);
    BOOST_TEST(right >= 0.97 * flowQty, right << " of " << flowQty);
}

BOOST_AUTO_TEST_CASE(AnSshBannerIsDroppedInEveryTunnel)
{
    const std::string flags = fmt::format("-r '{}' -w /dev/null -m {} --drop-class ssh --tunnels",
                                          TestData("cases/tunnels.pcap").string(), Classifier);
    for (const char* more : {"", " --flows --midstream judge"})
    {
        const ToolJob job(flags + more);
        BOOST_TEST(job.Reasons() == std::vector<std::string>(6, "class"), boost::test_tools::per_element());
        BOOST_TEST(job.Counter("rx_unparsed") == 0);
    }
}

BOOST_AUTO_TEST_SUITE_END()
