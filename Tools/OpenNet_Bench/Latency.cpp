#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <array>

namespace OpenNet::Bench
{

namespace
{

/// Submits frames to a `memory:` adapter at an even pace, and times each from when it was due until a second such
/// adapter hands it back, swapped. The sender and the packet thread have a core each.
class PacedTrial
{
public:
    PacedTrial(Settings settings, double packetsPerSecond, bool busyPoll) : mPeriod(1 / packetsPerSecond)
    {
        settings.config.mFlags.mBusyPoll = busyPoll;
        settings.config.mCoreQty = 1;
        settings.config.mCores[0] = UsableCores().back();
        Appliance appliance(settings, "memory:source", MacSwapText);
        Check(appliance.kernel.Define("SEND_TO", "OPEN_NET_OTHER_ADAPTERS"));
        Check(appliance.sink->Packet_RegisterCallback(Arrive, this));
        mLatencies.resize(1 + std::min(5 * settings.seconds * packetsPerSecond, MostPackets));

        appliance.Start();
        mWatch = {};
        OnCore(UsableCores().front(), [&] { Submit(*appliance.input); }).get();
        const double seconds = mWatch.Seconds();
        appliance.Stop();
        Expect(mCorrect, mLatencies.size(), "the number of frames that came back swapped and in order");
        mKeptPace = seconds < 1.05 * mPeriod * mLatencies.size();
    }

    [[nodiscard]] bool KeptPace() const { return mKeptPace; }

    [[nodiscard]] Row At(unsigned percent, const char* workload, const std::string& what, double target = 0) const
    {
        return {.workload = workload,
                .what = fmt::format("{}, {}", percent == 50 ? "Median" : fmt::format("{}th percentile", percent), what),
                .unit = "us",
                .value = Percentile(mLatencies, percent) * 1e6,
                .target = target,
                .lessIsBetter = true,
                .port = "memory",
                .verified = mCorrect};
    }

private:
    static constexpr double MostPackets = 8e6;

    [[nodiscard]] const Frame& FrameNumber(std::size_t number) const { return mFrames[number % mFrames.size()]; }

    // It spins, because a sleep is less exact than what is measured.
    void Submit(Adapter& input) const
    {
        std::array<Adapter::Packet, 64> burst{};
        for (std::size_t sent = 0; sent < mLatencies.size();)
        {
            const std::size_t due = std::min<std::size_t>(mWatch.Seconds() / mPeriod, mLatencies.size());
            unsigned count = 0;
            for (; sent < due && count < burst.size(); ++sent)
                burst[count++] = {FrameNumber(sent).data(), static_cast<unsigned>(FrameNumber(sent).size()), 0};
            if (count != 0)
                Check(input.Packet_Submit(burst.data(), count));
        }
    }

    static void Arrive(void* context, const Adapter::Packet* packets, unsigned count)
    {
        PacedTrial& trial = *static_cast<PacedTrial*>(context);
        const double now = trial.mWatch.Seconds();
        for (const Adapter::Packet& packet : std::span(packets, count))
        {
            const std::size_t number = trial.mArrived++;
            trial.mLatencies.at(number) = now - trial.mPeriod * trial.mArrived;
            trial.mCorrect += IsSwapOf(trial.FrameNumber(number),
                                       {static_cast<const std::uint8_t*>(packet.mData), packet.mSize_byte});
        }
    }

    const std::vector<Frame> mFrames = RandomFrames({64});
    double mPeriod;
    Stopwatch mWatch;
    bool mKeptPace = false;
    /// In seconds. What follows is the packet thread's, on a cache line of its own.
    std::vector<double> mLatencies;
    alignas(64) std::size_t mArrived = 0;
    std::size_t mCorrect = 0;
};

std::vector<Row> LightLoad(const Settings& settings, const char* workload, double median, double tail)
{
    const PacedTrial usual(settings, 10'000, false);
    const PacedTrial polling(settings, 10'000, true);
    return {usual.At(50, workload, "10,000 packets a second", median),
            usual.At(99, workload, "10,000 packets a second", tail), polling.At(50, workload, "busy polling"),
            polling.At(99, workload, "busy polling")};
}

}

std::vector<Row> RunC5(const Settings& settings)
{
    return LightLoad(settings, "C5", 20, 0);
}

std::vector<Row> RunG7(const Settings& settings)
{
    return LightLoad(settings, "G7", 50, 150);
}

std::vector<Row> SweepLoad(const Settings& settings)
{
    std::vector<Row> rows;
    for (const double load : {1e3, 1e4, 1e5, 3e5, 1e6, 2e6, 4e6, 8e6, 16e6})
    {
        const PacedTrial trial(settings, load, false);
        if (!trial.KeptPace())
            break;
        for (const unsigned percent : {50, 99})
            rows.emplace_back(trial.At(percent, "load", fmt::format("{} Mpps", load / 1e6))).at = load;
    }
    return rows;
}

}
