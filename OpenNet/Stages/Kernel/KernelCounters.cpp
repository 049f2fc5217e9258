#include "OpenNet/Stages/Kernel/KernelCounters.h"

#include "OpenNet/Core/Error.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{
constexpr std::array Phases = {"execution", "queue", "submit"};
}

std::vector<CounterDescription> KernelCounters::Describe(const std::vector<std::string>& ownCounters)
{
    std::vector<CounterDescription> counters = {{"executions", "", 1}};
    for (const char* phase : Phases)
        for (const char* measure : {"avg", "max", "min"})
            counters.push_back({fmt::format("{}_{}_us", phase, measure), "us", 1, true});
    counters.push_back({"packets"});

    // The first is Kernel.h's own, `assert_failures`, and goes last.
    for (std::size_t i = 1; i <= ownCounters.size(); ++i)
    {
        const std::string& name = ownCounters[i % ownCounters.size()];
        if (std::ranges::find(counters, name, &CounterDescription::name) != counters.end())
            throw Error(STATUS_OPEN_CL_ERROR, "Every kernel already has a counter '{}'. Give yours another name.",
                        name);
        if (!name.empty())
            counters.push_back({name});
    }
    return counters;
}

void KernelCounters::Add(const Source& source)
{
    const std::scoped_lock lock(mSourcesMutex);
    mSources.push_back(&source);
}

void KernelCounters::Remove(const Source& source) noexcept
{
    const std::scoped_lock lock(mSourcesMutex);
    std::erase(mSources, &source);

    Guard([&] { source.AddTo(mRetired); });
}

void KernelCounters::CountTimes(const cl::Event& event)
{
    // Profiling may have been turned on after the launch's queue was chosen.
    cl_ulong queued = 0;
    if (event.getProfilingInfo(CL_PROFILING_COMMAND_QUEUED, &queued) != CL_SUCCESS)
        return;
    const std::uint64_t submitted =
        std::max<std::uint64_t>(event.getProfilingInfo<CL_PROFILING_COMMAND_SUBMIT>(), queued);
    const std::uint64_t started =
        std::max<std::uint64_t>(event.getProfilingInfo<CL_PROFILING_COMMAND_START>(), submitted);
    const std::uint64_t ended = std::max<std::uint64_t>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>(), started);
    const std::array spans = {ended - started, submitted - queued, started - submitted};

    const std::scoped_lock lock(mTimesMutex);
    ++mTimed;
    for (std::size_t i = 0; i < spans.size(); ++i)
        mTimes[i] = {mTimes[i].sum_ns + spans[i], std::max(mTimes[i].max_ns, spans[i]),
                     std::min(mTimes[i].min_ns, spans[i])};
}

CounterSet::Values KernelCounters::Read(bool resetTimes)
{
    CounterSet::Values totals;
    {
        const std::scoped_lock lock(mSourcesMutex);
        totals = mRetired;
        for (const Source* source : mSources)
            source->AddTo(totals);
    }
    totals["executions"] = mExecutions;
    totals["packets"] = mPackets;

    // Rounded up, so that 0 means that nothing was timed.
    const auto microseconds = [](std::uint64_t ns) { return (ns + 999) / 1000; };
    const std::scoped_lock lock(mTimesMutex);
    for (std::size_t i = 0; i < Phases.size() && mTimed != 0; ++i)
    {
        totals[fmt::format("{}_avg_us", Phases[i])] = microseconds(mTimes[i].sum_ns / mTimed);
        totals[fmt::format("{}_max_us", Phases[i])] = microseconds(mTimes[i].max_ns);
        totals[fmt::format("{}_min_us", Phases[i])] = microseconds(mTimes[i].min_ns);
    }
    if (resetTimes)
    {
        mTimes = {};
        mTimed = 0;
    }
    return totals;
}

}
