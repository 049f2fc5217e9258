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
        list.published.push_back({counter.name.c_str(), counter.unit, counter.level, {}});
    mLists.push_front(std::move(list));
}

std::span<const StatisticsDescription> CounterSet::Descriptions() const
{
    const std::scoped_lock lock(mMutex);
    return mLists.front().published;
}

std::vector<std::pair<std::string_view, std::uint64_t>> CounterSet::Read(bool reset)
{
    const std::scoped_lock lock(mMutex);
    Values totals = mSource ? mSource(reset) : Values();
    std::vector<std::pair<std::string_view, std::uint64_t>> values;
    for (const CounterDescription& counter : mLists.front().counters)
        values.emplace_back(counter.name, totals[counter.name] - (counter.gauge ? 0 : mBaselines[counter.name]));
    if (reset)
        mBaselines = std::move(totals);
    return values;
}

}
