#include "Tools/OpenNet_Bench/Testpmd.h"

#include "Tools/OpenNet_Bench/Cores.h"

#include <fmt/core.h>

namespace OpenNet::Bench
{

namespace
{

/// The main lcore sleeps, so it may go anywhere. Those that forward take the cores from the last one down.
std::string Lcores(unsigned queues)
{
    const std::vector<unsigned> cores = UsableCores();
    std::string lcores = fmt::format("0@{}", cores.front());
    for (unsigned queue = 0; queue < queues; ++queue)
        lcores += fmt::format(",{}@{}", 1 + queue, cores.rbegin()[queue % cores.size()]);
    return lcores;
}

}

Testpmd::Testpmd(const Settings& settings, const std::string& port, unsigned queues)
    : Process({"sh", "-c",
               fmt::format("exec dpdk-testpmd --no-huge -m 512 --no-shconf --no-telemetry --no-pci --lcores={0} {1} "
                           "--vdev '{2}' -- --forward-mode=macswap --nb-cores={3} --rxq={3} --txq={3} "
                           "--total-num-mbufs={4} --stats-period 1",
                           Lcores(queues), settings.eal, port, queues, 7168 + 1024 * queues)})
{
}

std::optional<double> Testpmd::NextRate()
{
    while (const std::optional<std::string> line = ReadLine())
        if (double rate = 0; std::sscanf(line->c_str(), " Tx-pps: %lf", &rate) == 1)
            return rate / 1e6;
    return std::nullopt;
}

}
