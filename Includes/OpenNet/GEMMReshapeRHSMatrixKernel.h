#pragma once

#include <OpenNet/GEMMInfo.h>
#include <OpenNet/Operation.h>

namespace OpenNet
{

/// Lays out B, which is {n, k, batches} of an 8-bit type, in blocks, with zeros where they overhang.
/// For constant weights, run it once and keep the output. In a group it binds: input, output.
class OPEN_NET_PUBLIC GEMMReshapeRHSMatrixKernel : public Operation
{
public:
    Status Configure(const Tensor* input, Tensor* output, const GEMMRHSMatrixInfo& rhsInfo);

    static Status Validate(const TensorInfo* input, const TensorInfo* output, const GEMMRHSMatrixInfo& rhsInfo);
};

}
