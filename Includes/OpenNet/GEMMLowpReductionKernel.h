#pragma once

#include <OpenNet/GEMMInfo.h>
#include <OpenNet/Operation.h>

namespace OpenNet
{

/// Sums a reshaped matrix along k, which the output stage needs when the other matrix has a zero point.
/// In a group it binds: input, output.
class OPEN_NET_PUBLIC GEMMLowpReductionKernel : public Operation
{
public:
    /// The sum of each row of A, as S32 {m, batches}.
    Status Configure(const Tensor* input, Tensor* output, const GEMMLHSMatrixInfo& lhsInfo,
                     const GEMMReshapeInfo& gemmInfo);
    /// The sum of each column of B, as S32 {n, planes}.
    Status Configure(const Tensor* input, Tensor* output, const GEMMRHSMatrixInfo& rhsInfo,
                     const GEMMReshapeInfo& gemmInfo);

    static Status Validate(const TensorInfo* input, const TensorInfo* output, const GEMMLHSMatrixInfo& lhsInfo,
                           const GEMMReshapeInfo& gemmInfo);
    static Status Validate(const TensorInfo* input, const TensorInfo* output, const GEMMRHSMatrixInfo& rhsInfo,
                           const GEMMReshapeInfo& gemmInfo);
};

}
