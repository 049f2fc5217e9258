#pragma once

#include <OpenNet/Operation.h>

namespace OpenNet
{

/// Copies `input[starts:ends:strides]`, of up to four dimensions. In a group it binds: input, output.
///
/// Entry i and mask bit i belong to dimension i, x first. Bounds count from the end when negative, and are clamped as
/// in NumPy. A begin or end bit stands for the whole extent; a shrink bit keeps the start alone and drops the
/// dimension.
class OPEN_NET_PUBLIC StridedSliceKernel : public Operation
{
public:
    using Coordinates = std::vector<int32_t>;

    Status Configure(const Tensor* input, Tensor* output, const Coordinates& starts, const Coordinates& ends,
                     const Coordinates& strides, int32_t beginMask = 0, int32_t endMask = 0,
                     int32_t shrinkAxisMask = 0);

    static Status Validate(const TensorInfo* input, const TensorInfo* output, const Coordinates& starts,
                           const Coordinates& ends, const Coordinates& strides, int32_t beginMask = 0,
                           int32_t endMask = 0, int32_t shrinkAxisMask = 0);
};

}
