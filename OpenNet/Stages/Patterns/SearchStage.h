#pragma once

#include "OpenNet/Stages/Patterns/CompiledPatterns.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Whether a search on that device is to spare the host most packets. It is on a GPU, unless the variable
/// OPENNET_PATTERN_SEARCH says `host` or `device`.
bool SearchesOnDevice(const CompiledPatterns& patterns, const Device& device);

/// Searches the payloads for the patterns' strings. It leaves each packet's results, or SEARCH_ASK_HOST, in the two
/// columns of matches, for the stage of PatternStage.h.
std::shared_ptr<const Stage> MakeSearchStage(std::shared_ptr<const CompiledPatterns> patterns, Device& device);

}
