#pragma once

#include "OpenNet/Core/Counter.h"

namespace OpenNet::Internal
{

/// A limit on the memory that all flows together take for one purpose. Safe from any thread.
struct MemoryPool
{
    std::atomic<std::int64_t> free;
    Counter refusals{};
};

/// The part of a pool that one object has taken, and gives back when it goes.
class PoolShare
{
public:
    explicit PoolShare(MemoryPool& pool) : mPool(pool) {}
    PoolShare(const PoolShare&) = delete;
    PoolShare& operator=(const PoolShare&) = delete;
    ~PoolShare() { Shrink(mSize); }

    /// Returns false, and counts that, if the pool has too little left.
    [[nodiscard]] bool Grow(std::int64_t size)
    {
        mSize += size;
        if ((mPool.free -= size) >= 0)
            return true;
        Shrink(size);
        mPool.refusals += 1;
        return false;
    }

    void Shrink(std::int64_t size)
    {
        mSize -= size;
        if (size != 0)
            mPool.free += size;
    }

private:
    MemoryPool& mPool;
    std::int64_t mSize = 0;
};

}
