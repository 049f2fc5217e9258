#pragma once

#include "Control/Instance.h"
#include "Tools/OpenNet_Tool/Options.h"

namespace OpenNet::Tool
{

/// PoCL generates a kernel's machine code at its first launch, under a lock that every other launch needs. So this has
/// each kernel or model that the instance is to load run first in another process, on an empty capture, which leaves
/// that code in PoCL's cache on disk.
void RehearseLoads(Console::Instance& instance, const KernelOptions& kernel, const ModelOptions& model);

}
