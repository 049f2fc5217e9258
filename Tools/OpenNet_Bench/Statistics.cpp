#include "Control/Reports/Report.h"
#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <future>
#include <thread>

namespace OpenNet::Bench
{

namespace
{

/// One interval's rate, while another thread does what `Stats json` and a scrape do, ten times a second.
double IntervalWhileReading(Appliance& appliance, Console::Instance& instance)
{
    std::future<double> rate = std::async(std::launch::async, [&] { return appliance.Interval(); });
    // Half a period in, so that no read falls outside the interval.
    for (auto next = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
         rate.wait_until(next) == std::future_status::timeout; next += std::chrono::milliseconds(100))
    {
        const Console::Report report(instance);
        Expect(report.Json().empty() || report.Metrics().empty(), 0, "the number of empty reports");
    }
    return rate.get();
}

}

std::vector<Row> RunStats(const Settings& settings)
{
    Appliance appliance(settings, RandomFrames({64}), MacSwapText);
    Check(appliance.kernel.Define("SEND_TO", "OPEN_NET_OTHER_ADAPTERS"));
    Console::Instance instance(appliance.GetSystem());
    appliance.Start();
    appliance.Interval();

    // In pairs that take turns to go first, since the rate drifts by more than reading costs.
    std::vector<double> kept;
    std::vector<double> undisturbed;
    while (kept.size() < 21)
    {
        const bool readsFirst = kept.size() % 2 == 0;
        const double before = readsFirst ? IntervalWhileReading(appliance, instance) : 0;
        undisturbed.push_back(appliance.Interval());
        kept.push_back(100 * (readsFirst ? before : IntervalWhileReading(appliance, instance)) / undisturbed.back());
    }
    appliance.Stop();

    Row share = appliance.Describe("stats", "Kept with 10 reads of all statistics a second", Median(kept));
    share.unit = "%";
    share.target = 98;
    return {appliance.Describe("stats", "MAC swap, 64 B, statistics not read", Median(undisturbed)), share};
}

}
