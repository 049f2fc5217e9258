#pragma once

#include <atomic>
#include <mutex>

namespace OpenNet::Internal
{

/// Lets one thread at a time use a send queue. A `memory:` adapter's callback runs with its queue's lock and may send
/// too, so the lock is recursive, and throws where waiting for it would be a deadlock.
class alignas(64) SendLock
{
public:
    // These two have the names that std::unique_lock calls.
    void lock();
    void unlock() noexcept;
    /// Waits for the lock, unless its holder is waiting for room in the port. Returns whether it has the lock.
    bool LockUnlessStalled();

    /// The port sets this while it waits for room.
    std::atomic<bool> stalled = false;

private:
    bool Acquire(bool evenIfStalled);

    std::recursive_timed_mutex mMutex;
};

}
