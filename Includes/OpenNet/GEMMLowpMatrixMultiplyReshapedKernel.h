#pragma once

#include <OpenNet/GEMMInfo.h>
#include <OpenNet/Operation.h>

namespace OpenNet
{

/// The exact S32 product of two reshaped matrices' stored integers: no zero point, scale or bias.
/// In a group it binds: input0, input1, output.
///
/// Each input is QASYMM8 or QASYMM8_SIGNED. So that no sum overflows, k is at most 33,025 when both are unsigned,
/// 65,793 when one is, and 131,071 when neither is. Batch b of `input0` meets plane b of `input1`, which starts over
/// if it has the lower rank.
class OPEN_NET_PUBLIC GEMMLowpMatrixMultiplyReshapedKernel : public Operation
{
public:
    Status Configure(const Tensor* input0, const Tensor* input1, Tensor* output, const GEMMLHSMatrixInfo& lhsInfo,
                     const GEMMRHSMatrixInfo& rhsInfo, const GEMMReshapeInfo& gemmInfo);

    static Status Validate(const TensorInfo* input0, const TensorInfo* input1, const TensorInfo* output,
                           const GEMMLHSMatrixInfo& lhsInfo, const GEMMRHSMatrixInfo& rhsInfo,
                           const GEMMReshapeInfo& gemmInfo);
};

}
