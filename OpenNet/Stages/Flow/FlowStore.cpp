#include "OpenNet/Stages/Flow/FlowStore.h"

#include "OpenNet/Port/Arena.h"

#include <utility>

namespace OpenNet::Internal
{

// With four buckets for each flow, nine lookups in ten end at the entry that was prefetched.
FlowStore::FlowStore(std::uint32_t limit)
    : mLimit(limit), mBucketMask(std::bit_ceil(4 * limit) - 1),
      mBucketMemory(AllocateTable((mBucketMask + std::size_t{1}) * sizeof(std::uint32_t))),
      mEntryMemory(AllocateTable((limit + std::size_t{1}) * sizeof(FlowEntry))),
      mBuckets(reinterpret_cast<std::uint32_t*>(mBucketMemory.get())),
      mEntries(reinterpret_cast<FlowEntry*>(mEntryMemory.get()))
{
}

FlowStore::~FlowStore()
{
    std::destroy_n(mEntries + 1, mLastSlot);
}

std::uint32_t FlowStore::Bucket::Add(const FlowKey& key)
{
    if (mStore.mFirstFree == 0)
        std::construct_at(&mStore[mStore.mFirstFree = ++mStore.mLastSlot]);
    const std::uint32_t slot = mStore.mFirstFree;
    FlowEntry& entry = mStore[slot];
    mStore.mFirstFree = std::exchange(entry.next, mFirst);
    mFirst = slot;
    entry.key = key;
    ++entry.generation;
    ++mStore.mSize;
    return slot;
}

void FlowStore::Bucket::Remove(std::uint32_t slot)
{
    std::uint32_t* link = &mFirst;
    while (*link != slot)
        link = &mStore[*link].next;
    FlowEntry& entry = mStore[slot];
    *link = std::exchange(entry.next, mStore.mFirstFree);
    mStore.mFirstFree = slot;
    entry.flow = {};
    ++entry.generation;
    --mStore.mSize;
}

}
