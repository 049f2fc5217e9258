// A library that stands between OpenNet and the OpenCL loader. When it is preloaded, LAUNCH_TO_FAIL sets launchToFail.
#pragma once

#include <atomic>

namespace OpenNet::Test
{

/// Makes one call fail: 1 for the next, 2 for the one after, 0 for none.
[[gnu::visibility("default")]] extern std::atomic<int> launchToFail;
[[gnu::visibility("default")]] extern std::atomic<int> allocationToFail;
[[gnu::visibility("default")]] extern std::atomic<int> readToFail;

}
