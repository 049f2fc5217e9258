#include "OpenNet/Engine/Watchdog.h"

#include <boost/test/unit_test.hpp>

using namespace OpenNet::Internal;

// The watchdog counts ticks and reads no clock, so one thread can play both parts.

BOOST_AUTO_TEST_CASE(TheWatchdogTakesOverOnceAtTheLimit)
{
    Watchdog watchdog;
    std::vector<bool> takeOvers;
    takeOvers.reserve(6);
    const auto waitSixTicks = [&]() noexcept {
        while (takeOvers.size() < 6)
            takeOvers.push_back(watchdog.TakeOverAfter(3 * Tick));
    };
    BOOST_CHECK_THROW(watchdog.WatchOver(1, waitSixTicks), Watchdog::Replaced);
    BOOST_TEST((takeOvers == std::vector{false, false, false, true, false, false}));
}

BOOST_AUTO_TEST_CASE(EachLaunchGetsTheWholeLimit)
{
    Watchdog watchdog;
    unsigned takeOvers = 0;
    const auto tick = [&]() noexcept { takeOvers += watchdog.TakeOverAfter(3 * Tick); };
    for (std::uint64_t launch = 1; launch <= 10; ++launch)
        for (int poll = 0; poll < 3; ++poll)
            watchdog.WatchOver(launch, tick);
    BOOST_TEST(takeOvers == 0U);
}

BOOST_AUTO_TEST_CASE(AThreadIsReplacedOnlyWhileItWaitsForTheLaunch)
{
    Watchdog watchdog;
    bool taken = false;
    const auto tick = [&]() noexcept { taken = watchdog.TakeOverAfter(3 * Tick); };
    watchdog.WatchOver(1, tick);
    for (int i = 0; i < 10; ++i)
    {
        tick();
        BOOST_REQUIRE(!taken);
    }
    // A GPU's launch is polled, and the time between two polls counts too.
    BOOST_CHECK_THROW(watchdog.WatchOver(1, tick), Watchdog::Replaced);
    BOOST_TEST(taken);
}
