#include "Tests/Console/Served.h"
#include "Tests/Support/Network.h"
#include "Tests/Support/Packets.h"

#include <fmt/core.h>

#include <fstream>

using namespace OpenNet::Test;

namespace
{
constexpr const char* Python = "\"${OPENNET_PYTHON:-python3}\"";
}

BOOST_AUTO_TEST_CASE(PrometheusAddsUpTwoInstances, *NeedsNamespaces() * Needs("prometheus --version && promtool -h"))
{
    // Both instances and the server have a loopback of their own, where the ports are free.
    const Line line;
    const Namespace::Visit visit(line.middle);
    const Served west("-i west -k Kernels/Examples/search.cl --metrics 0");
    const Served east(fmt::format("-i east -m {} --metrics 127.0.0.1:0", ShippedModel));
    const Folder folder;
    Process server(fmt::format(
        "prometheus --web.listen-address 127.0.0.1:9090 --storage.tsdb.path {} --config.file {}", folder / "data",
        folder.Write("config.yml", fmt::format("scrape_configs:\n- job_name: opennet\n  scrape_interval: 500ms\n"
                                               "  static_configs:\n  - targets: ['127.0.0.1:{}', '127.0.0.1:{}']\n",
                                               west.Port(), east.Port()))));

    Probe(line.left).Send(NumberedFrames(30));
    Probe(line.right).Send(NumberedFrames(12));
    server.Await([&] { return west.Stats()["adapters"][0]["counters"]["rx_packets"] == 30; });
    west.Do({"Stats reset", "Kernel Profiling on", "Kernel Load Kernels/Examples/policy.cl"});
    Probe(line.left).Send(NumberedFrames(8));

    for (const char* metric : {"opennet_adapter_rx_packets_total", "opennet_kernel_packets_total"})
        server.Await([&] {
            return Shell(fmt::format("promtool query instant http://127.0.0.1:9090 'sum({})'", metric))
                .output.starts_with("{} => 50 @");
        });
    BOOST_TEST(west.Stats()["adapters"][0]["counters"]["rx_packets"] == 8);
    for (const Served* served : {&west, &east})
    {
        const std::string metrics = served->Metrics();
        BOOST_TEST(Has(metrics, "opennet_adapter_drop_invalid_total{adapter=\"0\",name=\"interface:"));
        REQUIRE_SUCCESS(Shell("promtool check metrics <" + folder.Write("metrics", metrics)));
    }
    BOOST_TEST(Has(line.middle.Do("ss -Hltn"), fmt::format("127.0.0.1:{} ", west.Port())));
}

BOOST_AUTO_TEST_CASE(TheScriptsSampleAndPlot, *Needs(fmt::format("{} -c 'import matplotlib'", Python)))
{
    const MarkFiles files;
    Served served(files.Flags());
    const auto dump = [&](const std::string& flags) {
        return fmt::format("{} Tools/Scripts/dump_stats.py {} -i 0.05 {}", Python, served.socket, flags);
    };
    REQUIRE_SUCCESS(Shell(dump("-c 2 -o " + files / "a.csv")));
    REQUIRE_SUCCESS(Shell(dump("-c 1 -o " + files / "a.csv")));
    BOOST_TEST(Shell("grep -c -e ^time, -e ,adapter,0,replay:.*,rx_packets,[1-9] " + files / "a.csv").output == "4\n");
    BOOST_TEST(Ends(Shell(dump("-c 1 -o " + files / "table")), 1, "holds something other"));

    const std::string lines = files.Write("a.jsonl", "");
    Process endless(dump("-o " + lines));
    endless.Await([&] { return std::ranges::count(ReadFile(lines), '\n') >= 3; });
    served.process.End();
    BOOST_TEST(Ends(endless.End(0), 0, "The instance has ended"));
    const auto first = nlohmann::json::parse(Shell("head -1 " + lines).output);
    BOOST_TEST(first["kernels"][0]["counters"].contains("seen"));
    BOOST_TEST(first["time"].get<std::string>().ends_with("Z"));

    std::ofstream(lines, std::ios::app) << R"({"time": "20)";
    const auto plot = [&](const std::string& file) {
        return Shell(fmt::format("{} Tools/Scripts/plot_stats.py {} -o {}", Python, file, files / "a.svg"));
    };
    for (const auto& [file, warning] : {std::pair(files / "a.csv", ""), {lines, "cut short"}})
    {
        BOOST_TEST(Ends(plot(file), 0, warning));
        for (const char* label : {"traffic.pcap: rx", "drop_filtered", "mark.cl: first", "In the pipeline"})
            BOOST_TEST(ReadFile(files / "a.svg").find(label) != std::string::npos, label);
    }
    BOOST_TEST(Ends(plot("LICENSE"), 1, "lacks the column"));
}
