#include "OpenNet/Pipeline/Gate.h"
#include "Tests/Support/Process.h"

#include <future>
#include <thread>

using namespace OpenNet::Internal;
using namespace std::chrono_literals;

BOOST_AUTO_TEST_CASE(AChangeRunsOnlyWhileEveryPacketThreadWaits)
{
    Gate barrier;
    std::atomic<unsigned> working = 0;
    std::atomic<unsigned> batches = 0;
    std::vector<std::jthread> threads;
    for (int i = 0; i < 3; ++i)
    {
        barrier.Enter();
        threads.emplace_back([&](const std::stop_token& stop) {
            while (!stop.stop_requested())
            {
                if (barrier.IsWanted())
                    barrier.Stand();
                ++working;
                std::this_thread::yield();
                ++batches;
                --working;
            }
            barrier.Leave();
        });
    }

    unsigned overlaps = 0;
    for (int round = 0; round < 50; ++round)
    {
        BOOST_REQUIRE(barrier.Pause(60s, [&]() noexcept {
            const unsigned before = batches;
            std::this_thread::yield();
            overlaps += working != 0 || batches != before;
        }));
        const unsigned resumed = batches;
        BOOST_REQUIRE(OpenNet::Test::Eventually([&] { return batches != resumed; }));
    }
    BOOST_TEST(overlaps == 0U);
}

BOOST_AUTO_TEST_CASE(APauseGivesUpOnAThreadThatNeverComesAndNotOnOneThatLeaves)
{
    Gate barrier;
    unsigned changes = 0;
    const auto change = [&]() noexcept { ++changes; };
    BOOST_TEST(barrier.Pause(0s, change));

    barrier.Enter();
    BOOST_TEST(!barrier.Pause(0s, change));
    BOOST_TEST(changes == 1U);
    BOOST_TEST(!barrier.IsWanted());

    std::future<bool> paused = std::async(std::launch::async, [&] { return barrier.Pause(60s, change); });
    BOOST_REQUIRE(OpenNet::Test::Eventually([&] { return barrier.IsWanted(); }));
    barrier.Leave();
    BOOST_TEST(paused.get());
    BOOST_TEST(changes == 2U);
    barrier.AwaitEmpty();
}
