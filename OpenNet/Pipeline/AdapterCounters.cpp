#include "OpenNet/Pipeline/AdapterCounters.h"

#include <set>
#include <utility>

namespace OpenNet::Internal
{

namespace
{
std::string ClassCounter(const std::string& label)
{
    return "class_" + label;
}
}

void ClassCounters::Count(const Batch& batch)
{
    if (mTotals.empty())
        return;
    for (unsigned i = 0; i < batch.count; ++i)
        if (const auto index = static_cast<std::size_t>(batch.results[i].mClass); index < mTally.size())
            ++mTally[index];
    for (std::size_t i = 0; i < mTally.size(); ++i)
        *mTotals[i] += std::exchange(mTally[i], 0);
}

std::vector<CounterDescription> AdapterCounters::Describe(const std::vector<std::string>& labels)
{
    std::vector<CounterDescription> counters = {
        {"rx_packets"},           {"rx_bytes", "bytes"},    {"forwarded"},
        {"drop_filtered"},        {"drop_unprocessed"},     {"drop_invalid"},
        {"drop_too_large"},       {"drop_failed"},          {"rx_missed"},
        {"tx_packets"},           {"tx_bytes", "bytes"},    {"tx_dropped"},
        {"tx_dropped_too_large"}, {"tx_dropped_link_type"}, {"forwarded_unfiltered"},
        {"link_losses"},          {"pipeline_us", "us", 1}};
    std::set<std::string_view> seen;
    for (const std::string& label : labels)
        if (seen.insert(label).second)
            counters.push_back({ClassCounter(label), "", 1});
    return counters;
}

void AdapterCounters::CountSettled(unsigned packets, const Verdicts& verdicts, std::chrono::nanoseconds inPipeline)
{
    mRxBytes += verdicts.bytes;
    mForwarded += verdicts.forwarded;
    mUnfiltered += verdicts.unfiltered;
    mFiltered += verdicts.filtered;
    mUnprocessed += verdicts.unprocessed;
    mInvalid += verdicts.invalid;
    mTooLarge += verdicts.tooLarge;
    mFailed += verdicts.failed;
    mInPipeline_us += std::chrono::round<std::chrono::microseconds>(packets * inPipeline).count();
    mRxPackets += packets;
}

void AdapterCounters::CountStuck(const Batch& batch)
{
    for (unsigned i = 0; i < batch.count; ++i)
        mRxBytes += batch.slots[i].size;
    mFailed += batch.count;
    mRxPackets += batch.count;
}

void AdapterCounters::CountSent(const Delivery& delivery)
{
    mTxBytes += delivery.sentBytes;
    mTxTooLarge += delivery.tooLarge;
    mTxOtherLinkType += delivery.otherLinkType;
    mTxDropped += delivery.packets.size() - delivery.sentPackets;
    mTxPackets += delivery.sentPackets;
}

ClassCounters AdapterCounters::OfClasses(const std::vector<std::string>& labels)
{
    const std::scoped_lock lock(mClassesMutex);
    std::vector<Counter*> counters(labels.size());
    std::ranges::transform(labels, counters.begin(), [&](const auto& label) { return &mClasses[ClassCounter(label)]; });
    return ClassCounters(std::move(counters));
}

CounterSet::Values AdapterCounters::Read() const
{
    CounterSet::Values totals = {{"rx_packets", mRxPackets.Get()},
                                 {"rx_bytes", mRxBytes.Get()},
                                 {"forwarded", mForwarded.Get()},
                                 {"drop_filtered", mFiltered.Get()},
                                 {"drop_unprocessed", mUnprocessed.Get()},
                                 {"drop_invalid", mInvalid.Get()},
                                 {"drop_too_large", mTooLarge.Get()},
                                 {"drop_failed", mFailed.Get()},
                                 {"tx_packets", mTxPackets.Get()},
                                 {"tx_bytes", mTxBytes.Get()},
                                 {"tx_dropped", mTxDropped.Get()},
                                 {"tx_dropped_too_large", mTxTooLarge.Get()},
                                 {"tx_dropped_link_type", mTxOtherLinkType.Get()},
                                 {"forwarded_unfiltered", mUnfiltered.Get()},
                                 {"link_losses", linkLosses.Get()},
                                 {"pipeline_us", mInPipeline_us.Get()}};
    const std::scoped_lock lock(mClassesMutex);
    for (const auto& [name, counter] : mClasses)
        totals[name] = counter.Get();
    return totals;
}

}
