// What OpenNet_Tool needs beyond the public API. The library exports it, but it is not installed and may change.
#pragma once

#include "OpenNet/Pipeline/Batch.h"

#include <OpenNet/Adapter.h>
#include <OpenNet/Model.h>
#include <OpenNet/System.h>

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

/// These switch as Adapter::ReplaceInputFilter does.
OPEN_NET_PUBLIC Status Watch(Adapter* adapter, const Watcher& watcher);
/// Drops the classes with these labels or, with `keep`, all others. Set the model first.
OPEN_NET_PUBLIC Status SetClassPolicy(Adapter* adapter, const std::vector<std::string>& labels, bool keep,
                                      float threshold);
/// Shows the watcher the model's inputs or, if there is no model, rows of `size` bytes that start at `from`.
OPEN_NET_PUBLIC Status ExportRows(Adapter* adapter, unsigned size, Model::InputFrom from);

/// While stopped: `mirror`, which need not be connected, also gets what the kernel marks or the class policy drops.
OPEN_NET_PUBLIC Status SetMirror(Adapter* adapter, Adapter* mirror);

/// Fails, in libpcap's words, if the expression matches nothing on that link type because it does not compile for it.
OPEN_NET_PUBLIC Status CheckMatch(const std::string& expression, std::uint16_t linkType);

/// The names of the filter's own arguments.
OPEN_NET_PUBLIC Status GetArguments(const Adapter* adapter, std::vector<std::string>& names);

/// Writes to a file, which its first call empties. No text confirms that all has arrived. It throws on failure.
using Writer = std::function<void(std::string_view)>;
OPEN_NET_PUBLIC Status OpenWriter(const std::string& path, Writer& writer);

/// Fails if any file, of these or of the system's adapters, would be written and also read or written by another.
OPEN_NET_PUBLIC Status CheckFiles(System* system, const std::vector<std::string>& read,
                                  const std::vector<std::string>& written);

}
