#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>

namespace OpenNet::Internal
{

[[noreturn]] void ThrowOpenClError(cl_int code, const char* doing);

/// `doing` completes "OpenCL failed while ...".
inline void Check(cl_int code, const char* doing)
{
    if (code != CL_SUCCESS)
        ThrowOpenClError(code, doing);
}

template <typename T>
void SetArgument(cl::Kernel& kernel, cl_uint index, const T& value)
{
    Check(kernel.setArg(index, value), "setting a kernel argument");
}

template <typename... Values>
void SetArguments(cl::Kernel& kernel, const Values&... values)
{
    cl_uint index = 0;
    (SetArgument(kernel, index++, values), ...);
}

cl::Kernel MakeKernel(const cl::Program& program, const char* name);

/// These two wait for the transfer.
void ReadBuffer(const cl::CommandQueue& queue, const cl::Buffer& buffer, std::size_t offset, std::size_t size,
                void* out);
void WriteBuffer(const cl::CommandQueue& queue, const cl::Buffer& buffer, std::size_t offset, std::size_t size,
                 const void* in);

void Finish(const cl::CommandQueue& queue);

}
