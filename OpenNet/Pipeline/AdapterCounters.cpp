#include "OpenNet/Pipeline/AdapterCounters.h"

#include <set>

namespace OpenNet::Internal
{

namespace
{
std::string ClassCounter(const std::string& label)
{
    return "class_" + label;
}
}

std::vector<CounterDescription> AdapterCounters::Describe(const std::vector<std::string>& labels)
{
    std::vector<CounterDescription> counters = {{"rx_packets"},     {"rx_bytes", "bytes"}, {"forwarded"},
                                                {"drop_filtered"},  {"drop_unprocessed"},  {"drop_invalid"},
                                                {"drop_too_large"}, {"drop_failed"},       {"rx_missed"},
                                                {"tx_packets"},     {"tx_bytes", "bytes"}, {"tx_dropped"}};
    std::set<std::string_view> seen;
    for (const std::string& label : labels)
        if (seen.insert(label).second)
            counters.push_back({ClassCounter(label), "", 1});
    return counters;
}

void AdapterCounters::CountSettled(unsigned packets, const Verdicts& verdicts)
{
    mRxBytes += verdicts.bytes;
    mForwarded += verdicts.forwarded;
    mFiltered += verdicts.filtered;
    mUnprocessed += verdicts.unprocessed;
    mInvalid += verdicts.invalid;
    mTooLarge += verdicts.tooLarge;
    rxPackets += packets;
}

void AdapterCounters::CountFailed(const Batch& batch)
{
    for (unsigned i = 0; i < batch.count; ++i)
        mRxBytes += batch.slots[i].size;
    mFailed += batch.count;
    rxPackets += batch.count;
}

std::vector<Counter*> AdapterCounters::OfClasses(const std::vector<std::string>& labels)
{
    const std::scoped_lock lock(mClassesMutex);
    std::vector<Counter*> counters(labels.size());
    std::ranges::transform(labels, counters.begin(), [&](const auto& label) { return &mClasses[ClassCounter(label)]; });
    return counters;
}

CounterSet::Values AdapterCounters::Read() const
{
    CounterSet::Values totals = {{"rx_packets", rxPackets.Get()},
                                 {"rx_bytes", mRxBytes.Get()},
                                 {"forwarded", mForwarded.Get()},
                                 {"drop_filtered", mFiltered.Get()},
                                 {"drop_unprocessed", mUnprocessed.Get()},
                                 {"drop_invalid", mInvalid.Get()},
                                 {"drop_too_large", mTooLarge.Get()},
                                 {"drop_failed", mFailed.Get()},
                                 {"tx_packets", txPackets.Get()},
                                 {"tx_bytes", txBytes.Get()},
                                 {"tx_dropped", txDropped}};
    const std::scoped_lock lock(mClassesMutex);
    for (const auto& [name, counter] : mClasses)
        totals[name] = counter.Get();
    return totals;
}

}
