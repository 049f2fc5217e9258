#include "Tools/OpenNet_Bench/Replays.h"

#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Row.h"

#include <thread>

namespace OpenNet::Bench
{

// Each thread takes two of a system's 30 adapters.
unsigned ThreadQty(const Settings& settings, double share)
{
    return std::clamp<unsigned>(settings.queues != 0 ? settings.queues : UsableCores().size() * share, 1, 15);
}

Replays::Replays(const Settings& settings, std::string_view code) : mSettings(settings), mDevice(settings)
{
    Check(kernel.SetCode(code.data(), code.size()));
}

Adapter& Replays::Add(std::span<const Frame> frames)
{
    Adapter*& input = inputs.emplace_back();
    Adapter* sink = nullptr;
    Check(GetSystem().Adapter_Open(("replay:" + Folder().Write("frames.pcap", Pcap(frames))).c_str(), &input));
    Check(GetSystem().Adapter_Open("memory:sink", &sink));
    Check(GetSystem().Adapter_Connect(input));
    Check(GetSystem().Adapter_Connect(sink));
    Check(sink->Packet_RegisterCallback([](void*, const Adapter::Packet*, unsigned) {}, nullptr));
    Check(input->SetConfig(mSettings.config));
    Check(input->SetProcessor(mDevice.processor));
    return *input;
}

void Replays::Start()
{
    for (Adapter* input : inputs)
        Check(input->SetInputFilter(&kernel));
    Check(GetSystem().Start());
}

void Replays::Stop()
{
    Check(GetSystem().Stop());
    Expect(Total("forwarded"), Total("rx_packets"), "the number forwarded");
}

double Replays::Interval()
{
    const Stopwatch watch;
    const std::uint64_t before = Total("forwarded");
    std::this_thread::sleep_for(std::chrono::duration<double>(mSettings.seconds));
    return static_cast<double>(Total("forwarded") - before) / watch.Seconds() / 1e6;
}

double Replays::Rate()
{
    std::vector<double> rates(5);
    std::ranges::generate(rates, [this] { return Interval(); });
    return Median(rates);
}

std::uint64_t Replays::Total(const char* counter) const
{
    std::uint64_t sum = 0;
    for (Adapter* input : inputs)
        sum += Count(*input, counter);
    return sum;
}

std::string Replays::Threads() const
{
    return fmt::format("{} thread{}", inputs.size(), inputs.size() == 1 ? "" : "s");
}

}
