#pragma once

#include <OpenNet/Status.h>

#include <cstdint>
#include <memory>

namespace OpenNet
{

namespace Internal
{
class CounterSet;
}

struct StatisticsDescription
{
    const char* mName;
    const char* mUnit;
    /// From 0 for detail to 2 for the main counters.
    unsigned int mLevel;

    unsigned int mReserved[3];
};

/// Named 64-bit counters. Any thread may read or reset them, also while packets flow.
class OPEN_NET_PUBLIC StatisticsProvider
{
public:
    StatisticsProvider(const StatisticsProvider&) = delete;
    StatisticsProvider& operator=(const StatisticsProvider&) = delete;

    /// A kernel's list changes when it is built; the descriptions stay valid as long as the provider.
    unsigned int GetStatisticsQty() const;
    const StatisticsDescription* GetStatisticsDescriptions() const;

    /// The low 32 bits of as many counters as fit. `info_byte` gets the bytes written.
    /// Reading with `reset` loses no count.
    virtual Status GetStatistics(unsigned int* out, unsigned int outSize_byte, unsigned int* info_byte = nullptr,
                                 bool reset = false);
    /// The same with all 64 bits.
    Status GetCounters(uint64_t* out, unsigned int outSize_byte, unsigned int* info_byte = nullptr, bool reset = false);
    Status GetCounter(const char* name, uint64_t* out);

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
