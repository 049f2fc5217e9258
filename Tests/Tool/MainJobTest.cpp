#include "Tests/Support/Packets.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

using namespace OpenNet::Test;
using Json = nlohmann::json;

namespace
{

constexpr const char* Python = "\"${OPENNET_PYTHON:-python3}\"";

struct Job
{
    /// With the shipped model. Returns the verdicts.
    std::vector<Json> Classify(const std::string& flags)
    {
        const Outcome outcome =
            Tool(fmt::format("run {} -m Models/protocols.onnx -w {} --verdicts {} --stats -", flags, kept, log));
        REQUIRE_SUCCESS(outcome);
        statistics = Json::parse(outcome.output);
        std::vector<Json> verdicts;
        std::istringstream lines(ReadFile(log));
        for (std::string line; std::getline(lines, line);)
            verdicts.push_back(Json::parse(line));
        return verdicts;
    }

    /// The test corpus as one capture, and its labelled rows by packet number.
    std::string JoinCorpus()
    {
        auto labels = ReadLabels("corpus/test");
        for (const std::string& capture : Captures("corpus/test"))
        {
            for (const auto& [frame, row] : labels[capture])
                labelled[corpus.size() + frame] = row;
            std::ranges::copy(ReadPcap(capture), std::back_inserter(corpus));
        }
        return WritePcap(folder / "corpus", corpus);
    }

    Folder folder;
    std::string kept = folder / "kept.pcap";
    std::string log = folder / "v.jsonl";
    Json statistics;
    std::vector<Packet> corpus;
    std::map<std::size_t, Labelled> labelled;
};

}

BOOST_FIXTURE_TEST_SUITE(MainJob, Job)

BOOST_AUTO_TEST_CASE(OutputVerdictsAndCountersAgree)
{
    const std::vector<Json> verdicts = Classify(fmt::format("-r {} -k Kernels/Examples/policy.cl", Demo));
    const std::vector<Packet> packets = ReadPcap(Demo);
    BOOST_REQUIRE(verdicts.size() == packets.size());
    std::vector<Packet> expected;
    std::map<std::string, unsigned> tally;
    for (std::size_t i = 0; i < packets.size(); ++i)
    {
        const Json& verdict = verdicts[i];
        BOOST_REQUIRE(verdict["packet"] == i + 1 && verdict["adapter"] == 0 &&
                      verdict["time_ns"] == packets[i].time_ns);
        const std::string label = verdict["class"] == -1 ? "" : verdict["label"];
        const bool banned = (label == "smb" || label == "snmp" || label == "ssh") && verdict["score"] >= 0.5;
        BOOST_REQUIRE(verdict["send_to"] == (banned ? Json::array() : Json::array({1})));
        BOOST_REQUIRE(verdict.value("reason", "") == (banned ? label : ""));
        ++tally["class_" + label];
        ++tally[banned ? label : "forwarded"];
        if (!banned)
            expected.push_back(packets[i]);
    }
    BOOST_TEST((ReadPcap(kept) == expected));

    const Json& input = statistics["adapters"][0]["counters"];
    for (const char* name : {"forwarded", "class_tls", "class_dns"})
        BOOST_TEST((input[name] == tally.at(name)), name);
    for (const char* name : {"smb", "snmp", "ssh"})
        BOOST_TEST((statistics["kernels"][0]["counters"][name] == tally.at(name)), name);
    BOOST_TEST((input["rx_packets"] == packets.size() && input["drop_filtered"] == packets.size() - expected.size()));
    BOOST_TEST((input["drop_invalid"] == 0 && statistics["adapters"][1]["counters"]["tx_packets"] == expected.size()));
}

