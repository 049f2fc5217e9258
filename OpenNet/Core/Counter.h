#pragma once

#include "OpenNet/Core/CounterSet.h"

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

/// Totals whose names are known only at run time, such as those of a model's classes. Safe from any thread.
class NamedCounters
{
public:
    /// The counter is made at the first call with that name, and lives as long as this object.
    Counter& operator[](const std::string& name)
    {
        const std::scoped_lock lock(mMutex);
        return mCounters[name];
    }

    void AddTo(CounterSet::Values& totals) const
    {
        const std::scoped_lock lock(mMutex);
        for (const auto& [name, counter] : mCounters)
            totals[name] += counter.Get();
    }

private:
    mutable std::mutex mMutex;
    std::map<std::string, Counter> mCounters;
};

}
