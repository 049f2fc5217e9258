#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"
#include "OpenNet/Stages/Patterns/CompiledPatterns.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

struct PatternSettings
{
    /// Null without patterns.
    std::shared_ptr<const CompiledPatterns> set;
    bool dropsMatches = false;
};

/// Finds each packet's matches on the host, also those across segments, and drops by them. After the stage of
/// SearchStage.h, it searches only the packets that this has left to it. `tracker` is null unless flows are tracked.
std::shared_ptr<const Stage> MakePatternStage(const PatternSettings& settings, bool followsSearch,
                                              FlowTracker* tracker);

}
