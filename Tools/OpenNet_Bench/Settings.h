#pragma once

#include <OpenNet/Adapter.h>

#include <string>

namespace OpenNet::Bench
{

struct Settings
{
    /// An index among a system's processors.
    unsigned device = 0;
    /// For DPDK's runtime, ours and testpmd's.
    std::string eal;
    /// Of each timed interval.
    double seconds = 0.5;
    Adapter::Config config{};
    /// Of the DPDK null port in G2, and the threads of the other G rows.
    unsigned queues = 0;
    unsigned captureSize_MB = 1000;
    std::string shippedModel = "Models/protocols.onnx";
    std::string demoCapture = "Tools/DemoCapture/traffic.pcap";
};

/// Gives a replay that many packet threads, unless the flags say otherwise.
inline Settings WithThreads(Settings settings, unsigned usual)
{
    settings.config.mThreadQty = settings.queues != 0 ? settings.queues : usual;
    return settings;
}

}
