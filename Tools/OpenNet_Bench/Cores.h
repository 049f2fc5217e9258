#pragma once

#include <sched.h>

#include <future>
#include <vector>

namespace OpenNet::Bench
{

/// Those that this thread may run on.
inline std::vector<unsigned> UsableCores()
{
    cpu_set_t set{};
    sched_getaffinity(0, sizeof(set), &set);
    std::vector<unsigned> cores;
    for (unsigned core = 0; core < CPU_SETSIZE; ++core)
        if (CPU_ISSET(core, &set))
            cores.push_back(core);
    return cores;
}

/// Starts a thread that stays on that core.
auto OnCore(unsigned core, auto work)
{
    return std::async(std::launch::async, [=] {
        cpu_set_t set{};
        CPU_SET(core, &set);
        sched_setaffinity(0, sizeof(set), &set);
        return work();
    });
}

}
