#pragma once

#include <OpenNet/GEMMInfo.h>
#include <OpenNet/Operation.h>

namespace OpenNet
{

/// What becomes of `acc = product - za * columnSum - zb * rowSum + k * za * zb + bias`, which wraps in 32 bits.
enum class GEMMLowpOutputStageType
{
    /// acc, as S32.
    NONE,
    /// gemmlowp's rounding of `acc * multiplier / 2^31 / 2^shift`, plus the output's zero point.
    QUANTIZE_DOWN_FIXEDPOINT,
    /// ONNX's: `float(acc) * multiplier` rounded half to even, plus the output's zero point.
    QUANTIZE_DOWN_FLOAT,
    /// `float(acc) * multiplier`, as F32.
    DEQUANTIZE,
};

struct GEMMLowpOutputStageInfo
{
    GEMMLowpOutputStageType mType = GEMMLowpOutputStageType::NONE;

    /// za and zb, as they are: not negated.
    int32_t mLhsZeroPoint = 0;
    int32_t mRhsZeroPoint = 0;

    /// For the two float stages.
    float mRealMultiplier = 1;
    /// For the fixed-point stage. A positive shift is to the right; it lies from -31 to 62.
    int32_t mMultiplier = 1 << 30;
    int32_t mShift = -1;

    /// For the two QUANTIZE_DOWN stages: QASYMM8 or QASYMM8_SIGNED, and bounds that apply last, unless they are equal.
    DataType mOutputType = DataType::QASYMM8;
    int32_t mOutputZeroPoint = 0;
    int32_t mMin = 0;
    int32_t mMax = 0;
};

/// The optional inputs, as tensors or their descriptions. None has padding, and each is S32 unless it says otherwise.
template <typename T>
struct GEMMLowpOutputStageInputs
{
    /// {n, planes of B}. Needed when za is not 0.
    const T* mColumnSums = nullptr;
    /// {m, batches}. Needed when zb is not 0.
    const T* mRowSums = nullptr;
    /// {n}.
    const T* mBias = nullptr;
    /// These are {n}, and replace the one value in the info. Multipliers are F32 for the float stages.
    const T* mRhsZeroPoints = nullptr;
    const T* mMultipliers = nullptr;
    const T* mShifts = nullptr;
};

/// Applies zero points, bias and requantisation to a multiply's product. In a group it binds: product, those of the
/// optional inputs that it has, in their order, then output.
///
/// KernelGraph::CloseKernelGroup merges it into the multiply, along with an LHS reshape of its output.
class OPEN_NET_PUBLIC GEMMLowpOutputStageKernel : public Operation
{
public:
    /// `gemmInfo` is the multiply's. An output without a shape keeps its quantisation, if it has one.
    Status Configure(const Tensor* product, const GEMMLowpOutputStageInputs<Tensor>& inputs, Tensor* output,
                     const GEMMReshapeInfo& gemmInfo, const GEMMLowpOutputStageInfo& stageInfo);

    static Status Validate(const TensorInfo* product, const GEMMLowpOutputStageInputs<TensorInfo>& inputs,
                           const TensorInfo* output, const GEMMReshapeInfo& gemmInfo,
                           const GEMMLowpOutputStageInfo& stageInfo);

    /// The fixed-point form of `real`, which is `lhs scale * rhs scale / output scale`.
    static Status QuantizeMultiplier(double real, int32_t* multiplier, int32_t* shift);
};

}
