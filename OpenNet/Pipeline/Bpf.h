#pragma once

#include <cstdint>
#include <string>

namespace OpenNet::Internal
{

/// The OpenCL C function `Matches`, which `Pipeline/match.cl` declares, for a tcpdump expression on one link type.
/// What libpcap refuses is thrown in its words.
std::string TranslateExpression(const std::string& expression, std::uint16_t linkType);

bool Compiles(const std::string& expression, std::uint16_t linkType);

}
