#include "Texts.h"
#include "Tools/OpenNet_Bench/Replays.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <cmath>

namespace OpenNet::Bench
{

namespace
{

/// Each thread replays flows of its own, one packet of each in turn.
Row CountInFlows(const Settings& settings, const char* workload, unsigned flowQty, std::size_t threads)
{
    Replays replays(settings, CountInFlowText);
    Check(replays.GetSystem().TrackFlows());
    FlowTable& table = *replays.GetSystem().GetFlowTable();
    const std::vector<Frame> frames = RandomFrames({64}, flowQty);
    for (std::size_t i = 0; i < threads; ++i)
        replays.Add({frames.data() + i * flowQty / threads, frames.data() + (i + 1) * flowQty / threads});

    replays.Start();
    const Stopwatch warming;
    do
        replays.Interval();
    while (Count(table, "flows_started") < flowQty && warming.Seconds() < 20);
    const double rate = replays.Rate();
    replays.Stop();
    Expect(Count(table, "flows_started"), flowQty, "the number of flows");
    Expect(Count(replays.kernel, "first_packets"), flowQty, "the number of states that started at zero");
    return {.workload = workload,
            .what = fmt::format("A kernel with state for {} flows, 64 B, {}", flowQty, replays.Threads()),
            .unit = "Mpps",
            .value = rate,
            .port = "replay",
            .verified = replays.Total("rx_packets")};
}

}

std::vector<Row> RunG8(const Settings& settings)
{
    Row row = CountInFlows(settings, "G8", 1'000'000, ThreadQty(settings, 7.0 / 8));
    row.target = 70;
    return {row};
}

std::vector<Row> SweepFlows(const Settings& settings)
{
    std::vector<Row> rows;
    for (unsigned flowQty = 1000; flowQty <= 1'000'000; flowQty *= 10)
    {
        Row row = CountInFlows(settings, "flows", flowQty, 1);
        row.at = flowQty;
        // Ten times the flows may take twice the time for each packet.
        row.target = rows.empty() ? 0 : std::round(rows.back().value * 5) / 10;
        rows.push_back(row);
    }
    return rows;
}

}
