#include "Tools/OpenNet_Bench/Gemm/Gemm.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <OpenNet/Processor.h>
#include <OpenNet/System.h>

#include <boost/program_options.hpp>
#include <fmt/core.h>

#include <csignal>
#include <functional>
#include <iostream>
#include <map>

namespace
{

using namespace OpenNet;
using namespace OpenNet::Bench;
namespace po = boost::program_options;

void Print(const Row& row)
{
    std::string line = fmt::format("{}  {:<44} {:>8.2f} {:<5}", row.workload, row.what, row.median, row.unit);
    if (row.peerMedian)
        line += fmt::format("  {} {:.2f}: {:.2f}x", row.peer, *row.peerMedian, row.median / *row.peerMedian);
    else if (!row.peer.empty())
        line += fmt::format("  {} not measured", row.peer);
    if (row.target != 0)
        line += fmt::format("  (target {}{})", row.target, row.peer.empty() ? "" : "x");
    std::cout << line << std::endl;
}

int Run(int argc, char** argv)
{
    Settings settings;
    std::vector<std::string> names;
    po::options_description flags("OpenNet_Bench [WORKLOAD...] [FLAGS]");
    // clang-format off
    flags.add_options()
        ("workload", po::value(&names), "C1, C3, C4, G1, G3, G4 or G6; by default the G rows on a GPU, else the C rows")
        ("device", po::value(&settings.device), "the processor, as OpenNet_Tool devices numbers them")
        ("eal", po::value(&settings.eal), "arguments for DPDK's runtime")
        ("seconds", po::value(&settings.seconds), "the length of each timed interval")
        ("batch-size", po::value(&settings.config.mBatchSize), "packets in a batch, instead of the default")
        ("batches", po::value(&settings.config.mBufferQty), "batches in flight, instead of the default")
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

    const std::unique_ptr<System, void (*)(System*)> system(System::Create(), [](System* made) { made->Delete(); });
    Processor* processor = system != nullptr ? system->Processor_Get(settings.device) : nullptr;
    if (processor == nullptr)
        throw std::runtime_error(fmt::format("There is no OpenCL device {}.", settings.device));
    const std::map<std::string, std::function<std::vector<Row>()>> workloads = {
        {"C1", [&] { return RunC1(settings); }}, {"C3", [&] { return RunC3(processor); }},
        {"C4", [&] { return RunC4(settings); }}, {"G1", [&] { return RunG1(settings); }},
        {"G3", [&] { return RunG3(settings); }}, {"G4", [&] { return RunG4(settings); }},
        {"G6", [&] { return RunG6(processor); }}};

    Processor::Info info{};
    processor->GetInfo(&info);
    for (const auto& [name, run] : workloads)
        if (given.count("workload") == 0 && name.starts_with(info.mFlags.mGpu ? 'G' : 'C'))
            names.push_back(name);
    for (const std::string& name : names)
        if (!workloads.contains(name))
            throw po::error(fmt::format("'{}' is not a workload", name));

    std::cout << fmt::format("{}, driver {}, int8 GEMM: {}", info.mName, info.mDriverVersion, info.mGemm) << std::endl;
    for (const std::string& name : names)
        std::ranges::for_each(workloads.at(name)(), Print);
    return 0;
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
