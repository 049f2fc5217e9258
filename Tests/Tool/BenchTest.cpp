#include "Tests/Support/Tool.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(TheBenchmarkReportsVerifiedRowsAndGoesOnAfterAFailure,
                     *Needs("test -x '" + Program("OpenNet_Bench") + "' && command -v tcpdump"))
{
    const Folder folder;
    const Outcome outcome = Shell(fmt::format("OPENNET_PYTHON=/absent '{}' footprint C2 C4 C5 C6 G1 stream --model "
                                              "absent.onnx --seconds 0.01 --megabytes 2 --json {}",
                                              Program("OpenNet_Bench"), folder / "json"));
    const auto report = nlohmann::json::parse(ReadFile(folder / "json"));
    BOOST_TEST(Ends(outcome, 1, "absent.onnx"));
    BOOST_TEST(report.at("failures").size() == 1);
    BOOST_TEST(report.at("failures").contains("footprint"));
    BOOST_TEST(outcome.output.starts_with(report.at("device").get<std::string>() + ", driver"));
    BOOST_TEST(outcome.output.find("ONNX Runtime, uint8 weights not measured") != std::string::npos);

    std::map<std::string, std::string> ports;
    for (const nlohmann::json& row : report.at("rows"))
        BOOST_TEST_CONTEXT(row)
        {
            ports[row.at("workload")] = row.at("port");
            BOOST_TEST(row.at("verified").get<double>() > 0);
            BOOST_TEST(row.at("value").is_number());
            BOOST_TEST(row.at("unit").is_string());
            BOOST_TEST((row.at("ratio").is_number() == (row.at("workload") == "C2") || row.at("workload") == "C6"));
        }
    const decltype(ports) expected = {{"C2", "read"}, {"C4", "replay"}, {"C5", "memory"},
                                      {"C6", "read"}, {"G1", "replay"}, {"stream", "read"}};
    BOOST_TEST((ports == expected));
}
