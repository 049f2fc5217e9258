#pragma once

#include "OpenNet/Core/CounterSet.h"
#include "OpenNet/Pipeline/Verdicts.h"

#include <atomic>

namespace OpenNet::Internal
{

/// A total that one thread at a time adds to, and any reads.
class Counter
{
public:
    void operator+=(std::uint64_t amount)
    {
        mValue.store(mValue.load(std::memory_order_relaxed) + amount, std::memory_order_release);
    }
    [[nodiscard]] std::uint64_t Get() const { return mValue.load(std::memory_order_acquire); }

private:
    std::atomic<std::uint64_t> mValue = 0;
};

/// An adapter's totals.
class AdapterCounters
{
public:
    /// With a counter `class_LABEL` for each label.
    static std::vector<CounterDescription> Describe(const std::vector<std::string>& labels);

    void CountSettled(unsigned packets, const Verdicts& verdicts);
    /// The device failed on this batch.
    void CountFailed(const Batch& batch);
    /// One for each label. They live as long as this object.
    std::vector<Counter*> OfClasses(const std::vector<std::string>& labels);

    [[nodiscard]] CounterSet::Values Read() const;

    Counter rxPackets;
    Counter txPackets;
    Counter txBytes;
    /// Any thread adds to this one.
    std::atomic<std::uint64_t> txDropped = 0;

private:
    Counter mRxBytes;
    Counter mForwarded;
    Counter mFiltered;
    Counter mUnprocessed;
    Counter mInvalid;
    Counter mTooLarge;
    Counter mFailed;

    mutable std::mutex mClassesMutex;
    std::map<std::string, Counter> mClasses;
};

}
