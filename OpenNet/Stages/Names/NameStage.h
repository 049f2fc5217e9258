#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"
#include "OpenNet/Stages/Names/NameFile.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

struct NameSettings
{
    /// Null without a list.
    std::shared_ptr<const LoadedNames> list;
    /// What the list does not cover is dropped, instead of what it does.
    bool keeps = false;
};

/// Applies a list to the names that tracking has found, and shows them to the kernels that read them. With `answers`,
/// it may refuse DNS queries. The tracker must outlive it.
std::shared_ptr<const Stage> MakeNameStage(FlowTracker& tracker, const NameSettings& settings, bool answers);

}
