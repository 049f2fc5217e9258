#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"

namespace OpenNet::Internal
{

class FlowTableImpl final : public FlowTable
{
public:
    /// Throws for a configuration that is out of range.
    explicit FlowTableImpl(const Config& config);
    ~FlowTableImpl() override = default;

    /// Null for null.
    static FlowTracker* TrackerOf(const FlowTable* table)
    {
        return table != nullptr ? &static_cast<const FlowTableImpl*>(table)->tracker : nullptr;
    }

    mutable FlowTracker tracker;
};

}
