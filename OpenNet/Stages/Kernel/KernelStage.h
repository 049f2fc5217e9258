#pragma once

#include "OpenNet/Stages/Kernel/ChainPlace.h"
#include "OpenNet/Stages/Kernel/KernelState.h"

namespace OpenNet::Internal
{

/// Runs one kernel of a chain.
/// `followsHost` says that an earlier stage has each packet in hand on the host.
std::shared_ptr<const Stage> MakeKernelStage(BuiltKernel kernel, ChainPlace place, KernelFlows flows, bool followsHost);

}
