#pragma once

#include <cstddef>

namespace OpenNet::Internal
{

/// Throws unless the machine, and each control group that the process is in, has room for that many more bytes. Linux
/// grants such an allocation and then kills the process as it fills the pages. `what` names the memory's use.
void RequireFreeMemory(std::size_t size, const char* what);

}
