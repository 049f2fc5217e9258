#include "OpenNet/Device/OpenCl.h"

#include "OpenNet/Core/Error.h"

namespace OpenNet::Internal
{

void ThrowOpenClError(cl_int code, const char* doing)
{
    if (code == CL_OUT_OF_HOST_MEMORY || code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_INVALID_BUFFER_SIZE)
        throw Error(STATUS_NOT_ENOUGH_MEMORY,
                    "OpenCL ran out of memory while {} (error {}). Use smaller batches, "
                    "buffers or models.",
                    doing, code);
    throw Error(STATUS_OPEN_CL_ERROR, "OpenCL failed while {} (error {}).", doing, code);
}

cl::Kernel MakeKernel(const cl::Program& program, const char* name)
{
    cl_int code = CL_SUCCESS;
    cl::Kernel kernel(program, name, &code);
    Check(code, "making a kernel");
    return kernel;
}

void ReadBuffer(const cl::CommandQueue& queue, const cl::Buffer& buffer, std::size_t offset, std::size_t size,
                void* out)
{
    Check(queue.enqueueReadBuffer(buffer, CL_TRUE, offset, size, out), "reading a buffer");
}

void WriteBuffer(const cl::CommandQueue& queue, const cl::Buffer& buffer, std::size_t offset, std::size_t size,
                 const void* in)
{
    Check(queue.enqueueWriteBuffer(buffer, CL_TRUE, offset, size, in), "writing a buffer");
}

void Finish(const cl::CommandQueue& queue)
{
    Check(queue.finish(), "waiting for the device");
}

}
