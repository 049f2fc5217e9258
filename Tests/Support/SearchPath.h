#pragma once

#include <array>
#include <cstdlib>

namespace OpenNet::Test
{

constexpr std::array SearchPaths = {"host", "device"};

/// While it lives, patterns are searched for on one of those, whatever the processor is.
struct ForcedSearchPath
{
    explicit ForcedSearchPath(const char* path) { setenv("OPENNET_PATTERN_SEARCH", path, 1); }
    ForcedSearchPath(const ForcedSearchPath&) = delete;
    ForcedSearchPath& operator=(const ForcedSearchPath&) = delete;
    ~ForcedSearchPath() { unsetenv("OPENNET_PATTERN_SEARCH"); }
};

}