BOOST_AUTO_TEST_CASE(TsharkFindsTheKeptPacketsUnchangedAndTheSameAddresses, *Needs("command -v tshark"))
{
    const std::vector<Json> verdicts = Classify(fmt::format("-r {} -k Kernels/Examples/policy.cl", Demo));
    const auto dissect = [](const std::string& file) {
        return Shell(fmt::format(
                         "tshark -r {} -n -o ip.defragment:FALSE -o ipv6.defragment:FALSE -o "
                         "frame.generate_md5_hash:TRUE -T fields -E occurrence=f -e "
                         "frame.time_epoch -e frame.len "
                         "-e frame.md5_hash -e ip.src -e ipv6.src -e ip.dst -e ipv6.dst -e tcp.srcport -e udp.srcport "
                         "-e tcp.dstport -e udp.dstport | tr -s '\\t' ' '",
                         file))
            .output;
    };
    std::istringstream lines(dissect(Demo));
    std::string expected;
    unsigned withPorts = 0;
    for (const Json& verdict : verdicts)
    {
        std::string line;
        std::getline(lines, line);
        expected += verdict["send_to"].empty() ? "" : line + '\n';
        if (!verdict.contains("source_port"))
            continue;
        ++withPorts;
        BOOST_REQUIRE(line.find(fmt::format(" {} {} {} {}", verdict.value("source", ""),
                                            verdict.value("destination", ""), verdict.value("source_port", 0),
                                            verdict.value("destination_port", 0))) != std::string::npos);
    }
    BOOST_TEST(withPorts > 1000U);
    BOOST_TEST((dissect(kept) == expected));
}

BOOST_AUTO_TEST_CASE(ClassesAreOnnxRuntimes,
                     *NeedsData() * Needs(fmt::format("{} -c 'import onnx, onnxruntime'", Python)))
{
    Classify(fmt::format("-r {} --export-input {}", JoinCorpus(), folder / "rows.npy"));
    const Outcome outcome = Shell(fmt::format("{} Tests/Tool/compare_with_onnxruntime.py Models/protocols.onnx {} {}",
                                              Python, folder / "rows.npy", log));
    BOOST_TEST(Ends(outcome, 0));
    fmt::print("{}", outcome.output);
}

BOOST_AUTO_TEST_CASE(ExportedRowsAreTheLabelledPayloads, *NeedsData())
{
    constexpr std::size_t Header = 128;
    constexpr std::size_t Width = 1500;
    REQUIRE_SUCCESS(
        Tool(fmt::format("run -r {} --export-input {} --input-size {}", JoinCorpus(), folder / "rows.npy", Width)));
    const std::string rows = ReadFile(folder / "rows.npy");
    const std::string numbers = ReadFile(folder / "rows.packets.npy");
    std::size_t found = 0;
    for (std::size_t i = 0; Header + 8 * i < numbers.size(); ++i)
        if (const auto row = labelled.find(*reinterpret_cast<const std::uint64_t*>(&numbers[Header + 8 * i]));
            row != labelled.end())
        {
            std::string payload =
                corpus[row->first - 1].bytes.substr(row->second.payloadOffset, row->second.payloadSize);
            payload.resize(Width);
            found += rows.compare(Header + i * Width, Width, payload) == 0;
        }
    BOOST_TEST(found == labelled.size());
}

BOOST_AUTO_TEST_CASE(VerdictsAreTheSameThroughDpdkAndStaged, *NeedsData())
{
    const std::string all = JoinCorpus();
    const std::vector<Json> expected = Classify("-k Kernels/Examples/policy.cl -r " + all);
    BOOST_REQUIRE(expected.size() == corpus.size());
    for (const char* way : {"--staged -r ", "--dpdk net_pcap0,rx_pcap=", "--staged --dpdk net_pcap0,rx_pcap="})
        BOOST_TEST((Classify(fmt::format("-k Kernels/Examples/policy.cl {}{}", way, all)) == expected), way);
}

// Oclgrind shares no memory with the host, and reports every bad access on standard error. It is too slow for a model.
BOOST_AUTO_TEST_CASE(PacketsAndRowsAreTheSameUnderOclgrind, *Needs("command -v oclgrind"))
{
    const std::string call = fmt::format(
        "run -r {} -c 300 -f 'not arp' -k Kernels/Examples/router.cl -w - --input-size 70 --export-input ", Demo);
    const Outcome outcome =
        Shell(fmt::format("timeout 120 oclgrind '{}' {}{}", Program("OpenNet_Tool"), call, folder / "simulated"));
    BOOST_TEST(Ends(outcome, 0, "forwarded"));
    BOOST_TEST(outcome.errors.starts_with("Processor: Oclgrind"));
    BOOST_TEST((outcome.output == Tool(call + folder / "real").output));
    BOOST_TEST((ReadFile(folder / "simulated") == ReadFile(folder / "real")));
}

