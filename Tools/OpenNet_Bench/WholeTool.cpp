#include "Tools/OpenNet_Bench/Check.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Traffic.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <nlohmann/json.hpp>

namespace OpenNet::Bench
{

namespace
{

constexpr const char* Expression = "udp and dst portrange 0-32767";

/// A capture of about that size, which repeats a block of frames in the simple IMIX's sizes.
class LongCapture
{
public:
    explicit LongCapture(double size_MB)
    {
        const std::vector<Frame> frames = RandomFrames({64, 594, 64, 64, 594, 64, 1518, 64, 594, 64, 64, 594}, 2503);
        for (std::uint32_t second = 0; const Frame& frame : frames)
        {
            const std::string record = PcapRecord(frame, ++second);
            mBlock += record;
            // The first byte of the destination port.
            if (frame[36] < 0x80)
            {
                mMatching += record;
                ++matches;
            }
        }
        mRepeats = std::max(1.0, std::round(size_MB * 1e6 / mBlock.size()));
        packets = mRepeats * frames.size();
        matches *= mRepeats;
    }

    void Write(const auto& write) const
    {
        bool written = write(PcapHeader());
        for (std::size_t i = 0; i < mRepeats && written; ++i)
            written = write(mBlock);
    }

    /// Throws unless the file holds exactly the records that match the expression.
    void CheckFiltered(const std::string& path) const
    {
        Expect(std::filesystem::file_size(path), PcapHeader().size() + mRepeats * mMatching.size(), path + "'s size");
        std::ifstream file(path);
        file.ignore(PcapHeader().size());
        std::size_t equal = 0;
        for (std::string block(mMatching.size(), 0); file.read(block.data(), block.size());)
            equal += block == mMatching;
        Expect(equal, mRepeats, "the number of correct blocks in " + path);
    }

    std::uint64_t packets = 0;
    std::uint64_t matches = 0;

private:
    std::string mBlock;
    std::string mMatching;
    std::size_t mRepeats = 0;
};

struct Usage
{
    double seconds;
    double resident_MB;
};

/// Pipes the capture through the tool, which must forward that many of its packets.
Usage PipeThrough(std::vector<std::string> command, const LongCapture& capture, std::uint64_t forwarded)
{
    const Folder folder;
    command.insert(command.end(), {"-r", "-", "-w", "/dev/null", "--stats", folder / "stats"});
    const Stopwatch watch;
    Process tool(command);
    capture.Write([&](std::string_view bytes) { return tool.Write(bytes); });
    const std::optional<double> resident = tool.ResidentMB();
    tool.MustFinish();
    const Usage usage{watch.Seconds(), resident.value()};

    const auto adapters = nlohmann::json::parse(std::ifstream(folder / "stats")).at("adapters");
    Expect(adapters.at(0).at("counters").at("rx_packets"), capture.packets, "the number received");
    Expect(adapters.at(1).at("counters").at("tx_packets"), forwarded, "the number written");
    return usage;
}

}

std::vector<Row> RunC2(const Settings& settings)
{
    const LongCapture capture(settings.captureSize_MB);
    const Folder folder;
    const std::string input = folder / "in.pcap";
    const std::string output = folder / "out.pcap";
    std::ofstream file(input);
    capture.Write([&](std::string_view bytes) { return (file << bytes << std::flush).good(); });
    if (!file)
        throw std::system_error(errno, std::generic_category(), "Cannot write " + input);
    // Otherwise the disk would still be busy with it during the rounds.
    MustRun({"sync", input});

    const auto ours = OnOneCore(ToolRun(settings, {"-r", input, "-w", output, "-f", Expression}));
    // Started by root, it would otherwise become a user who cannot write to the folder.
    const auto theirs = OnOneCore({"tcpdump", "-Z", "root", "-r", input, "-w", output, Expression});
    const auto rateOf = [&](double seconds) {
        capture.CheckFiltered(output);
        std::filesystem::remove(output);
        return std::filesystem::file_size(input) / seconds / 1e9;
    };

    // They take turns. The first round fills the caches.
    std::vector<double> rates;
    PeerSamples peerRates;
    for (int round = 0; round <= 7; ++round)
    {
        const double rate = rateOf(MustRun(ours));
        const std::optional<double> seconds = SecondsOf(theirs);
        const std::optional<double> peerRate = seconds ? std::optional(rateOf(*seconds)) : std::nullopt;
        if (round == 0)
            continue;
        rates.push_back(rate);
        peerRates.Add(peerRate);
    }
    return {{.workload = "C2",
             .what = fmt::format("Filter {} MB into a file, whole process", settings.captureSize_MB),
             .unit = "GB/s",
             .value = Median(rates),
             .peer = "tcpdump",
             .peerValue = peerRates.Middle(),
             .target = 1,
             .port = "read",
             .verified = capture.packets}};
}

std::vector<Row> RunStream(const Settings& settings)
{
    const auto filter = [&](const LongCapture& capture) {
        return PipeThrough(ToolRun(settings, {"-f", Expression}), capture, capture.matches);
    };
    const LongCapture shorter(settings.captureSize_MB);
    const LongCapture longer(10.0 * settings.captureSize_MB);
    filter(LongCapture(0));

    std::vector<double> ratios;
    Usage small{};
    Usage large{};
    while (ratios.size() < 3)
    {
        small = filter(shorter);
        large = filter(longer);
        ratios.push_back(large.seconds / small.seconds);
    }

    const auto row = [&](const char* what, const char* unit, double value, double target) {
        return Row{.workload = "stream",
                   .what = fmt::format(fmt::runtime(what), 10 * settings.captureSize_MB, settings.captureSize_MB),
                   .unit = unit,
                   .value = value,
                   .target = target,
                   .lessIsBetter = true,
                   .port = "read",
                   .verified = longer.packets};
    };
    return {row("Time for {} MB over that for {} MB", "times", Median(ratios), 11),
            row("Peak memory for {} MB over that for {} MB", "times", large.resident_MB / small.resident_MB, 1.1),
            row("Peak memory for {} MB", "MB", large.resident_MB, 0)};
}

std::vector<Row> RunFootprint(const Settings& settings)
{
    const std::vector<std::string> classify = ToolRun(settings, {"-m", settings.shippedModel});
    const Folder folder;
    const std::string onePacket = PcapHeader() + PcapRecord(RandomFrames({594}, 1).front(), 0);
    std::vector<std::string> start = classify;
    start.insert(start.end(), {"-r", folder.Write("in.pcap", onePacket), "-w", folder / "out.pcap"});
    MustRun(start);
    std::vector<double> seconds(5);
    std::ranges::generate(seconds, [&] { return MustRun(start); });
    Expect(std::filesystem::file_size(folder / "out.pcap"), onePacket.size(), "the output's size");

    const LongCapture capture(settings.captureSize_MB / 10.0);
    return {{.workload = "footprint",
             .what = "Shipped model, one packet, whole process",
             .unit = "s",
             .value = Median(seconds),
             .target = 0.5,
             .lessIsBetter = true,
             .port = "read",
             .verified = 1},
            {.workload = "footprint",
             .what = "Shipped model, peak memory",
             .unit = "MB",
             .value = PipeThrough(classify, capture, capture.packets).resident_MB,
             .target = 400,
             .lessIsBetter = true,
             .port = "read",
             .verified = capture.packets}};
}

}
