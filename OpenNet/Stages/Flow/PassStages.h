// The host's part in the verdict "pass". Kernels/Stages/enter_flow.cl keeps a passed flow from the kernel that passed
// it.
#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"
#include "OpenNet/Stages/Kernel/ChainPlace.h"

namespace OpenNet::Internal
{

/// Follows a kernel that may pass flows, whose bit in OpenNet_Flow::mPassed is `passBit`. It notes the flows that the
/// kernel has passed, and takes back what the kernel decided for their later packets that were already in flight.
std::shared_ptr<const Stage> MakePassStage(FlowTracker& tracker, std::uint32_t passBit, ChainPlace place);

/// Precedes a chain whose kernels have those bits, and forwards the packets of flows that all of them have passed.
std::shared_ptr<const Stage> MakeBypassStage(std::uint32_t passBits);

}
