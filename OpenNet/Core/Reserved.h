#pragma once

#include "OpenNet/Core/Error.h"

#include <algorithm>
#include <span>

namespace OpenNet::Internal
{

/// A later release can put a field in a Config's reserved space only if every program leaves that at zero.
inline void RequireUnused(std::span<const unsigned char> reserved, unsigned reservedFlags = 0)
{
    if (reservedFlags != 0 || std::ranges::any_of(reserved, [](unsigned char byte) { return byte != 0; }))
        throw Error(STATUS_INVALID_ARGUMENT,
                    "The configuration's reserved space is not zero. Fill it from GetConfig. A "
                    "program that sets a later release's field needs that release.");
}

}
