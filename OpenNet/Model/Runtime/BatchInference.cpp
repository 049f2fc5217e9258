#include "OpenNet/Model/Runtime/BatchInference.h"

#include "OpenNet/Core/Sizes.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace OpenNet::Internal::Neural
{

namespace
{

/// On a CPU, larger batches are no faster, because they do not fit in the cache.
constexpr unsigned CpuBatch = 256;

}

BatchInference::BatchInference(const RowFunction& function, std::shared_ptr<Device> device, unsigned rowQty)
    : mDevice(std::move(device)), mInputSize(function.InputSize()), mOutputSize(function.OutputSize()),
      mLargestBatch(std::min(function.MaxRows(*mDevice), mDevice->IsGpu() ? UINT_MAX : CpuBatch)),
      mBatch(std::min<std::size_t>(std::bit_ceil<std::size_t>(std::max(rowQty, CpuBatch)), mLargestBatch)),
      mRunner(function.MakeRunner(mDevice, mBatch)), mQueue(mDevice->MakeQueue()),
      mToFloats(mDevice->LibraryKernel("Model/output.cl", "ToFloats",
                                       fmt::format("-DELEMENT={}", mRunner->OutputElement().type)))
{
}

bool BatchInference::Suits(const Device& device, unsigned rowQty) const
{
    return &device == mDevice.get() && mBatch >= std::min(rowQty, mLargestBatch);
}

void BatchInference::Run(const void* input, std::size_t rowQty, float* output)
{
    const std::size_t outputBytes = mOutputSize * sizeof(float);
    if (mFloats() == nullptr)
        mFloats = mDevice->Allocate(mBatch * outputBytes);

    const Rows rows = mRunner->Input();
    for (std::size_t first = 0; first < rowQty; first += mBatch)
    {
        const std::size_t count = std::min(mBatch, rowQty - first);
        const std::byte* bytes = static_cast<const std::byte*>(input) + first * mInputSize;
        if (rows.stride == mInputSize)
            WriteBuffer(mQueue, rows.buffer, rows.offset, count * mInputSize, bytes);
        else
            Check(mQueue.enqueueWriteBufferRect(rows.buffer, CL_TRUE, {rows.offset, 0, 0}, {0, 0, 0},
                                                {mInputSize, count, 1}, rows.stride, 0, mInputSize, 0, bytes),
                  "writing a model's input");
        Enqueue(count, mFloats, 0);
        ReadBuffer(mQueue, mFloats, 0, count * outputBytes, output + first * mOutputSize);
    }
}

void BatchInference::Run(const cl::Buffer& input, std::size_t rowQty, const cl::Buffer& output)
{
    const Rows rows = mRunner->Input();
    for (std::size_t first = 0; first < rowQty; first += mBatch)
    {
        const std::size_t count = std::min(mBatch, rowQty - first);
        Check(rows.stride == mInputSize
                  ? mQueue.enqueueCopyBuffer(input, rows.buffer, first * mInputSize, rows.offset, count * mInputSize)
                  : mQueue.enqueueCopyBufferRect(input, rows.buffer, {0, first, 0}, {rows.offset, 0, 0},
                                                 {mInputSize, count, 1}, mInputSize, 0, rows.stride, 0),
              "copying a model's input");
        Enqueue(count, output, first);
    }
    Finish(mQueue);
}

void BatchInference::Enqueue(std::size_t rowQty, const cl::Buffer& output, std::size_t firstRow)
{
    mRunner->Enqueue(mQueue, rowQty);

    const Rows rows = mRunner->Output();
    const RowElement element = mRunner->OutputElement();
    const std::size_t count = rowQty * mOutputSize;
    SetArguments(mToFloats, rows.buffer, cl_ulong{rows.offset}, cl_ulong{rows.stride},
                 static_cast<cl_uint>(mOutputSize), static_cast<cl_uint>(count), element.scale, element.zeroPoint,
                 output, cl_ulong{firstRow * mOutputSize});
    const std::size_t local = mDevice->IsGpu() ? 128 : 1;
    const std::size_t global = mDevice->IsGpu() ? RoundUp(count, local) : 1;
    Check(mQueue.enqueueNDRangeKernel(mToFloats, cl::NullRange, global, local), "converting a model's output");
}

}
