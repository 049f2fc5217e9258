#pragma once

#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Settings.h"

namespace OpenNet::Bench
{

/// `dpdk-testpmd`, swapping the MAC addresses on one port with a core for each queue.
class Testpmd : public Process
{
public:
    Testpmd(const Settings& settings, const std::string& port, unsigned queues);

    /// Millions of packets a second that it sent in the next second. None if it does not run.
    std::optional<double> NextRate();
};

}
