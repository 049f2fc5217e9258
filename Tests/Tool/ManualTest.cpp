// Runs the manual's examples from the pages' own text.
#include "Tests/Support/Manual.h"
#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Job.h"
#include "Tests/Support/Network.h"
#include "Tests/Support/Packets.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <set>
#include <sstream>

using namespace OpenNet::Test;

namespace
{

/// A reader's folder, with the files that the pages name and the programs on the path.
struct Reader : Folder
{
    Reader()
    {
        REQUIRE_SUCCESS(Shell(fmt::format("ln -s \"$PWD\"/Tools \"$PWD\"/Models \"$PWD\"/Kernels {0} && cp {1} "
                                          "Models/* Kernels/Examples/*.* {0} && cd {0} && cp traffic.pcap in.pcap && "
                                          "mkdir build appliance && ln -s {2} build/bin",
                                          *this / "", Demo, Program(""))));
    }

    /// Paths under /run move into the folder.
    static std::string WithoutRun(std::string text)
    {
        for (std::size_t at = 0; (at = text.find("/run/", at)) != std::string::npos;)
            text.replace(at, 5, "");
        return text;
    }

    [[nodiscard]] Outcome Type(const std::string& commands) const
    {
        return Shell(fmt::format("cd {} && PATH={}:$PATH:. sh -ex {}", *this / "", Program(""),
                                 Write("typed", WithoutRun(commands))));
    }
};

std::vector<std::string> OutputLines(const std::string& command)
{
    std::istringstream output(Shell(command).output);
    std::vector<std::string> lines;
    for (std::string line; std::getline(output, line);)
        lines.push_back(line);
    return lines;
}

/// Prints a page's prose.
constexpr const char* WithoutCode = "sed '/^```/,/^```/d'";

}

BOOST_FIXTURE_TEST_SUITE(Manual, Reader)

BOOST_AUTO_TEST_CASE(LinksHoldAndTheReadmeNamesEveryPage)
{
    const std::string readme = ReadFile("README.md");
    for (const std::filesystem::path page : OutputLines("ls README.md Docs/*.md"))
    {
        BOOST_TEST((page == "README.md" || readme.find("](" + page.string()) != std::string::npos), page);
        for (const std::string& link :
             OutputLines(fmt::format(R"({} {} | grep -oP '\]\(\K(?!https?:)[^) ]+(?=\))')", WithoutCode, page.c_str())))
        {
            const std::size_t mark = link.find('#');
            const std::string target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
            BOOST_TEST(std::filesystem::exists(target), page << " links to " << link);
            if (mark == std::string::npos)
                continue;
            const auto anchors = OutputLines(fmt::format(
                "{} {} | sed -nE 's/^#+ //p' | tr 'A-Z ' a-z- | tr -cd 'a-z0-9_\\n-'", WithoutCode, target));
            BOOST_TEST(std::ranges::count(anchors, link.substr(mark + 1)) == 1, page << " links to " << link);
        }
    }
}

BOOST_AUTO_TEST_CASE(ThePageOfTheToolHasItsFlagsAndARealVerdict)
{
    const auto flags = [](const std::string& command) {
        const auto lines = OutputLines(command + R"( | grep -oP '(?<=[ `])(--[a-z-]+|-[a-zA-Z]\b)')");
        std::set<std::string> names(lines.begin(), lines.end());
        names.insert({"-h", "--help", "--version"});
        return names;
    };
    BOOST_TEST(flags("cat Docs/Tool.md Docs/Flows.md Docs/Names.md") == flags(Program("OpenNet_Tool") + " run --help"),
               boost::test_tools::per_element());

    const Outcome verdicts = Type("OpenNet_Tool run -r traffic.pcap -m protocols.onnx -w out.pcap --verdicts -");
    BOOST_TEST(verdicts.output.find(CodeBlocks("Docs/Tool.md", "json").at(0)) != std::string::npos);
}

// All but those for a physical card. One that would never end gets a duration.
BOOST_AUTO_TEST_CASE(TheCommandsRun, *NeedsNamespaces() * Needs("command -v python3"))
{
    std::string commands;
    for (const char* page : {"README.md", "Docs/Classifier.md", "Docs/Deployment.md", "Docs/Dpdk.md", "Docs/Flows.md",
                             "Docs/Names.md", "Docs/Patterns.md"})
        for (const std::string& block : CodeBlocks(page, "sh"))
            commands += block;
    commands += Shell("sed -n 's|^//   ||p' Kernels/Examples/*.cl").output;
    const auto lines = OutputLines(
        R"(sed -E ':a; /\\$/{N; s/\\\n//; ba}; s/^sudo //; s/ +#.*//; / -r |--duration/!s/Tool run/& --duration 0.1/' )" +
        Write("commands", commands) + " | grep -E '^(build/bin/)?(OpenNet_Tool|prefix_table.py) ' | grep -v 0000:");
    BOOST_REQUIRE(lines.size() >= 18);

    const Namespace host;
    const Namespace::Visit visit(host);
    host.Do("for n in 0 1; do ip link add eth$n up type veth peer name far$n; ip link set far$n up; done");
    Write("blocked.txt", "192.0.2.10\n");
    Write("domains.txt", CodeBlocks("Docs/Names.md", "text").at(0));
    Write("patterns.txt", CodeBlocks("Docs/Patterns.md", "text").at(0));
    for (const std::string& line : lines)
        BOOST_TEST(Ends(Type(line), 0));
}

