#pragma once

#include "Control/Common/Instance.h"

namespace OpenNet::Tool
{

/// Has each kernel or model that the instance is to load on a CPU pass `OpenNet_Tool check` in a child process first.
///
/// Code that crashes the compiler then ends only the child, and the load is refused. The child also leaves the machine
/// code in PoCL's cache, which matters because PoCL stops every launch in a process while it generates code.
/// Once `isCancelled` returns true, the child is killed and the load fails.
void TryLoadsInChild(Console::Instance& instance, const std::function<bool()>& isCancelled);

}
