#include "Texts.h"
#include "Tools/OpenNet_Bench/ChosenDevice.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Lossless/Tester.h"
#include "Tools/OpenNet_Bench/Testpmd.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <thread>

namespace OpenNet::Bench
{

namespace
{

struct Throughput
{
    Tester::Trial best;
    /// Nothing was lost at the most that the tester can send.
    bool testerBound = false;

    [[nodiscard]] std::string Note() const { return testerBound ? " (the tester's limit)" : ""; }
};

/// Whether frames come back before the program ends, and before it has had time to build a kernel.
bool Forwards(Tester& tester, const Process& program)
{
    for (const Stopwatch watch; watch.Seconds() < 60 && program.ResidentMB();)
        if (!tester.IsLinked())
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        else if (tester.Run(10'000, 0.01).returned != 0)
            return true;
    return false;
}

/// RFC 2544, 26.1, by halving the interval.
Throughput Search(Tester& tester, double seconds)
{
    const Tester::Trial flatOut = tester.Run(1e12, seconds);
    if (flatOut.lost == 0)
        return {flatOut, true};

    Throughput found;
    double low = 0;
    double high = flatOut.offered;
    for (int step = 0; step < 12 && high > 1.02 * low; ++step)
    {
        const double rate = (low + high) / 2;
        const Tester::Trial trial = tester.Run(rate, seconds);
        (trial.lost == 0 ? low : high) = rate;
        if (trial.lost == 0 && trial.offered > found.best.offered)
            found.best = trial;
    }
    return found;
}

Throughput SearchOurs(const Settings& settings, const Folder& folder)
{
    Tester tester(folder / "ours");
    Process tool(
        ToolRun(settings, {"--dpdk", tester.Client(), "--eal", settings.eal, "--busy-poll", "--cores",
                           std::to_string(UsableCores().back()), "-k", folder.Write("mac_swap.cl", MacSwapText)}));
    const Throughput found = Forwards(tester, tool) ? Search(tester, 2 * settings.seconds) : Throughput();
    tool.Interrupt();
    tool.MustFinish();
    if (found.best.returned == 0)
        throw std::runtime_error("OpenNet_Tool lost frames at every rate.");
    return found;
}

std::optional<Throughput> SearchTestpmd(const Settings& settings, const Folder& folder)
{
    Tester tester(folder / "theirs");
    const Testpmd testpmd(settings, tester.Client(), 1);
    return Forwards(tester, testpmd) ? std::optional(Search(tester, 2 * settings.seconds)) : std::nullopt;
}

}

std::vector<Row> RunLossless(const Settings& settings)
{
    // Opening a port starts DPDK's runtime, which another workload may want too.
    const ChosenDevice device(settings);
    Adapter* unused = nullptr;
    Check(device.system->SetDpdkArguments(settings.eal.c_str()));
    Check(device.system->Adapter_Open("dpdk:net_null0", &unused));

    const Folder folder;
    const Throughput ours = SearchOurs(settings, folder);
    const std::optional<Throughput> theirs = SearchTestpmd(settings, folder);
    return {{.workload = "lossless",
             .what = "MAC swap, 64 B, no loss" + ours.Note(),
             .unit = "Mpps",
             .value = ours.best.offered / 1e6,
             .peer = "dpdk-testpmd macswap" + (theirs ? theirs->Note() : ""),
             .peerValue = theirs ? std::optional(theirs->best.offered / 1e6) : std::nullopt,
             .port = "net_memif",
             .verified = ours.best.returned}};
}

}
