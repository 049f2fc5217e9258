#include "Tools/OpenNet_Bench/Packets.h"

#include "KernelTexts.h"
#include "Tools/OpenNet_Bench/Perceptron.h"

#include <OpenNet/Kernel.h>
#include <OpenNet/Model.h>
#include <OpenNet/System.h>

#include <fmt/core.h>
#include <pcap/pcap.h>

#include <array>
#include <chrono>
#include <random>
#include <thread>

namespace OpenNet::Bench
{

namespace
{

constexpr unsigned HeadersSize = 14 + 20 + 8;

void Check(Status status)
{
    if (status != STATUS_OK)
        throw std::runtime_error(Status_GetLastMessage());
}

void Expect(std::uint64_t actual, std::uint64_t expected, const char* what)
{
    if (actual != expected)
        throw std::runtime_error(fmt::format("Wrong result: {} is {}, not {}.", what, actual, expected));
}

std::uint64_t Count(StatisticsProvider& provider, const char* name)
{
    std::uint64_t value = 0;
    Check(provider.GetCounter(name, &value));
    return value;
}

/// UDP frames with random payloads, also as a temporary capture.
class Traffic
{
public:
    explicit Traffic(unsigned frameSize) : frames(509, std::vector<std::uint8_t>(frameSize))
    {
        const std::unique_ptr<pcap_t, decltype(&pcap_close)> link(pcap_open_dead(DLT_EN10MB, 65535), pcap_close);
        mFile.reset(pcap_dump_fopen(link.get(), std::tmpfile()));
        std::mt19937 random(2);
        for (std::vector<std::uint8_t>& frame : frames)
        {
            std::ranges::generate(frame, [&] { return static_cast<std::uint8_t>(random()); });
            const auto high = static_cast<std::uint8_t>((frameSize - 14) >> 8);
            const auto low = static_cast<std::uint8_t>(frameSize - 14);
            std::ranges::copy(std::initializer_list<std::uint8_t>{8, 0, 0x45, 0, high, low, 0, 0, 0, 0, 64, 17},
                              &frame[12]);
            const pcap_pkthdr header{{}, frameSize, frameSize};
            pcap_dump(reinterpret_cast<u_char*>(mFile.get()), &header, frame.data());
        }
        pcap_dump_flush(mFile.get());
    }

    std::string Replay() const { return fmt::format("replay:/proc/self/fd/{}", fileno(pcap_dump_file(mFile.get()))); }

    std::vector<std::vector<std::uint8_t>> frames;

private:
    std::unique_ptr<pcap_dumper_t, decltype(&pcap_dump_close)> mFile{nullptr, pcap_dump_close};
};

/// One input and its kernel. Unless that sends packets back, they go to a `memory:` adapter that takes them all.
class Appliance
{
public:
    Appliance(const Settings& settings, const std::string& description, std::string_view code)
        : mSeconds(settings.seconds)
    {
        Check(mSystem->SetDpdkArguments(settings.eal.c_str()));
        Check(mSystem->Adapter_Open(description.c_str(), &input));
        Check(mSystem->Adapter_Open("memory:sink", &mSink));
        Check(mSystem->Adapter_Connect(input));
        Check(mSystem->Adapter_Connect(mSink));
        Check(mSink->Packet_RegisterCallback([](void*, const Adapter::Packet*, unsigned) {}, nullptr));
        Check(input->SetConfig(settings.config));
        Check(input->SetProcessor(mSystem->Processor_Get(settings.device)));
        Check(kernel.SetCode(code.data(), code.size()));
    }

    /// Millions of packets a second: the median of five intervals, after one to warm up.
    double Measure()
    {
        Check(input->SetInputFilter(&kernel));
        Check(mSystem->Start());
        std::vector<double> rates;
        while (rates.size() < 6)
        {
            const auto start = std::chrono::steady_clock::now();
            const std::uint64_t before = Count(*input, "forwarded");
            std::this_thread::sleep_for(std::chrono::duration<double>(mSeconds));
            rates.push_back(
                static_cast<double>(Count(*input, "forwarded") - before) /
                std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
        }
        Check(mSystem->Stop());
        Expect(Count(*input, "tx_packets") + Count(*mSink, "tx_packets"), Count(*input, "rx_packets"),
               "the number sent");
        return Median({rates.begin() + 1, rates.end()});
    }

    Kernel kernel;
    Adapter* input = nullptr;

private:
    std::unique_ptr<System, void (*)(System*)> mSystem{System::Create(), [](System* system) { system->Delete(); }};
    Adapter* mSink = nullptr;
    double mSeconds;
};

double MeasureModel(const Settings& settings, const std::vector<unsigned>& widths, unsigned frameSize)
{
    const Traffic traffic(frameSize);
    const Perceptron network(widths);
    const std::string file = network.Onnx();
    Model model;
    Check(model.Load(file.data(), file.size()));
    Appliance appliance(settings, traffic.Replay(), SumClassesText);
    Check(appliance.input->SetModel(&model));
    const double rate = appliance.Measure();

    const std::uint64_t packets = Count(*appliance.input, "rx_packets");
    const std::size_t distinct = traffic.frames.size();
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < distinct; ++i)
        sum += (packets / distinct + (i < packets % distinct)) *
               network.Classify(std::span(traffic.frames[i]).subspan(HeadersSize));
    Expect(Count(appliance.kernel, "class_sum"), sum, "the sum of the classes");
    return rate;
}

/// Its main core sleeps, so it shares the one that forwards. None if it does not run.
std::optional<double> MeasureTestpmd(const Settings& settings)
{
    const std::string command = fmt::format(
        "timeout -s INT 8 dpdk-testpmd --no-huge -m 512 --no-shconf --no-telemetry --no-pci '--lcores=(0,1)@{}' {} "
        "--vdev net_null0 -- --forward-mode=macswap --total-num-mbufs=8192 --stats-period 1 </dev/null 2>&1",
        sched_getcpu(), settings.eal);
    const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
    std::vector<double> rates;
    for (std::array<char, 256> line{}; std::fgets(line.data(), line.size(), output.get()) != nullptr;)
        if (double rate = 0; std::sscanf(line.data(), " Tx-pps: %lf", &rate) == 1 && rate > 0)
            rates.push_back(rate / 1e6);
    return rates.empty() ? std::nullopt : std::optional(Median(rates));
}

}

std::vector<Row> RunC1(const Settings& settings)
{
    const double rate = Appliance(settings, "dpdk:net_null0", MacSwapText).Measure();
    return {
        {"C1", "MAC swap, 64 B, DPDK null port", "Mpps", rate, "dpdk-testpmd macswap", MeasureTestpmd(settings), 0.75}};
}

std::vector<Row> RunG1(const Settings& settings)
{
    const Traffic traffic(64);
    Appliance appliance(settings, traffic.Replay(), MacSwapText);
    Check(appliance.kernel.Define("SEND_TO", "OPEN_NET_OTHER_ADAPTERS"));
    return {{"G1", "MAC swap, 64 B, replay port", "Mpps", appliance.Measure(), "", {}, 100}};
}

std::vector<Row> RunG3(const Settings& settings)
{
    const double rate = MeasureModel(settings, {1504, 1024, 512, 16}, 1514);
    return {{"G3", "Model L end to end, 1,514 B, replay port", "Gb/s", rate * 1514 * 8 / 1000, "", {}, 300}};
}

std::vector<Row> RunG4(const Settings& settings)
{
    return {{"G4",
             "Model S end to end, 320 B, replay port",
             "Mpps",
             MeasureModel(settings, {256, 256, 128, 16}, 320),
             "",
             {},
             80}};
}

}
