#pragma once

#include "Adapters/Dpdk/Arguments.h"

namespace OpenNet::Internal::Dpdk
{

/// Starts DPDK's runtime (the EAL), unless we or the host already have. It is never shut down, since it cannot start
/// twice. Options that are not given get defaults that suit the first port: one without a card gets no hugepages.
void StartRuntime(const std::string& arguments, const Arguments& firstPort);

/// Gives the calling thread its own cache in each pool, until it ends.
void RegisterThread();

/// Throws if `code` is a negative errno, with what DPDK has logged. `doing` completes "DPDK failed to ...".
void Check(int code, const std::string& doing, const std::string& fix = "");

/// Forgets what DPDK has logged about a failure that has been dealt with.
void DiscardLog();

}
