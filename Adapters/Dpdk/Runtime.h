#pragma once

#include <string>

namespace OpenNet::Internal::Dpdk
{

/// Starts DPDK's runtime (the EAL), unless we or the host already have. It is never shut down, since it cannot start
/// twice. Options that are not given get defaults that suit the first port: a virtual port gets no hugepages.
void StartRuntime(const std::string& arguments, bool forVirtualPort);

/// Gives the calling thread its own cache in each pool, until it ends.
void RegisterThread();

/// Throws if `code` is a negative errno, with what DPDK has logged. `doing` completes "DPDK failed to ...".
void Check(int code, const std::string& doing, const char* fix = "");

}
