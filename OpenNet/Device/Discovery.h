#pragma once

#include "OpenNet/Device/OpenCl.h"

namespace OpenNet::Internal
{

/// Every usable OpenCL device, best first: GPUs, then PoCL's `basic`, then the rest.
std::vector<cl::Device> FindDevices();

bool IsPocl(const cl::Platform& platform);

}
