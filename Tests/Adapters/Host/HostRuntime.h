#pragma once

#include <boost/test/unit_test.hpp>
#include <fmt/core.h>
#include <rte_eal.h>

#include <algorithm>

namespace OpenNet::Test
{

/// Starts DPDK's runtime, once, as a host program would.
struct HostRuntime
{
    HostRuntime()
    {
        static std::vector<std::string> words = {"host",
                                                 "--no-huge",
                                                 "-m",
                                                 "512",
                                                 "--no-pci",
                                                 "--no-shconf",
                                                 "--no-telemetry",
                                                 "--log-level=*:crit",
                                                 "--iova-mode=va",
                                                 "--vdev=net_null9,size=100",
                                                 fmt::format("--lcores=0@{}", sched_getcpu())};
        static const int used = [] {
            static std::vector<char*> pointers(words.size() + 1);
            std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
            return rte_eal_init(static_cast<int>(words.size()), pointers.data());
        }();
        BOOST_REQUIRE(used >= 0);
    }
};

}
