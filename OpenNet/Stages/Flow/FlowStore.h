#pragma once

#include "OpenNet/Stages/Flow/FlowEntry.h"

#include <thread>

namespace OpenNet::Internal
{

/// The flows' entries, in a hash table with a spin lock in each bucket. Its memory becomes resident as it is used.
///
/// A flow's state is guarded by its bucket's lock. Whoever adds or removes a flow also holds one lock for the whole
/// table, which is the caller's, and so may read any entry's key.
class FlowStore
{
public:
    /// Holds the lock of one bucket.
    class Bucket
    {
    public:
        Bucket(FlowStore& store, std::uint32_t index) : mStore(store), mWord(store.mBuckets[index])
        {
            // The holder may have lost its core.
            for (unsigned tries = 1; !TryLock(); ++tries)
                if (tries % 256 == 0)
                    std::this_thread::yield();
        }

        Bucket(const Bucket&) = delete;
        Bucket& operator=(const Bucket&) = delete;
        ~Bucket() { mWord.store(mFirst, std::memory_order_release); }

        /// Returns the flow's slot, or 0.
        [[nodiscard]] std::uint32_t Find(const FlowKey& key) const
        {
            std::uint32_t slot = mFirst;
            while (slot != 0 && !(mStore[slot].key == key))
                slot = mStore[slot].next;
            return slot;
        }

        /// Returns the slot of a new flow, whose state is all zeros. The store must not be full.
        std::uint32_t Add(const FlowKey& key);
        void Remove(std::uint32_t slot);

    private:
        bool TryLock()
        {
            mFirst = mWord.load(std::memory_order_relaxed);
            return (mFirst & Locked) == 0 &&
                   mWord.compare_exchange_weak(mFirst, mFirst | Locked, std::memory_order_acquire);
        }

        FlowStore& mStore;
        std::atomic_ref<std::uint32_t> mWord;
        std::uint32_t mFirst = 0;
    };

    explicit FlowStore(std::uint32_t limit);
    FlowStore(const FlowStore&) = delete;
    FlowStore& operator=(const FlowStore&) = delete;
    ~FlowStore();

    [[nodiscard]] std::uint32_t BucketOf(const FlowKey& key) const { return mHasher(key) & mBucketMask; }
    FlowEntry& operator[](std::uint32_t slot) { return mEntries[slot]; }

    /// These three need no lock. The second should come a while after the first.
    void PrefetchBucket(std::uint32_t bucket) const { __builtin_prefetch(mBuckets + bucket, 1); }
    void PrefetchEntry(std::uint32_t bucket) const
    {
        const std::uint32_t slot = std::atomic_ref(mBuckets[bucket]).load(std::memory_order_relaxed) & ~Locked;
        for (std::size_t line = 0; line < sizeof(FlowEntry); line += 64)
            __builtin_prefetch(reinterpret_cast<const char*>(mEntries + slot) + line, 1);
    }
    [[nodiscard]] std::uint32_t Size() const { return mSize; }

    [[nodiscard]] bool IsFull() const { return mSize == mLimit; }
    /// No slot past this one has been used.
    [[nodiscard]] std::uint32_t LastSlot() const { return mLastSlot; }
    [[nodiscard]] bool IsInUse(std::uint32_t slot) const { return mEntries[slot].generation % 2 != 0; }

private:
    static constexpr std::uint32_t Locked = 1U << 31;

    const std::uint32_t mLimit;
    const std::uint32_t mBucketMask;
    const FlowHasher mHasher;
    const std::shared_ptr<std::byte> mBucketMemory;
    const std::shared_ptr<std::byte> mEntryMemory;
    /// Each is the first slot of its list, with the lock in its top bit.
    std::uint32_t* const mBuckets;
    FlowEntry* const mEntries;

    alignas(64) std::atomic<std::uint32_t> mSize = 0;
    std::uint32_t mLastSlot = 0;
    std::uint32_t mFirstFree = 0;
};

}
