#pragma once

#include <OpenNet/StatisticsProvider.h>

#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace OpenNet::Internal
{

struct CounterDescription
{
    std::string name;
    const char* unit = "";
    unsigned level = 2;
    /// Not a total: its source starts it afresh at a reset.
    bool gauge = false;

    bool operator==(const CounterDescription&) const = default;
};

/// The names and baselines behind a StatisticsProvider. The totals themselves never fall. Safe from any thread.
class CounterSet
{
public:
    using Values = std::map<std::string, std::uint64_t, std::less<>>;
    /// Gives the totals by name; one that it leaves out is 0.
    using Source = std::function<Values(bool resetGauges)>;

    struct Reading
    {
        const StatisticsDescription& description;
        std::uint64_t sinceReset;
        std::uint64_t total;
    };

    CounterSet();

    void SetSource(Source source) { mSource = std::move(source); }
    /// Counters that keep their name keep their baseline.
    void Describe(std::vector<CounterDescription> counters);

    [[nodiscard]] std::span<const StatisticsDescription> Descriptions() const;
    /// In the order of the descriptions.
    std::vector<Reading> Read(bool reset);

private:
    struct List
    {
        std::vector<CounterDescription> counters;
        std::vector<StatisticsDescription> published;
    };

    mutable std::mutex mMutex;
    Source mSource;
    /// The current one is first. The others stay, since callers may still point into them.
    std::list<List> mLists;
    Values mBaselines;
};

}
