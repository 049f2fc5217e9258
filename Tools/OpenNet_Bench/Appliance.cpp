#include "Tools/OpenNet_Bench/Appliance.h"

#include "Tools/OpenNet_Bench/Folder.h"

#include <numeric>
#include <thread>
#include <utility>

namespace OpenNet::Bench
{

Appliance::Appliance(const Settings& settings, const std::string& description, std::string_view code)
    : mDevice(settings), mSeconds(settings.seconds), mThreadQty(std::max(settings.config.mThreadQty, 1U))
{
    Check(mDevice.system->SetDpdkArguments(settings.eal.c_str()));
    Check(mDevice.system->Adapter_Open(description.c_str(), &input));
    Check(mDevice.system->Adapter_Open("memory:sink", &sink));
    Check(mDevice.system->Adapter_Connect(input));
    Check(mDevice.system->Adapter_Connect(sink));
    Check(sink->Packet_RegisterCallback([](void*, const Adapter::Packet*, unsigned) {}, nullptr));
    Check(input->SetConfig(settings.config));
    Check(input->SetProcessor(mDevice.processor));
    Check(kernel.SetCode(code.data(), code.size()));
}

Appliance::Appliance(const Settings& settings, std::span<const Frame> frames, std::string_view code)
    : Appliance(settings, "replay:" + Folder().Write("frames.pcap", Pcap(frames)), code)
{
}

void Appliance::Start()
{
    if (!std::exchange(mBuilt, true))
        Check(input->SetInputFilter(&kernel));
    Check(mDevice.system->Start());
}

void Appliance::Stop()
{
    Check(mDevice.system->Stop());
    Expect(Count(*input, "tx_packets") + Count(*sink, "tx_packets"), Count(*input, "rx_packets"), "the number sent");
}

void Appliance::RunFor(std::uint64_t packets)
{
    System::Config config{};
    Check(mDevice.system->GetConfig(&config));
    config.mPacketLimit = packets;
    Check(mDevice.system->SetConfig(config));
    Start();
    Check(mDevice.system->Wait(60'000));
    Stop();
    config.mPacketLimit = 0;
    Check(mDevice.system->SetConfig(config));
}

double Appliance::Interval()
{
    const Stopwatch watch;
    const std::uint64_t before = Count(*input, "forwarded");
    std::this_thread::sleep_for(std::chrono::duration<double>(mSeconds));
    return static_cast<double>(Count(*input, "forwarded") - before) / watch.Seconds() / 1e6;
}

Row Appliance::Measure(const char* workload, const std::string& what)
{
    Start();
    Interval();
    std::vector<double> rates(5);
    std::ranges::generate(rates, [this] { return Interval(); });
    Stop();
    return Describe(workload, what, Median(rates));
}

std::uint64_t ClassSum(const std::vector<std::uint64_t>& classes, std::uint64_t count)
{
    const auto sumOf = [&](std::size_t first) { return std::reduce(classes.begin(), classes.begin() + first); };
    return count / classes.size() * sumOf(classes.size()) + sumOf(count % classes.size());
}

// Each further thread stops at a place of its own in the replay, which leaves open how much of a last round it adds.
void Appliance::ExpectClassSum(const std::vector<std::uint64_t>& classes)
{
    const std::uint64_t sum = Count(kernel, "class_sum");
    const std::uint64_t expected = ClassSum(classes, Count(*input, "rx_packets"));
    if (std::max(sum, expected) - std::min(sum, expected) > (mThreadQty - 1) * ClassSum(classes, classes.size()))
        Expect(sum, expected, "the sum of the classes");
}

Row Appliance::Describe(const char* workload, const std::string& what, double rate)
{
    const std::string name = input->GetName();
    return {.workload = workload,
            .what = mThreadQty > 1 ? fmt::format("{}, {} threads", what, mThreadQty) : what,
            .unit = "Mpps",
            .value = rate,
            .port = name.starts_with("dpdk:") ? name.substr(5) : name.substr(0, name.find(':')),
            .verified = Count(*input, "rx_packets")};
}

}
