// Models as the tool runs them, with the flags that people use.
#include "Tools/OpenNet_Bench/Check.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Perceptron.h"
#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Traffic.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <nlohmann/json.hpp>

namespace OpenNet::Bench
{

namespace
{

/// What the tool's statistics say of its first adapter. The time is that from its start to its stop.
struct ToolFigures
{
    ToolFigures(const Settings& settings, std::vector<std::string> flags)
    {
        const Folder folder;
        flags.insert(flags.end(), {"--stats", folder / "stats"});
        MustRun(ToolRun(settings, flags));
        const auto statistics = nlohmann::json::parse(std::ifstream(folder / "stats"));
        counters = statistics.at("adapters").at(0).at("counters");
        packets = counters.at("rx_packets");
        const double seconds = statistics.at("seconds");
        rate_Mpps = static_cast<double>(packets) / seconds / 1e6;
        rate_Gb_s = counters.at("rx_bytes").get<double>() * 8 / seconds / 1e9;
        Expect(counters.at("drop_failed"), 0, "the number of packets on which the device failed");
    }

    nlohmann::json counters;
    std::uint64_t packets;
    double rate_Mpps;
    double rate_Gb_s;
};

/// The shipped model on a replay of the demo's capture.
ToolFigures ReplayDemo(const Settings& settings, std::vector<std::string> flags)
{
    flags.insert(flags.end(), {"--replay", settings.demoCapture, "-m", settings.shippedModel, "--duration",
                               std::to_string(4 * settings.seconds)});
    return {settings, flags};
}

}

std::vector<Row> RunC9(const Settings& settings)
{
    Row row{.workload = "C9",
            .what = "The classifier with --verdicts, real frames",
            .unit = "Mpps",
            .peer = "without",
            .target = 0.8,
            .port = "replay"};
    std::vector<double> rates;
    PeerSamples without;
    while (rates.size() < 3)
    {
        const ToolFigures logged = ReplayDemo(settings, {"--verdicts", "/dev/null"});
        rates.push_back(logged.rate_Mpps);
        row.verified += logged.packets;
        without.Add(ReplayDemo(settings, {}).rate_Mpps);
    }
    row.value = Median(rates);
    row.peerValue = without.Middle();
    return {row};
}

std::vector<Row> RunC10(const Settings& settings)
{
    const Folder folder;
    const std::string block = Pcap(RandomFrames({320})).substr(PcapHeader().size());
    std::ofstream file(folder / "in.pcap");
    file << PcapHeader();
    for (std::size_t size = 0; size < settings.captureSize_MB * std::size_t{1'000'000}; size += block.size())
        file << block;
    file.close();
    const std::string model = folder.Write("model.onnx", Perceptron(ModelS).Onnx());
    const auto run = [&](std::size_t threads) {
        return ToolFigures(settings, {"-r", folder / "in.pcap", "-m", model, "--threads", std::to_string(threads)});
    };

    const std::size_t threads = std::min<std::size_t>(UsableCores().size(), 16);
    Row row{.workload = "C10",
            .what = fmt::format("One capture with model S, {} threads", threads),
            .unit = "Mpps",
            .peer = "one thread",
            .target = threads / 2.0,
            .port = "read"};
    std::vector<double> rates;
    PeerSamples alone;
    while (rates.size() < 3)
    {
        const ToolFigures one = run(1);
        const ToolFigures all = run(threads);
        for (const auto& [name, count] : one.counters.items())
            if (name.starts_with("class_"))
                Expect(all.counters.at(name), count, name);
        alone.Add(one.rate_Mpps);
        rates.push_back(all.rate_Mpps);
        row.verified = all.packets;
    }
    row.value = Median(rates);
    row.peerValue = alone.Middle();
    return {row};
}

std::vector<Row> RunC12(const Settings& settings)
{
    const auto cold = [&](const char* what, std::vector<std::string> flags, double target) {
        const Folder folder;
        flags.insert(flags.end(), {"-r", settings.demoCapture, "-w", folder / "out.pcap"});
        std::vector<std::string> command = ToolRun(settings, flags);
        command.insert(command.begin(),
                       {"env", "POCL_CACHE_DIR=" + folder / "pocl", "OPENNET_CACHE_DIR=" + folder / "opennet"});
        return Row{.workload = "C12",
                   .what = what,
                   .unit = "s",
                   .value = MustRun(command),
                   .target = target,
                   .lessIsBetter = true,
                   .port = "read"};
    };
    return {cold("The demo's job with empty caches",
                 {"-m", settings.shippedModel, "--drop-class", "ssh,smb", "--flow-log", "/dev/null"}, 0),
            cold("A tcpdump filter with empty caches", {"-f", "tcp"}, 0.3)};
}

std::vector<Row> RunG12(const Settings& settings)
{
    const auto measure = [&](const char* what, const std::vector<std::string>& flags, double target) {
        const ToolFigures figures = ReplayDemo(settings, flags);
        return Row{.workload = "G12",
                   .what = fmt::format("The classifier on real frames, {}", what),
                   .unit = target != 0 ? "Gb/s" : "Mpps",
                   .value = target != 0 ? figures.rate_Gb_s : figures.rate_Mpps,
                   .target = target,
                   .port = "replay",
                   .verified = figures.packets};
    };
    return {measure("staged", {"--staged"}, 20), measure("in place", {}, 0),
            measure("2 threads", {"--threads", "2"}, 0), measure("--verdicts", {"--verdicts", "/dev/null"}, 0)};
}

}
