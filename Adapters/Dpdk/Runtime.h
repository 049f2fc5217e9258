#pragma once

#include <string>

namespace OpenNet::Internal::Dpdk
{

/// Starts DPDK's runtime, unless it runs already, whoever started it. It stays up, since it cannot start twice.
/// What the arguments leave open suits the first port: a virtual one gets no hugepages.
void StartRuntime(const std::string& arguments, bool forVirtualPort);

/// Gives the calling thread its own cache in each pool, until it ends.
void RegisterThread();

/// Throws if `code` is a negative errno, with what DPDK has logged. `doing` completes "DPDK failed to ...".
void Check(int code, const std::string& doing, const char* fix = "");

}
