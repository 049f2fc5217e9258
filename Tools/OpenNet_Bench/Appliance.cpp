#include "Tools/OpenNet_Bench/Appliance.h"

#include "Tools/OpenNet_Bench/Check.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Row.h"

#include <thread>
#include <utility>

namespace OpenNet::Bench
{

Appliance::Appliance(const Settings& settings, const std::string& description, std::string_view code)
    : mSeconds(settings.seconds)
{
    Check(system->SetDpdkArguments(settings.eal.c_str()));
    Check(system->Adapter_Open(description.c_str(), &input));
    Check(system->Adapter_Open("memory:sink", &sink));
    Check(system->Adapter_Connect(input));
    Check(system->Adapter_Connect(sink));
    Check(sink->Packet_RegisterCallback([](void*, const Adapter::Packet*, unsigned) {}, nullptr));
    Check(input->SetConfig(settings.config));
    Check(input->SetProcessor(system->Processor_Get(settings.device)));
    Check(kernel.SetCode(code.data(), code.size()));
}

Appliance::Appliance(const Settings& settings, std::span<const Frame> frames, std::string_view code)
    : Appliance(settings, "replay:" + Folder().Write("frames.pcap", PcapHeader() + PcapRecords(frames)), code)
{
}

void Appliance::Start()
{
    if (!std::exchange(mBuilt, true))
        Check(input->SetInputFilter(&kernel));
    Check(system->Start());
}

void Appliance::Stop()
{
    Check(system->Stop());
    Expect(Count(*input, "tx_packets") + Count(*sink, "tx_packets"), Count(*input, "rx_packets"), "the number sent");
}

double Appliance::Interval()
{
    const Stopwatch watch;
    const std::uint64_t before = Count(*input, "forwarded");
    std::this_thread::sleep_for(std::chrono::duration<double>(mSeconds));
    return static_cast<double>(Count(*input, "forwarded") - before) / watch.Seconds() / 1e6;
}

double Appliance::Measure()
{
    Start();
    Interval();
    std::vector<double> rates(5);
    std::ranges::generate(rates, [this] { return Interval(); });
    Stop();
    return Median(rates);
}

}
