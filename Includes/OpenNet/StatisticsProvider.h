#pragma once

#include <OpenNet/Status.h>

#include <cstdint>
#include <memory>

namespace OpenNet
{

struct StatisticsDescription
{
    const char* mName;
    /// Empty for a plain count.
    const char* mUnit;
    /// From 0 for detail to 2 for the main counters.
    unsigned int mLevel;
    /// 1 for a measure, such as an average, that is not a total and starts afresh at a reset.
    unsigned int mIsGauge;

    unsigned int mReserved[2];
};

/// Named 64-bit counters. Any thread may read or reset them, also while packets flow.
class OPEN_NET_PUBLIC StatisticsProvider
{
public:
    StatisticsProvider(const StatisticsProvider&) = delete;
    StatisticsProvider& operator=(const StatisticsProvider&) = delete;

    /// A kernel's list changes when it is built, and an adapter's with its model. Later releases may add counters, so
    /// find them by name.
    unsigned int GetStatisticsQty() const;
    /// GetStatisticsQty of them. They stay valid as long as the provider, even once the list has changed.
    const StatisticsDescription* GetStatisticsDescriptions() const;

    /// The low 32 bits of as many counters as fit. `info_byte` gets the bytes written.
    /// Reading with `reset` loses no count.
    virtual Status GetStatistics(unsigned int* out, unsigned int outSize_byte, unsigned int* info_byte = nullptr,
                                 bool reset = false);
    /// The same with all 64 bits.
    Status GetCounters(uint64_t* out, unsigned int outSize_byte, unsigned int* info_byte = nullptr, bool reset = false);
    /// One by name, from the last reset. STATUS_UNKNOWN_COUNTER if there is none.
    Status GetCounter(const char* name, uint64_t* out);

    /// `value` counts from the last reset. `total` counts from the beginning, and never falls unless it is a gauge.
    using Counter_Callback = void (*)(void* context, const StatisticsDescription& description, uint64_t value,
                                      uint64_t total);
    /// Reads all the counters at once, then calls back for each on this thread. Names and values belong together even
    /// while a kernel or a model is being replaced.
    Status VisitCounters(Counter_Callback callback, void* context);

    /// It only moves a baseline: the totals of VisitCounters go on.
    virtual Status ResetStatistics();

    /// Prints the values from GetStatistics that are not zero and have at least that level.
    Status DisplayStatistics(const unsigned int* in, unsigned int inSize_byte, FILE* out,
                             unsigned int minLevel = 0) const;

protected:
    StatisticsProvider();
    virtual ~StatisticsProvider();

private:
    friend Internal::Access;
    std::unique_ptr<Internal::CounterSet> mCounters;
};

}