BOOST_AUTO_TEST_CASE(TheChainsAndConfigurationsRun, *NeedsNamespaces() * Needs("command -v python3"))
{
    const Namespace host;
    const Namespace::Visit visit(host);
    host.Do("for n in 0 1; do ip link add eth$n up type veth peer name far$n; ip link set far$n up; done");
    Write("manual.conf", CodeBlocks("Docs/Tool.md", "ini").at(0));
    Write("opennet/opennet.conf", WithoutRun(ReadFile("Examples/opennet.conf")));
    REQUIRE_SUCCESS(Type("echo 192.0.2.10 >list; prefix_table.py list blocked.bin; cp firewall.cl blocked.bin opennet; "
                         "mkdir opennet/opennet"));
    BOOST_TEST(Ends(Type(CodeBlocks("Docs/Tool.md", "sh").at(0)), 0, "blocked"));
    BOOST_TEST(Ends(Type(CodeBlocks("Docs/Kernels.md", "sh").at(1)), 0, "Kernel: rate_limit.cl"));
    std::string twoWays = CodeBlocks("Docs/Tool.md", "sh").at(1);
    BOOST_TEST(Ends(Type(twoWays.insert(twoWays.find(" -i"), " --duration 0.1")), 0, "Kernel: rate_limit.cl"));
    BOOST_TEST(Ends(Type("OpenNet_Tool run --config manual.conf --duration 0.1"), 0, "Kernel: rate_limit.cl"));
    BOOST_TEST(
        Ends(Type("OpenNet_Tool run --config opennet/opennet.conf --duration 0.1"), 0, "Kernel: opennet/firewall.cl"));
}

BOOST_AUTO_TEST_CASE(TheFirstKernelDropsHttp)
{
    const auto code = CodeBlocks("Docs/Kernels.md", "c");
    const std::string commands = CodeBlocks("Docs/Kernels.md", "sh").at(0);
    Write("no_http.cl", code.at(0));
    const Outcome outcome = Type(commands);
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST(outcome.output.find(R"("reason":"plain_http")") != std::string::npos);
    BOOST_TEST((ReadPcap(*this / "out.pcap") == ReadPcap(Demo, "not tcp dst port 80")));

    std::string withArgument = code.at(0);
    const std::string declaration = "OPEN_NET_KERNEL_DECLARE";
    Write("no_http.cl", withArgument.replace(withArgument.find(declaration), declaration.size(), code.at(1)));
    BOOST_TEST(Ends(Type(commands), 1, "table"));
}

BOOST_AUTO_TEST_CASE(ThePageOfPatternsHasARealAlertAndAKernelThatBuilds)
{
    Write("patterns.txt", CodeBlocks("Docs/Patterns.md", "text").at(0));
    Write("odd.cl", CodeBlocks("Docs/Patterns.md", "c").at(0));
    const Outcome outcome =
        Type("OpenNet_Tool run -r traffic.pcap -w out.pcap --flows --patterns patterns.txt -k odd.cl --alerts -");
    BOOST_TEST(std::ranges::count(ParseJsonLines(outcome.output),
                                  Json::parse(CodeBlocks("Docs/Patterns.md", "json").at(0))) == 1);
}

BOOST_AUTO_TEST_CASE(TheConsolesScriptRuns)
{
    const Outcome outcome = Type("OpenNet_Tool script " + Write("script", CodeBlocks("Docs/Console.md", "sh").at(1)));
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST(outcome.output.find(", dropped: ") != std::string::npos);
    BOOST_TEST(ReadPcap(*this / "clean.pcap").size() < ReadPcap(Demo).size());
}

// Without PyTorch, the model is the one that the page's program wrote before.
BOOST_AUTO_TEST_CASE(ACaptureBecomesADeployedModel)
{
    const std::string page = "Docs/Models.md";
    REQUIRE_SUCCESS(Type(CodeBlocks(page, "sh").at(0)));
    REQUIRE_SUCCESS(Type(CodeBlocks(page, "sh").at(3)));
    if (Shell("\"${OPENNET_PYTHON:-python3}\" -c 'import torch, onnxscript, onnxruntime'").status == 0)
        REQUIRE_SUCCESS(Type("\"${OPENNET_PYTHON:-python3}\" " + Write("train.py", CodeBlocks(page, "python").at(1))));
    else
        Write("mine.onnx", ReadFile("Tests/Tool/Manual/mine.onnx"));

    const std::string transcript = CodeBlocks(page, "console").at(0);
    const std::string shown = Type(transcript.substr(2, transcript.find('\n') - 2)).output;
    BOOST_TEST(shown.substr(shown.find("Input:")) == transcript.substr(transcript.find("Input:")));

    REQUIRE_SUCCESS(Type(CodeBlocks(page, "sh").at(4)));
    BOOST_TEST((ReadPcap(*this / "kept.pcap") == ReadPcap(Demo, "not port 5060")));
}

