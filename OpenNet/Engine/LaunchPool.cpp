#include "OpenNet/Engine/LaunchPool.h"

#include "OpenNet/Core/Thread.h"

namespace OpenNet::Internal
{

LaunchPool::LaunchPool(unsigned threadQty)
{
    try
    {
        mThreads.reserve(threadQty);
        while (mThreads.size() < threadQty)
            mThreads.push_back(StartThread("opennet-launch", [this] { Work(); }));
    }
    catch (...)
    {
        Close();
        throw;
    }
}

std::future<void> LaunchPool::Submit(std::function<void()> launch)
{
    std::unique_lock lock(mMutex);
    std::future<void> done = mLaunches.emplace_back(std::move(launch)).get_future();
    lock.unlock();
    mFilled.notify_one();
    return done;
}

void LaunchPool::Work()
{
    insidePipeline = true;
    while (true)
    {
        std::unique_lock lock(mMutex);
        mFilled.wait(lock, [this] { return mClosing || !mLaunches.empty(); });
        if (mLaunches.empty())
            return;
        std::packaged_task<void()> launch = std::move(mLaunches.front());
        mLaunches.pop_front();
        lock.unlock();
        launch();
    }
}

void LaunchPool::Close() noexcept
{
    {
        const std::scoped_lock lock(mMutex);
        mClosing = true;
    }
    mFilled.notify_all();
    for (std::thread& thread : mThreads)
        thread.join();
}

}
