#include "Tests/Pipeline/Faults/Faults.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <dlfcn.h>

#include <cstdlib>

namespace OpenNet::Test
{

std::atomic<int> launchToFail = std::getenv("LAUNCH_TO_FAIL") != nullptr ? std::atoi(std::getenv("LAUNCH_TO_FAIL")) : 0;
std::atomic<int> allocationToFail = 0;
std::atomic<int> readToFail = 0;

namespace
{
bool IsDue(std::atomic<int>& countdown)
{
    return countdown > 0 && --countdown == 0;
}
}

}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
[[gnu::visibility("default")]] cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel,
                                                             cl_uint dimensions, const size_t* offset,
                                                             const size_t* global, const size_t* local, cl_uint waitQty,
                                                             const cl_event* waits, cl_event* event)
{
    static const auto real = reinterpret_cast<decltype(&clEnqueueNDRangeKernel)>(dlsym(RTLD_NEXT, __func__));
    return OpenNet::Test::IsDue(OpenNet::Test::launchToFail)
               ? CL_OUT_OF_RESOURCES
               : real(queue, kernel, dimensions, offset, global, local, waitQty, waits, event);
}

[[gnu::visibility("default")]] cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host,
                                                     cl_int* code)
{
    static const auto real = reinterpret_cast<decltype(&clCreateBuffer)>(dlsym(RTLD_NEXT, __func__));
    if (!OpenNet::Test::IsDue(OpenNet::Test::allocationToFail))
        return real(context, flags, size, host, code);
    *code = CL_MEM_OBJECT_ALLOCATION_FAILURE;
    return nullptr;
}

[[gnu::visibility("default")]] cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                                          size_t offset, size_t size, void* to, cl_uint waitQty,
                                                          const cl_event* waits, cl_event* event)
{
    static const auto real = reinterpret_cast<decltype(&clEnqueueReadBuffer)>(dlsym(RTLD_NEXT, __func__));
    return OpenNet::Test::IsDue(OpenNet::Test::readToFail)
               ? CL_OUT_OF_RESOURCES
               : real(queue, buffer, blocking, offset, size, to, waitQty, waits, event);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
