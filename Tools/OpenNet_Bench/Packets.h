#pragma once

#include "Tools/OpenNet_Bench/Row.h"

#include <OpenNet/Adapter.h>

namespace OpenNet::Bench
{

struct Settings
{
    /// An index among a system's processors.
    unsigned device = 0;
    /// For DPDK's runtime, ours and testpmd's.
    std::string eal;
    /// Of each of the five timed intervals.
    double seconds = 0.5;
    Adapter::Config config{};
};

// The end-to-end workloads. Each throws if a result is wrong.

std::vector<Row> RunC1(const Settings& settings);
std::vector<Row> RunG1(const Settings& settings);
std::vector<Row> RunG3(const Settings& settings);
std::vector<Row> RunG4(const Settings& settings);

}
