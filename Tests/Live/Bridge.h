#pragma once

#include "Tests/Support/Network.h"
#include "Tests/Support/Rig.h"

namespace OpenNet::Test
{

/// A system in the middle of a line, on both its interfaces. The thread is in that namespace meanwhile.
struct Bridge : Line, Namespace::Visit, Rig
{
    Bridge() : Visit(middle) {}

    /// Both adapters get `config` and the kernel. Without one, they forward everything.
    void Start(Kernel* kernel = nullptr)
    {
        kernel = kernel != nullptr ? kernel : &Load("Tests/Live/work.cl");
        for (Adapter* adapter : {&west, &east})
        {
            REQUIRE_OK(adapter->SetConfig(config));
            REQUIRE_OK(adapter->SetInputFilter(kernel));
        }
        REQUIRE_OK(system->Start());
    }

    /// Checks that each packet is accounted for, up to the far side.
    void Stop()
    {
        REQUIRE_OK(system->Stop());
        for (const auto& [in, out] : {std::pair(&west, &east), std::pair(&east, &west)})
        {
            CheckAccounted(*in);
            BOOST_TEST(Count(*in, "forwarded") == Count(*out, "tx_packets") + Count(*out, "tx_dropped"));
        }
    }

    Adapter& west = Add("interface:west");
    Adapter& east = Add("interface:east");
};

inline bool Reaches(StatisticsProvider& provider, const char* counter, std::uint64_t value)
{
    return Eventually([&] { return Count(provider, counter) >= value; }) && Count(provider, counter) == value;
}

}
