#include "OpenNet/Engine/PauseBarrier.h"
#include "Tests/Support/Process.h"

#include <future>
#include <thread>

using namespace OpenNet::Internal;
using namespace std::chrono_literals;

BOOST_AUTO_TEST_CASE(AChangeRunsOnlyWhileEveryPacketThreadWaits)
{
    PauseBarrier barrier;
    std::atomic<unsigned> working = 0;
    std::atomic<unsigned> batches = 0;
    std::vector<std::jthread> threads;
    for (int i = 0; i < 3; ++i)
    {
        barrier.Enter();
        threads.emplace_back([&](const std::stop_token& stop) {
            while (!stop.stop_requested())
            {
                if (barrier.IsRequested())
                    barrier.WaitOutPause();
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
        BOOST_REQUIRE(PauseBarrier::Pause(std::array{&barrier}, 60s, [&]() noexcept {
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
    PauseBarrier barrier;
    unsigned changes = 0;
    const auto change = [&]() noexcept { ++changes; };
    BOOST_TEST(PauseBarrier::Pause(std::array{&barrier}, 0s, change));

    barrier.Enter();
    BOOST_TEST(!PauseBarrier::Pause(std::array{&barrier}, 0s, change));
    BOOST_TEST(changes == 1U);
    BOOST_TEST(!barrier.IsRequested());

    std::future<bool> paused =
        std::async(std::launch::async, [&] { return PauseBarrier::Pause(std::array{&barrier}, 60s, change); });
    BOOST_REQUIRE(OpenNet::Test::Eventually([&] { return barrier.IsRequested(); }));
    barrier.Leave();
    BOOST_TEST(paused.get());
    BOOST_TEST(changes == 2U);
    barrier.AwaitEmpty();
}

BOOST_AUTO_TEST_CASE(OneSlowAdapterKeepsAChangeFromAllOfThem)
{
    PauseBarrier idle;
    PauseBarrier slow;
    slow.Enter();
    bool changed = false;
    BOOST_TEST(!PauseBarrier::Pause(std::array{&idle, &slow}, 0s, [&]() noexcept { changed = true; }));
    BOOST_TEST(!changed);
    BOOST_TEST((!idle.IsRequested() && !slow.IsRequested()));
}
