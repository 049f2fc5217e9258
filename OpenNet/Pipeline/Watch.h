#pragma once

#include "OpenNet/Pipeline/Batch.h"

#include <OpenNet/Adapter.h>

#include <functional>
#include <string>

namespace OpenNet::Private
{

/// A batch whose verdicts are settled, before it is sent.
struct FinishedBatch
{
    const Internal::Batch& batch;
    /// How many packets the adapter received before these.
    std::uint64_t before;
    /// The kernel's counters by index, which name its reasons.
    std::span<const std::string> counters;
    /// One for each of the model's outputs. Without a model there are none, and the batch has no results.
    std::span<const std::string> labels;
    /// After ExportRows: a packet's input. It has one unless its result's class is -1.
    std::function<std::span<const std::byte>(unsigned packet)> row;

    /// Why that packet is dropped.
    [[nodiscard]] OPEN_NET_PUBLIC const char* Reason(unsigned packet) const;
};

/// It runs on the adapter's packet thread. What it throws ends the run.
using Watcher = std::function<void(const FinishedBatch&)>;

}
