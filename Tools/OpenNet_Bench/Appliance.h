#pragma once

#include "Tools/OpenNet_Bench/ChosenDevice.h"
#include "Tools/OpenNet_Bench/Row.h"
#include "Tools/OpenNet_Bench/Traffic.h"

#include <OpenNet/Kernel.h>

namespace OpenNet::Bench
{

/// Returns the sum of the first `count` classes, going round.
std::uint64_t ClassSum(const std::vector<std::uint64_t>& classes, std::uint64_t count);

/// One input and its kernel. Unless that sends packets back, they go to a `memory:` adapter that takes them all.
class Appliance
{
public:
    Appliance(const Settings& settings, const std::string& description, std::string_view code);
    /// With a replay port.
    Appliance(const Settings& settings, std::span<const Frame> frames, std::string_view code);

    void Start();
    /// Throws unless all that was received has been sent.
    void Stop();
    /// Makes a whole run of that many packets.
    void RunFor(std::uint64_t packets);
    /// Millions of packets a second, over one interval of a run.
    double Interval();
    /// A run of its own: the median of five intervals, after one to warm up.
    Row Measure(const char* workload, const std::string& what);
    /// Once stopped: a row with that rate, this port and the packets so far.
    Row Describe(const char* workload, const std::string& what, double rate);

    /// Once stopped: throws unless sum_classes.cl has found these classes for the frames of the replay.
    void ExpectClassSum(const std::vector<std::uint64_t>& classes);

    [[nodiscard]] System& GetSystem() const { return *mDevice.system; }

    Kernel kernel;
    Adapter* input = nullptr;
    Adapter* sink = nullptr;

private:
    ChosenDevice mDevice;
    double mSeconds;
    unsigned mThreadQty;
    bool mBuilt = false;
};

}
