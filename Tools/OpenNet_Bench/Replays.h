#pragma once

#include "Tools/OpenNet_Bench/ChosenDevice.h"
#include "Tools/OpenNet_Bench/Traffic.h"

#include <OpenNet/Kernel.h>

namespace OpenNet::Bench
{

/// The packet threads of a row that takes several: those of the settings, or else that share of the cores.
unsigned ThreadQty(const Settings& settings, double share);

/// Packet threads that share a kernel. Each replays frames of its own, and the adapter after it takes them.
class Replays
{
public:
    Replays(const Settings& settings, std::string_view code);

    /// The caller may give the adapter more stages.
    Adapter& Add(std::span<const Frame> frames);
    void Start();
    /// Throws unless all that was received has been forwarded.
    void Stop();
    /// Millions of packets a second, over one interval of a run.
    double Interval();
    /// The median of five intervals.
    double Rate();
    [[nodiscard]] std::uint64_t Total(const char* counter) const;
    [[nodiscard]] System& GetSystem() const { return *mDevice.system; }
    /// Such as "8 threads".
    [[nodiscard]] std::string Threads() const;

    Kernel kernel;
    std::vector<Adapter*> inputs;

private:
    const Settings& mSettings;
    ChosenDevice mDevice;
};

}
