#pragma once

#include "OpenNet/Stages/Kernel/KernelState.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Runs a packet kernel as number `place`, from 0, of a chain of `chainLength`.
std::shared_ptr<const Stage> MakeKernelStage(BuiltKernel kernel, unsigned place, unsigned chainLength);

}
