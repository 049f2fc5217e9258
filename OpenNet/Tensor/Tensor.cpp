#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Tensor/Checks.h"
#include "OpenNet/Tensor/TensorData.h"

namespace OpenNet
{

using namespace Internal;

namespace
{

/// The elements of a padded tensor, as OpenCL's rectangular transfers take them.
struct Elements
{
    Elements(const TensorInfo& info, std::size_t hostSize)
        : origin{info.mPadding.mLeft * info.GetStride(0), info.mPadding.mTop, 0}, region{info.mShape[0] *
                                                                                             info.GetStride(0),
                                                                                         info.mShape[1],
                                                                                         PlaneQty(info.mShape)}
    {
        if (const std::size_t size = region[0] * region[1] * region[2]; hostSize != size)
            throw Error(STATUS_INVALID_SIZE, "The elements of a {} {} tensor take {} bytes, not {}.",
                        DataType_GetName(info.mType), ToString(info.mShape), size, hostSize);
    }

    std::array<std::size_t, 3> origin;
    std::array<std::size_t, 3> region;
};

void CheckRange(const TensorInfo& info, std::size_t offset, std::size_t size)
{
    Require(offset < info.GetSize(), STATUS_INVALID_OFFSET);
    Require(size != 0 && size <= info.GetSize() - offset, STATUS_INVALID_SIZE);
}

}

const cl::Buffer& TensorData::Memory()
{
    const std::scoped_lock lock(mMutex);
    if (mMemory() == nullptr)
    {
        const Checker check("Tensor");
        check.Require(device != nullptr, STATUS_PROCESSOR_NOT_SET, "it was made without a processor.");
        mMemory = device->Allocate(check.Input("it", &info).GetSize());
    }
    return mMemory;
}

Tensor::Tensor(Processor* processor, const TensorInfo& info) : mState(std::make_shared<State>())
{
    mState->device = processor == nullptr ? nullptr : DeviceOf(processor);
    mState->info = info;
}

Tensor::Tensor(Tensor&& other) noexcept = default;
Tensor& Tensor::operator=(Tensor&& other) noexcept = default;
Tensor::~Tensor() = default;

const TensorInfo& Tensor::GetInfo() const
{
    return mState->info;
}

Status Tensor::Read(void* out, std::size_t size_byte) const
{
    return Guard([&] {
        const cl::Buffer& memory = mState->Memory();
        const TensorInfo& info = mState->info;
        const Elements elements(info, size_byte);
        const cl::CommandQueue& queue = mState->device->TensorQueue();
        if (size_byte == info.GetSize())
            return ReadBuffer(queue, memory, 0, size_byte, NotNull(out));
        Check(queue.enqueueReadBufferRect(memory, CL_TRUE, elements.origin, {0, 0, 0}, elements.region,
                                          info.GetStride(1), info.GetStride(2), 0, 0, NotNull(out)),
              "reading a tensor");
    });
}

Status Tensor::Write(const void* in, std::size_t size_byte)
{
    return Guard([&] {
        const cl::Buffer& memory = mState->Memory();
        const TensorInfo& info = mState->info;
        const Elements elements(info, size_byte);
        const cl::CommandQueue& queue = mState->device->TensorQueue();
        if (size_byte == info.GetSize())
            WriteBuffer(queue, memory, 0, size_byte, NotNull(in));
        else
            Check(queue.enqueueWriteBufferRect(memory, CL_TRUE, elements.origin, {0, 0, 0}, elements.region,
                                               info.GetStride(1), info.GetStride(2), 0, 0, NotNull(in)),
                  "writing a tensor");
        // A blocking write only frees the host's memory; other queues may not see the bytes yet.
        Finish(queue);
    });
}

Status Tensor::ReadBytes(std::size_t offset_byte, void* out, std::size_t size_byte) const
{
    return Guard([&] {
        const cl::Buffer& memory = mState->Memory();
        CheckRange(mState->info, offset_byte, size_byte);
        ReadBuffer(mState->device->TensorQueue(), memory, offset_byte, size_byte, NotNull(out));
    });
}

Status Tensor::WriteBytes(std::size_t offset_byte, const void* in, std::size_t size_byte)
{
    return Guard([&] {
        const cl::Buffer& memory = mState->Memory();
        CheckRange(mState->info, offset_byte, size_byte);
        WriteBuffer(mState->device->TensorQueue(), memory, offset_byte, size_byte, NotNull(in));
        Finish(mState->device->TensorQueue());
    });
}

void* Tensor::GetBuffer() const
{
    cl_mem buffer = nullptr;
    Guard([&] { buffer = mState->Memory()(); });
    return buffer;
}

}
