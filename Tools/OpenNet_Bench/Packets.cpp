#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Check.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <array>

namespace OpenNet::Bench
{

namespace
{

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
    Appliance appliance(settings, RandomFrames({64}), MacSwapText);
    Check(appliance.kernel.Define("SEND_TO", "OPEN_NET_OTHER_ADAPTERS"));
    return {{"G1", "MAC swap, 64 B, replay port", "Mpps", appliance.Measure(), "", {}, 100}};
}

}