BOOST_AUTO_TEST_CASE(TheFaultyKernelIsFoundOut, *Needs("command -v oclgrind") * NeedsNoSanitizer())
{
    Write("ssh.cl", CodeBlocks("Docs/Debugging.md", "c").at(0));
    const std::string transcript = CodeBlocks("Docs/Debugging.md", "console").at(0);
    const std::size_t end = transcript.find('\n');
    BOOST_TEST(Ends(Type(transcript.substr(2, end - 2)), 1, transcript.substr(end + 1)));
}

BOOST_AUTO_TEST_CASE(TheForestBlocksSsh, *Needs("\"${OPENNET_PYTHON:-python3}\" -c 'import pandas, skl2onnx'"))
{
    const std::string page = "Docs/Models.md";
    REQUIRE_SUCCESS(Type(CodeBlocks(page, "sh").at(1)));
    REQUIRE_SUCCESS(Type("\"${OPENNET_PYTHON:-python3}\" " + Write("train.py", CodeBlocks(page, "python").at(0))));
    REQUIRE_SUCCESS(Type(CodeBlocks(page, "sh").at(2)));
    BOOST_TEST((ReadPcap(*this / "kept.pcap", "not port 22") == ReadPcap(Demo, "not port 22")));
    BOOST_TEST(ReadPcap(*this / "kept.pcap", "port 22").size() < ReadPcap(Demo, "port 22").size() / 4);
}

BOOST_AUTO_TEST_CASE(TheQueriesNameMetricsThatAreServed, *Needs("command -v promtool curl"))
{
    const std::string page = "Docs/Monitoring.md";
    REQUIRE_SUCCESS(Shell("promtool check config " + Write("scrape.yml", CodeBlocks(page, "yaml").at(0))));

    Process tool(
        fmt::format("{} run --replay {} -m Models/protocols.onnx -k Kernels/Examples/policy.cl --flows --metrics 0",
                    Program("OpenNet_Tool"), Demo));
    tool.AwaitRunning();
    tool.AwaitWords("on port");
    const std::string port = OutputLines("grep -oP 'on port \\K[0-9]+' " + Write("said", tool.Errors())).at(0);
    const std::string metrics = Shell("curl -s --noproxy '*' http://127.0.0.1:" + port + "/metrics").output;
    // The times are there only while profiling.
    const auto names = OutputLines("grep -oP '\\bopennet_[a-z_]+\\b' " + page + " | grep -v _avg_");
    BOOST_TEST(names.size() >= 10);
    for (const std::string& name : names)
        BOOST_TEST(metrics.find('\n' + name) != std::string::npos, name);
    REQUIRE_SUCCESS(tool.End());
}

BOOST_AUTO_TEST_CASE(TheCppFragmentsRun, *NeedsNamespaces() * Needs("command -v " OPENNET_CXX))
{
    Write("Slice.inc", CodeBlocks("Docs/Tensors.md", "cpp").at(0));
    Write("Affine.inc", CodeBlocks("Docs/Tensors.md", "cpp").at(1));
    Write("affine.cl", CodeBlocks("Docs/Tensors.md", "c").at(0));
    Write("Classify.inc", CodeBlocks("Docs/Models.md", "cpp").at(0));
    Write("mine.onnx", ReadFile("Tests/Tool/Manual/mine.onnx"));
    Write("Serve.inc", WithoutRun(CodeBlocks("Docs/Embedding.md", "cpp").at(0)));
    REQUIRE_SUCCESS(Shell(fmt::format("{0} -std=c++20 Tests/Tool/Manual/Snippets.cpp -IIncludes -I{1} -L{2} "
                                      "-Wl,-rpath,{2} -lOpenNetControl -lOpenNet -o {1}/snippets",
                                      OPENNET_CXX " " OPENNET_CXX_FLAGS, *this / "", Program("../lib"))));

    // There, the port of the metrics is free.
    const Namespace host;
    const Outcome outcome = host.Shell("cd " + *this / "" + " && ./snippets");
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(outcome.output == "slice 19 21 23 7 9 11\naffine 2 5 8 11\nclass 1\nsocket 1\n");
    BOOST_TEST(outcome.errors == "");
}

BOOST_AUTO_TEST_SUITE_END()
