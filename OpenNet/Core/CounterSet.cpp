#include "OpenNet/Core/CounterSet.h"

#include <algorithm>

namespace OpenNet::Internal
{

CounterSet::CounterSet() : mLists(1) {}

void CounterSet::Describe(std::vector<CounterDescription> counters)
{
    const std::scoped_lock lock(mMutex);
    if (const auto known = std::ranges::find(mLists, counters, &List::counters); known != mLists.end())
    {
        mLists.splice(mLists.begin(), mLists, known);
        return;
    }
    List list{std::move(counters), {}};
    for (const CounterDescription& counter : list.counters)
        list.published.push_back({counter.name.c_str(), counter.unit, counter.level, counter.gauge, {}});
    mLists.push_front(std::move(list));
}

std::span<const StatisticsDescription> CounterSet::Descriptions() const
{
    const std::scoped_lock lock(mMutex);
    return mLists.front().published;
}

std::vector<CounterSet::Reading> CounterSet::Read(bool reset)
{
    const std::scoped_lock lock(mMutex);
    Values totals = mSource ? mSource(reset) : Values();
    std::vector<Reading> values;
    for (const StatisticsDescription& counter : mLists.front().published)
    {
        const std::uint64_t total = totals[counter.mName];
        values.push_back({counter, total - (counter.mIsGauge != 0 ? 0 : mBaselines[counter.mName]), total});
    }
    if (reset)
        mBaselines = std::move(totals);
    return values;
}

}
