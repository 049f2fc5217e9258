#pragma once

#include "Tools/OpenNet_Bench/Settings.h"
#include "Tools/OpenNet_Bench/Traffic.h"

#include <OpenNet/Kernel.h>
#include <OpenNet/System.h>

#include <functional>

namespace OpenNet::Bench
{

struct Delete
{
    void operator()(auto* object) const { object->Delete(); }
};

template <typename T>
using Owned = std::unique_ptr<T, Delete>;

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
    /// Millions of packets a second, over one interval of a run.
    double Interval();
    /// A run of its own: the median of five intervals, after one to warm up.
    double Measure();

    Kernel kernel;
    Owned<System> system{System::Create()};
    Adapter* input = nullptr;
    Adapter* sink = nullptr;

private:
    double mSeconds;
    bool mBuilt = false;
};

}
