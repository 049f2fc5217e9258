#pragma once

#include "OpenNet/Tensor/RowFunction.h"

namespace OpenNet::Internal::Neural
{

/// Runs a function on any number of rows, a batch at a time, and gives floats. Each Run waits for its results.
class BatchInference
{
public:
    /// Chooses a batch size that suits runs of about `rowQty` rows.
    BatchInference(const RowFunction& function, std::shared_ptr<Device> device, unsigned rowQty);

    /// Returns whether this object is on `device` and has a large enough batch to be reused for `rowQty` rows.
    [[nodiscard]] bool Suits(const Device& device, unsigned rowQty) const;

    void Run(const void* input, std::size_t rowQty, float* output);
    void Run(const cl::Buffer& input, std::size_t rowQty, const cl::Buffer& output);

private:
    /// Runs the batch in the runner's input, and writes the results as floats to `output`, starting at row `firstRow`.
    void Enqueue(std::size_t rowQty, const cl::Buffer& output, std::size_t firstRow);

    std::shared_ptr<Device> mDevice;
    std::size_t mInputSize;
    std::size_t mOutputSize;
    unsigned mLargestBatch;
    std::size_t mBatch;
    std::unique_ptr<RowRunner> mRunner;
    cl::CommandQueue mQueue;
    cl::Kernel mToFloats;
    cl::Buffer mFloats;
};

}
