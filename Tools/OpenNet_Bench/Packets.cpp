#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Testpmd.h"
#include "Tools/OpenNet_Bench/Workloads.h"

namespace OpenNet::Bench
{

namespace
{

/// Checks the frames' bytes in a run of its own, since a check of each would slow the timed run.
void ExpectSwaps(Appliance& appliance, const std::vector<Frame>& frames)
{
    struct Tally
    {
        const std::vector<Frame>& frames;
        std::uint64_t seen = 0;
        std::uint64_t swapped = 0;
    } tally{frames};
    const auto compare = [](void* context, const Adapter::Packet* packets, unsigned count) {
        Tally& own = *static_cast<Tally*>(context);
        for (const Adapter::Packet& packet : std::span(packets, count))
            own.swapped += IsSwapOf(own.frames[own.seen++ % own.frames.size()],
                                    {static_cast<const std::uint8_t*>(packet.mData), packet.mSize_byte});
    };
    Check(appliance.sink->Packet_RegisterCallback(compare, &tally));
    appliance.RunFor(frames.size());
    Check(appliance.sink->Packet_RegisterCallback([](void*, const Adapter::Packet*, unsigned) {}, nullptr));
    Expect(tally.swapped, frames.size(), "the number of frames that were swapped");
}

/// Proves the kernel on one thread, whose frames come in a known order, and have known addresses.
void ExpectKernelSwaps(Settings settings, unsigned frameSize)
{
    settings.config.mThreadQty = 1;
    const std::vector<Frame> frames = RandomFrames({frameSize});
    Appliance appliance(settings, frames, MacSwapText);
    Check(appliance.kernel.Define("SEND_TO", "OPEN_NET_OTHER_ADAPTERS"));
    ExpectSwaps(appliance, frames);
}

Row SwapOnReplay(const Settings& settings, const char* workload, unsigned frameSize)
{
    const std::vector<Frame> frames = RandomFrames({frameSize});
    ExpectKernelSwaps(settings, frameSize);
    Appliance appliance(settings, frames, MacSwapText);
    Check(appliance.kernel.Define("SEND_TO", "OPEN_NET_OTHER_ADAPTERS"));
    return appliance.Measure(workload, fmt::format("MAC swap, {} B", frameSize));
}

Row SwapOnNullPort(Settings settings, const char* workload, unsigned queues)
{
    ExpectKernelSwaps(settings, 64);
    settings.config.mQueueQty = queues;
    Appliance appliance(settings, "dpdk:net_null0", MacSwapText);
    Adapter::State state{};
    Check(appliance.input->GetState(&state));
    Expect(state.mQueueQty, queues, "the number of queues");
    Row row = appliance.Measure(workload, fmt::format("MAC swap, 64 B, {} queue{}", queues, queues == 1 ? "" : "s"));
    Expect(Count(appliance.kernel, "packets"), Count(*appliance.input, "tx_packets"),
           "the number of frames that the kernel saw");
    return row;
}

Row BesideTestpmd(Row row, const Settings& settings, unsigned queues)
{
    Testpmd testpmd(settings, "net_null0", queues);
    // Its first report comes before any packet.
    testpmd.NextRate();
    PeerSamples rates;
    for (int second = 0; second < std::min(10 * settings.seconds, 5.0); ++second)
        rates.Add(testpmd.NextRate());
    row.peer = "dpdk-testpmd macswap";
    row.peerValue = rates.Middle();
    return row;
}

}

std::vector<Row> RunC1(const Settings& settings)
{
    Row row = BesideTestpmd(SwapOnNullPort(settings, "C1", 1), settings, 1);
    row.target = 1;
    return {row};
}

std::vector<Row> RunG1(const Settings& settings)
{
    Row row = SwapOnReplay(WithThreads(settings, 2), "G1", 64);
    row.target = 150;
    return {row};
}

std::vector<Row> RunG2(const Settings& settings)
{
    const unsigned halfTheCores = std::clamp<unsigned>(UsableCores().size() / 2, 2, Adapter::MAX_QUEUES);
    Row row = SwapOnNullPort(settings, "G2", settings.queues != 0 ? settings.queues : halfTheCores);
    row.target = 150;
    return {row};
}

std::vector<Row> SweepQueues(const Settings& settings)
{
    std::vector<Row> rows;
    for (const unsigned queues : {1, 2, 4, 8, 12, 16})
        if (queues <= UsableCores().size())
            rows.emplace_back(BesideTestpmd(SwapOnNullPort(settings, "queues", queues), settings, queues)).at = queues;
    return rows;
}

std::vector<Row> SweepSwapSizes(const Settings& settings)
{
    std::vector<Row> rows;
    for (const unsigned size : SweptSizes)
        rows.emplace_back(SwapOnReplay(settings, "sizes", size)).at = size;
    return rows;
}

}
