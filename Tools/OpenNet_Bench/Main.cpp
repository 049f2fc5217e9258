#include "Tools/OpenNet_Bench/ChosenDevice.h"
#include "Tools/OpenNet_Bench/Report.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <boost/program_options.hpp>
#include <fmt/core.h>

#include <csignal>
#include <iostream>

namespace
{

using namespace OpenNet;
using namespace OpenNet::Bench;
namespace po = boost::program_options;

using Workload = std::vector<Row> (*)(const Settings&);

// clang-format off
const std::multimap<std::string, Workload> Workloads = {
    {"C1", RunC1}, {"C2", RunC2}, {"C3", RunC3}, {"C4", RunC4}, {"C5", RunC5}, {"C6", RunC6}, {"C7", RunC7},
    {"C9", RunC9}, {"C10", RunC10}, {"C11", RunC11}, {"C12", RunC12}, {"G12", RunG12}, {"G13", RunG13},
    {"G1", RunG1}, {"G2", RunG2}, {"G3", RunG3}, {"G4", RunG4}, {"G5", RunG5}, {"G6", RunG6}, {"G7", RunG7},
    {"G8", RunG8}, {"flows", SweepFlows}, {"flows", RunFlowMemory}, {"names", RunNames},
#ifdef OPENNET_PATTERNS
    {"C8", RunC8}, {"G9", RunG9}, {"G10", RunG10}, {"G11", RunG11},
#endif
    {"stream", RunStream}, {"footprint", RunFootprint}, {"stats", RunStats},
#ifdef OPENNET_DPDK
    {"lossless", RunLossless},
#endif
    {"sizes", SweepSwapSizes}, {"sizes", SweepModelSizes}, {"queues", SweepQueues}, {"load", SweepLoad}};
// clang-format on

void Measure(const std::string& name, const Settings& settings, Report& report)
try
{
    for (auto [part, end] = Workloads.equal_range(name); part != end; ++part)
        for (const Row& row : part->second(settings))
            report.Add(row);
}
catch (const std::exception& error)
{
    report.AddFailure(name, error.what());
}

int Run(int argc, char** argv)
{
    Settings settings;
    std::vector<std::string> names;
    std::string jsonFile;
    po::options_description flags("OpenNet_Bench [WORKLOAD...] [FLAGS]");
    // clang-format off
    flags.add_options()
        ("workload", po::value(&names), "C1 to C12, G1 to G13, names, stream, footprint, stats, lossless, or the sweeps "
                                        "flows, sizes, queues and load; by default the G rows on a GPU, else the C rows")
        ("json", po::value(&jsonFile), "also write the rows to this file")
        ("device", po::value(&settings.device), "the processor, as OpenNet_Tool devices numbers them")
        ("eal", po::value(&settings.eal), "arguments for DPDK's runtime")
        ("seconds", po::value(&settings.seconds), "the length of each timed interval, instead of 0.5")
        ("batch-size", po::value(&settings.config.mBatchSize), "packets in a batch, instead of the default")
        ("batches", po::value(&settings.config.mBufferQty), "batches in flight, instead of the default")
        ("queues", po::value(&settings.queues), "G2's queues and the threads of the other G rows, instead of the usual number")
        ("megabytes", po::value(&settings.captureSize_MB), "the size of the capture in C2 and stream, and the copies in C6 and C7, instead of 1000")
        ("capture", po::value(&settings.demoCapture), "what C6 and C7 copy, instead of Tools/DemoCapture/traffic.pcap")
        ("model", po::value(&settings.shippedModel), "the model of C7, G11 and footprint, instead of Models/protocols.onnx")
        ("help,h", "show this help");
    // clang-format on
    po::variables_map given;
    po::store(po::command_line_parser(argc, argv)
                  .options(flags)
                  .positional(po::positional_options_description().add("workload", -1))
                  .run(),
              given);
    po::notify(given);
    if (given.count("help") != 0)
    {
        std::cout << flags;
        return 0;
    }
    if (!(settings.seconds >= 0.001 && settings.seconds <= 60))
        throw po::error("--seconds takes 0.001 to 60");
    for (const std::string& name : names)
        if (!Workloads.contains(name))
            throw po::error(fmt::format("'{}' is not a workload", name));

    const Processor::Info device = ChosenDevice(settings).info;
    for (const auto& [name, run] : Workloads)
        if (given.count("workload") == 0 && name.starts_with(device.mFlags.mGpu ? 'G' : 'C'))
            names.push_back(name);

    Report report(device, jsonFile);
    for (const std::string& name : names)
        Measure(name, settings, report);
    return report.HasFailures() ? 1 : 0;
}

}

int main(int argc, char** argv)
{
    // A peer may end before it has read its input.
    std::signal(SIGPIPE, SIG_IGN);
    try
    {
        return Run(argc, argv);
    }
    catch (const std::exception& error)
    {
        std::cerr << "OpenNet_Bench: " << error.what() << '\n';
        return dynamic_cast<const po::error*>(&error) != nullptr ? 2 : 1;
    }
}
