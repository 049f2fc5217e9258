#include "Texts.h"
#include "Tools/OpenNet_Bench/ChosenDevice.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Traffic.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <OpenNet/Kernel.h>

#include <cmath>
#include <thread>

namespace OpenNet::Bench
{

namespace
{

/// Each thread replays flows of its own, one packet of each in turn, into a `memory:` adapter of its own.
Row CountInFlows(const Settings& settings, const char* workload, unsigned flowQty, unsigned threads)
{
    Kernel kernel;
    const ChosenDevice device(settings);
    System& system = *device.system;
    Check(system.TrackFlows());
    Check(kernel.SetCode(CountInFlowText.data(), CountInFlowText.size()));
    const std::vector<Frame> frames = RandomFrames({64}, flowQty);
    std::vector<Adapter*> inputs(threads);
    for (std::size_t i = 0; i < threads; ++i)
    {
        const std::span own(frames.data() + i * flowQty / threads, frames.data() + (i + 1) * flowQty / threads);
        Adapter* sink = nullptr;
        Check(system.Adapter_Open(("replay:" + Folder().Write("frames.pcap", Pcap(own))).c_str(), &inputs[i]));
        Check(system.Adapter_Open("memory:sink", &sink));
        Check(system.Adapter_Connect(inputs[i]));
        Check(system.Adapter_Connect(sink));
        Check(sink->Packet_RegisterCallback([](void*, const Adapter::Packet*, unsigned) {}, nullptr));
        Check(inputs[i]->SetConfig(settings.config));
        Check(inputs[i]->SetProcessor(device.processor));
        Check(inputs[i]->SetInputFilter(&kernel));
    }
    const auto total = [&](const char* counter) {
        std::uint64_t sum = 0;
        for (Adapter* input : inputs)
            sum += Count(*input, counter);
        return sum;
    };
    const auto interval = [&] {
        const Stopwatch watch;
        const std::uint64_t before = total("forwarded");
        std::this_thread::sleep_for(std::chrono::duration<double>(settings.seconds));
        return static_cast<double>(total("forwarded") - before) / watch.Seconds() / 1e6;
    };

    Check(system.Start());
    const Stopwatch warming;
    do
        interval();
    while (Count(*system.GetFlowTable(), "flows_started") < flowQty && warming.Seconds() < 20);
    std::vector<double> rates(5);
    std::ranges::generate(rates, interval);
    Check(system.Stop());
    Expect(total("forwarded"), total("rx_packets"), "the number forwarded");
    Expect(Count(*system.GetFlowTable(), "flows_started"), flowQty, "the number of flows");
    Expect(Count(kernel, "first_packets"), flowQty, "the number of states that started at zero");
    return {.workload = workload,
            .what = fmt::format("A kernel with state for {} flows, 64 B, {} thread{}", flowQty, threads,
                                threads == 1 ? "" : "s"),
            .unit = "Mpps",
            .value = Median(rates),
            .port = "replay",
            .verified = total("rx_packets")};
}

}

std::vector<Row> RunG8(const Settings& settings)
{
    // Each thread takes two of a system's 30 adapters.
    const unsigned threads =
        std::clamp<unsigned>(settings.queues != 0 ? settings.queues : UsableCores().size() * 7 / 8, 1, 15);
    Row row = CountInFlows(settings, "G8", 1'000'000, threads);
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
