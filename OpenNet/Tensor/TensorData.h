#pragma once

#include "OpenNet/Core/Access.h"
#include "OpenNet/Device/Device.h"

#include <OpenNet/Tensor.h>

namespace OpenNet::Internal
{

/// A tensor's description and memory, shared with whatever was given the tensor.
struct TensorData : std::enable_shared_from_this<TensorData>
{
    /// Null if the tensor was made without a processor.
    std::shared_ptr<Device> device;
    TensorInfo info;

    /// Allocates at first use.
    const cl::Buffer& Memory();

private:
    std::mutex mMutex;
    cl::Buffer mMemory;
};

}

struct OpenNet::Tensor::State : Internal::TensorData
{
};

namespace OpenNet::Internal
{

inline TensorData& DataOf(const Tensor& tensor)
{
    return Access::State(tensor);
}

inline const TensorInfo* InfoOf(const Tensor* tensor)
{
    return tensor == nullptr ? nullptr : &tensor->GetInfo();
}

}
