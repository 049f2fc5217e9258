#pragma once

#include "OpenNet/Core/CounterSet.h"
#include "OpenNet/Pipeline/Port.h"
#include "OpenNet/Pipeline/Verdicts.h"

#include <atomic>

namespace OpenNet::Internal
{

/// A total that any thread adds to and reads.
class Counter
{
public:
    void operator+=(std::uint64_t amount)
    {
        if (amount != 0)
            mValue.fetch_add(amount, std::memory_order_release);
    }
    [[nodiscard]] std::uint64_t Get() const { return mValue.load(std::memory_order_acquire); }

private:
    std::atomic<std::uint64_t> mValue = 0;
};

/// One packet thread's way to the totals of a model's classes.
class ClassCounters
{
public:
    explicit ClassCounters(std::vector<Counter*> totals = {}) : mTotals(std::move(totals)), mTally(mTotals.size()) {}

    void Count(const Batch& batch);

private:
    std::vector<Counter*> mTotals;
    std::vector<unsigned> mTally;
};

/// An adapter's totals.
class AdapterCounters
{
public:
    /// With a counter `class_LABEL` for each label.
    static std::vector<CounterDescription> Describe(const std::vector<std::string>& labels);

    void CountSettled(unsigned packets, const Verdicts& verdicts, std::chrono::nanoseconds inPipeline);
    /// The batch will never come back from the device.
    void CountStuck(const Batch& batch);
    void CountSent(const Delivery& delivery);
    /// One for each label. They are valid as long as this object.
    ClassCounters OfClasses(const std::vector<std::string>& labels);
    /// Gives the next packets their numbers, and returns how many have had one before.
    std::uint64_t Number(unsigned packets) { return mNumbered.fetch_add(packets, std::memory_order_relaxed); }

    [[nodiscard]] CounterSet::Values Read() const;

    Counter linkLosses;

private:
    std::atomic<std::uint64_t> mNumbered = 0;
    Counter mRxPackets;
    Counter mRxBytes;
    Counter mForwarded;
    Counter mUnfiltered;
    Counter mFiltered;
    Counter mUnprocessed;
    Counter mInvalid;
    Counter mTooLarge;
    Counter mFailed;
    Counter mInPipeline_us;

    Counter mTxPackets;
    Counter mTxBytes;
    Counter mTxDropped;
    Counter mTxTooLarge;
    Counter mTxOtherLinkType;

    mutable std::mutex mClassesMutex;
    std::map<std::string, Counter> mClasses;
};

}
