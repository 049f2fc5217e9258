#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>
#include <vector>

namespace OpenNet::Internal
{

/// Threads that run the launches of one queue's lanes side by side, which a CPU would otherwise run one at a time on
/// the packet thread. That thread still receives, settles and sends the batches in order.
class LaunchPool
{
public:
    explicit LaunchPool(unsigned threadQty);
    LaunchPool(const LaunchPool&) = delete;
    LaunchPool& operator=(const LaunchPool&) = delete;
    ~LaunchPool() { Close(); }

    std::future<void> Submit(std::function<void()> launch);

private:
    void Work();
    void Close() noexcept;

    std::mutex mMutex;
    std::condition_variable mFilled;
    std::deque<std::packaged_task<void()>> mLaunches;
    bool mClosing = false;
    std::vector<std::thread> mThreads;
};

}
