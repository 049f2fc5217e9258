#pragma once

#include "OpenNet/Core/CounterSet.h"
#include "OpenNet/Device/OpenCl.h"

#include <array>
#include <atomic>

namespace OpenNet::Internal
{

/// A Kernel's totals, over all its builds and lanes. Safe from any thread.
class KernelCounters
{
public:
    /// Counters that still live on a device.
    class Source
    {
    public:
        virtual void AddTo(CounterSet::Values& totals) const = 0;

    protected:
        ~Source() = default;
    };

    /// The library's counters, then the code's. Throws if the code uses one of the library's names.
    static std::vector<CounterDescription> Describe(const std::vector<std::string>& ownCounters);

    void Add(const Source& source);
    /// Keeps what the source has counted.
    void Remove(const Source& source) noexcept;

    void CountLaunch(std::uint64_t packets)
    {
        mExecutions.fetch_add(1, std::memory_order_relaxed);
        mPackets.fetch_add(packets, std::memory_order_relaxed);
    }
    /// `event` has ended, on a queue with profiling.
    void CountTimes(const cl::Event& event);

    CounterSet::Values Read(bool resetTimes);

private:
    struct Time
    {
        std::uint64_t sum_ns = 0;
        std::uint64_t max_ns = 0;
        std::uint64_t min_ns = UINT64_MAX;
    };

    std::atomic<std::uint64_t> mExecutions = 0;
    std::atomic<std::uint64_t> mPackets = 0;

    /// The times have a lock of their own, so that no packet thread waits for a read from the device.
    std::mutex mTimesMutex;
    std::array<Time, 3> mTimes;
    std::uint64_t mTimed = 0;

    std::mutex mSourcesMutex;
    std::vector<const Source*> mSources;
    CounterSet::Values mRetired;
};

}
