#pragma once

#include "OpenNet/Stages/Kernel/KernelState.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Launches the kernel once without packets, which runs PoCL's code generator and any code ahead of
/// OPEN_NET_KERNEL_BEGIN. The launch gets memory of its own in place of the arena, so it reaches no packet and no
/// counter.
///
/// Throws if an argument is unbound, if the kernel needs too much private memory, or if the launch does not end in
/// time. In that last case it keeps its memory and a thread for ever.
void TryKernel(const BuiltKernel& kernel, const RunnerContext& context);

}