BOOST_AUTO_TEST_CASE(ClassPoliciesSpareUnsureAndEmptyPackets)
{
    const std::vector<Packet> packets = ReadPcap(Demo);
    for (const bool keep : {false, true})
    {
        const std::vector<Json> verdicts =
            Classify(fmt::format("-r {} --{}-class 'tls, dns' --threshold 0.9 --mirror {}", Demo,
                                 keep ? "keep" : "drop", folder / "mirror"));
        std::array<std::vector<Packet>, 2> expected;
        for (std::size_t i = 0; i < packets.size(); ++i)
        {
            const Json& verdict = verdicts.at(i);
            const bool dropped = verdict["class"] != -1 && verdict["score"] >= 0.9 &&
                                 (verdict["label"] == "tls" || verdict["label"] == "dns") != keep;
            BOOST_REQUIRE(verdict.value("reason", "") == (dropped ? "class" : ""));
            expected.at(dropped).push_back(packets[i]);
        }
        BOOST_TEST(
            (ReadPcap(kept) == expected[0] && ReadPcap(folder / "mirror") == expected[1] && !expected[1].empty()));
    }
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} -m Models/protocols.onnx --drop-class tsl", Demo)), 1,
                    "no class 'tsl'. Its classes are: dhcp, dns"));
}

BOOST_AUTO_TEST_CASE(AFilterComesBeforeTheModel)
{
    const std::vector<Json> all = Classify(fmt::format("-r {}", Demo));
    const std::vector<Json> some = Classify(fmt::format("-r {} -f udp --unmatched pass --drop-class dns,tls", Demo));
    for (std::size_t i = 0; i < all.size(); ++i)
    {
        const bool udp = all[i].value("protocol", 0) == 17;
        BOOST_REQUIRE(some.at(i)["class"] == (udp ? all[i]["class"] : Json(-1)));
        BOOST_REQUIRE(some[i]["send_to"].empty() == (udp && (all[i]["label"] == "dns" || all[i]["label"] == "tls")));
    }
}

BOOST_AUTO_TEST_CASE(LabelsStayTextHoweverTheyWereSaved)
{
    std::string labels = "\xEF\xBB\xBF";
    for (int i = 0; i < 15; ++i)
        labels += fmt::format("\"\\{{{}}}\r\n", i);
    const std::string flags = fmt::format("-r {} --labels {}", Demo, folder.Write("labels", labels + "\r\n"));
    for (const Json& verdict : Classify(flags))
        BOOST_REQUIRE(verdict["class"] == -1 ||
                      verdict["label"] == fmt::format("\"\\{{{}}}", verdict["class"].get<int>()));
    BOOST_TEST(Ends(Tool("run -m Models/protocols.onnx " + flags), 0, "\"\\{1}"));
    folder.Write("labels", "one\ntwo\n");
    BOOST_TEST(Ends(Tool("run -m Models/protocols.onnx " + flags), 1, "labels: "));
}

BOOST_AUTO_TEST_CASE(AnInputStartsWhereItIsTold)
{
    const std::string ip = IPv4(17, Udp("payload"));
    const std::string frame = Ethernet(0x0800, ip) + "padding";
    const std::string capture = WritePcap(folder / "in", AsPackets({frame}));
    for (auto [from, expected] :
         std::map<std::string, std::string>{{"payload", "payload"}, {"ip", ip}, {"frame", frame}})
    {
        REQUIRE_SUCCESS(Tool(fmt::format("run -r {} --export-input {} --input-size 70 --input-from {}", capture,
                                         folder / "x.npy", from)));
        expected.resize(70);
        BOOST_TEST(ReadFile(folder / "x.npy").substr(128) == expected);
    }
}

BOOST_AUTO_TEST_SUITE_END()
