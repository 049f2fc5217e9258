#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"
#include "OpenNet/Stages/Model/ClassPolicyStage.h"

#include <optional>

namespace OpenNet::Internal
{

/// Follows a model that judges flows. It gives each flow the label of its judged packet, gives the later packets that
/// class, and asks for a drop of the flows that the policy does not want.
std::shared_ptr<const Stage> MakeFlowClassStage(FlowTracker& tracker, const ModelSnapshot& model,
                                                std::vector<ScoreRange> passing);

}
