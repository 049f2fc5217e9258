#pragma once

#include <string>

namespace OpenNet::Internal::Dpdk
{

/// Throws unless this thread has CAP_NET_ADMIN, and also CAP_NET_RAW if `raw`.
void RequireNetAdmin(const std::string& portName, bool raw);

}
