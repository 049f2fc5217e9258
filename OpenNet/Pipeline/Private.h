// What OpenNet_Tool and libOpenNetControl need beyond the public API. The library exports it for them alone: it is not
// installed, and any release may change it. So the three are always of one build.
#pragma once

#include "OpenNet/Pipeline/Watch.h"

#include <OpenNet/Model.h>
#include <OpenNet/System.h>

#include <vector>

namespace OpenNet::Private
{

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

/// Fails if any file, of these or of the system's adapters, would be written and also read or written by another.
OPEN_NET_PUBLIC Status CheckFiles(System* system, const std::vector<std::string>& read,
                                  const std::vector<std::string>& written);

}
