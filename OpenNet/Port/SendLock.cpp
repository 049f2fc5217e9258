#include "OpenNet/Port/SendLock.h"

#include "OpenNet/Core/Error.h"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

namespace OpenNet::Internal
{

namespace
{

// GCC 12's ThreadSanitizer does not see a lock that is taken by the steady clock.
#ifdef __SANITIZE_THREAD__
using LockClock = std::chrono::system_clock;
#else
using LockClock = std::chrono::steady_clock;
#endif

/// The locks that this thread holds, once for each time that it has taken them.
thread_local std::vector<const SendLock*> heldLocks;

/// Records that this thread waits for a lock while it holds others, unless that would close a circle of such threads.
class WaitRecord
{
public:
    explicit WaitRecord(const SendLock* wanted)
    {
        const std::scoped_lock lock(mutex);
        for (auto next = wantedByHolder.find(wanted); next != wantedByHolder.end();
             next = wantedByHolder.find(next->second))
            if (std::ranges::count(heldLocks, next->second) != 0)
                throw Error(STATUS_ADAPTER_RUNNING,
                            "Two memory: callbacks would wait for each other, since each calls the other's adapter. "
                            "Use Packet_Submit, or leave the call to another thread.");
        for (const SendLock* held : heldLocks)
            wantedByHolder[held] = wanted;
    }

    WaitRecord(const WaitRecord&) = delete;
    WaitRecord& operator=(const WaitRecord&) = delete;

    ~WaitRecord()
    {
        const std::scoped_lock lock(mutex);
        for (const SendLock* held : heldLocks)
            wantedByHolder.erase(held);
    }

private:
    static inline std::mutex mutex;
    static inline std::map<const SendLock*, const SendLock*> wantedByHolder;
};

}

void SendLock::lock()
{
    Acquire(true);
}

bool SendLock::LockUnlessStalled()
{
    return Acquire(false);
}

bool SendLock::Acquire(bool evenIfStalled)
{
    if (constexpr int DeepestNesting = 16; std::ranges::count(heldLocks, this) == DeepestNesting)
        throw Error(STATUS_ADAPTER_RUNNING, "memory: callbacks have sent a packet round a loop {} times.",
                    DeepestNesting);
    heldLocks.reserve(heldLocks.size() + 1);
    if (!mMutex.try_lock())
    {
        std::optional<WaitRecord> record;
        if (!heldLocks.empty())
            record.emplace(this);
        if (evenIfStalled)
            mMutex.lock();
        while (!evenIfStalled && !mMutex.try_lock_until(LockClock::now() + std::chrono::microseconds(50)))
            if (stalled)
                return false;
    }
    heldLocks.push_back(this);
    return true;
}

void SendLock::unlock() noexcept
{
    heldLocks.erase(std::find(heldLocks.rbegin(), heldLocks.rend(), this).base() - 1);
    mMutex.unlock();
}

}
