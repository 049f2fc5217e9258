#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Testpmd.h"
#include "Tools/OpenNet_Bench/Workloads.h"

namespace OpenNet::Bench
{

namespace
{

Row SwapOnReplay(const Settings& settings, const char* workload, unsigned frameSize)
{
    Appliance appliance(settings, RandomFrames({frameSize}), MacSwapText);
    Check(appliance.kernel.Define("SEND_TO", "OPEN_NET_OTHER_ADAPTERS"));
    return appliance.Measure(workload, fmt::format("MAC swap, {} B", frameSize));
}

Row SwapOnNullPort(Settings settings, const char* workload, unsigned queues)
{
    settings.config.mQueueQty = queues;
    Appliance appliance(settings, "dpdk:net_null0", MacSwapText);
    Adapter::State state{};
    Check(appliance.input->GetState(&state));
    Expect(state.mQueueQty, queues, "the number of queues");
    return appliance.Measure(workload, fmt::format("MAC swap, 64 B, {} queue{}", queues, queues == 1 ? "" : "s"));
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
    row.target = 0.75;
    return {row};
}

std::vector<Row> RunG1(const Settings& settings)
{
    Row row = SwapOnReplay(settings, "G1", 64);
    row.target = 100;
    return {row};
}

std::vector<Row> RunG2(const Settings& settings)
{
    const unsigned halfTheCores = std::clamp<unsigned>(UsableCores().size() / 2, 2, Adapter::MAX_QUEUES);
    Row row = SwapOnNullPort(settings, "G2", settings.queues != 0 ? settings.queues : halfTheCores);
    row.target = 50;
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
