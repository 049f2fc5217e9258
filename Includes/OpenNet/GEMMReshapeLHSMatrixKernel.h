#pragma once

#include <OpenNet/GEMMInfo.h>
#include <OpenNet/Operation.h>

namespace OpenNet
{

/// Lays out A, which is {k, m, batches...} of an 8-bit type, in blocks, with zeros where they overhang.
/// In a group it binds: input, output.
class OPEN_NET_PUBLIC GEMMReshapeLHSMatrixKernel : public Operation
{
public:
    /// With `reinterpretInputAs3d`, the input is {k, height, depth, batches} and m is height * depth.
    Status Configure(const Tensor* input, Tensor* output, const GEMMLHSMatrixInfo& lhsInfo,
                     bool reinterpretInputAs3d = false);

    static Status Validate(const TensorInfo* input, const TensorInfo* output, const GEMMLHSMatrixInfo& lhsInfo,
                           bool reinterpretInputAs3d = false);
};

}
