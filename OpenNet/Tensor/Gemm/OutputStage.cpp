#include "OpenNet/Tensor/Gemm/OutputStage.h"

#include "OpenNet/Tensor/OperationData.h"

#include <bit>
#include <cmath>

namespace OpenNet
{

using namespace Internal;
using StageType = GEMMLowpOutputStageType;

namespace
{

constexpr const char* StageName = "GEMMLowpOutputStageKernel";
constexpr int MinShift = -31;
constexpr int MaxShift = 62;
/// This must match STAGE_WIDTH in `gemm_output_stage.cl`.
constexpr std::size_t ItemColumns = 4;

}

OutputStageRecipe::OutputStageRecipe(const TensorInfo* product, const GEMMLowpOutputStageInputs<TensorInfo>& inputs,
                                     const TensorInfo* output, const GEMMReshapeInfo& gemmInfo,
                                     const GEMMLowpOutputStageInfo& info)
    : sizes(Checker(StageName), gemmInfo), mInfo(info)
{
    const Checker check(StageName);
    const TensorShape& shape = check.Input("product", product, 4, {DataType::S32}).mShape;
    check.Require(shape[0] == sizes.n && (shape[1] == sizes.m || shape[1] * shape[2] == sizes.m), STATUS_INVALID_SHAPE,
                  "product is {}, but must have n = {} columns and m = {} rows.", ToString(shape), sizes.n, sizes.m);

    slots = {{"product", *product}};
    TakeInputs(check, inputs, shape[1] * PlaneQty(shape) / sizes.m);
    CheckOffsets(check);
    const DataType type = ResolveRequantisation(check);
    QuantizationInfo quantization;
    if (DataType_GetSize(type) == 1)
        quantization.mZeroPoints = {mInfo.mOutputZeroPoint};
    slots.push_back({"output", check.Output(output, shape, type, quantization), O_OUT});
    window = Window({shape[0], shape[1], PlaneQty(shape)}, {ItemColumns});
    configId = fmt::format("gemmlowp_output_stage_{}_{}", static_cast<int>(mInfo.mType), ToString(shape));
}

void OutputStageRecipe::TakeInputs(const Checker& check, const GEMMLowpOutputStageInputs<TensorInfo>& inputs,
                                   std::size_t batches)
{
    const auto take = [&](Input which, const char* name, const TensorInfo* info, const TensorShape& shape,
                          DataType type = DataType::S32) {
        if (info == nullptr)
            return;
        check.Shape(name, check.Input(name, info, 2, {type}), shape, "for this product");
        check.Require(info->mPadding == PaddingSize(), STATUS_INVALID_SHAPE, "{} has padding, but must have none.",
                      name);
        mGiven.at(which) = true;
        slots.push_back({name, *info});
    };
    const bool fixedPoint = mInfo.mType == StageType::QUANTIZE_DOWN_FIXEDPOINT;
    if (inputs.mColumnSums != nullptr)
        mPlaneQty = inputs.mColumnSums->mShape[1];
    take(ColumnSums, "mColumnSums", inputs.mColumnSums, {sizes.n, mPlaneQty});
    take(RowSums, "mRowSums", inputs.mRowSums, {sizes.m, batches});
    take(Bias, "mBias", inputs.mBias, {sizes.n});
    take(RhsZeroPoints, "mRhsZeroPoints", inputs.mRhsZeroPoints, {sizes.n});
    take(Multipliers, "mMultipliers", inputs.mMultipliers, {sizes.n}, fixedPoint ? DataType::S32 : DataType::F32);
    take(Shifts, "mShifts", inputs.mShifts, {sizes.n});
    check.Require(!mGiven[Multipliers] || mInfo.mType != StageType::NONE, STATUS_INVALID_ARGUMENT,
                  "mMultipliers is given, but the stage NONE does not multiply.");
    check.Require(!mGiven[Shifts] || fixedPoint, STATUS_INVALID_ARGUMENT,
                  "mShifts is given, but only the fixed-point stage shifts.");
}

void OutputStageRecipe::CheckOffsets(const Checker& check) const
{
    // After its zero point is subtracted, a signed or unsigned element can have a magnitude of 255.
    constexpr std::size_t MaxDepth = INT32_MAX / (UINT8_MAX * UINT8_MAX);
    const bool lhsOffset = mInfo.mLhsZeroPoint != 0;
    const bool rhsOffset = mInfo.mRhsZeroPoint != 0 || mGiven[RhsZeroPoints];
    for (const std::int32_t zeroPoint : {mInfo.mLhsZeroPoint, mInfo.mRhsZeroPoint})
        check.Require(zeroPoint >= INT8_MIN && zeroPoint <= UINT8_MAX, STATUS_INVALID_ARGUMENT,
                      "an input's zero point is {}, which no 8-bit type holds.", zeroPoint);
    check.Require(!lhsOffset || mGiven[ColumnSums], STATUS_NOT_ALLOWED_NULL_ARGUMENT,
                  "mColumnSums is null, but the LHS has a zero point.");
    check.Require(!rhsOffset || mGiven[RowSums], STATUS_NOT_ALLOWED_NULL_ARGUMENT,
                  "mRowSums is null, but the RHS has a zero point.");
    check.Require(sizes.k <= MaxDepth || !(lhsOffset || rhsOffset), STATUS_INVALID_SHAPE,
                  "with zero points, product's depth {} could overflow the 32-bit sum (limit {}).", sizes.k, MaxDepth);
}

DataType OutputStageRecipe::ResolveRequantisation(const Checker& check)
{
    check.Require(mInfo.mType >= StageType::NONE && mInfo.mType <= StageType::DEQUANTIZE, STATUS_INVALID_ARGUMENT,
                  "the stage's type is unknown.");
    if (mInfo.mType == StageType::NONE)
        return DataType::S32;
    if (mInfo.mType == StageType::QUANTIZE_DOWN_FIXEDPOINT)
        check.Require(mInfo.mShift >= MinShift && mInfo.mShift <= MaxShift, STATUS_INVALID_ARGUMENT,
                      "output's shift is {}, but must be from {} to {}.", mInfo.mShift, MinShift, MaxShift);
    else
        check.Require(std::isfinite(mInfo.mRealMultiplier), STATUS_INVALID_ARGUMENT,
                      "output's multiplier is {}, but must be finite.", mInfo.mRealMultiplier);
    if (mInfo.mType == StageType::DEQUANTIZE)
        return DataType::F32;

    const DataType type = mInfo.mOutputType;
    check.Require(type == DataType::QASYMM8 || type == DataType::QASYMM8_SIGNED, STATUS_INVALID_SHAPE,
                  "output is to be {}, but must be QASYMM8 or QASYMM8_SIGNED.", DataType_GetName(type));
    const int lowest = type == DataType::QASYMM8 ? 0 : INT8_MIN;
    const int highest = lowest + UINT8_MAX;
    check.Require(mInfo.mOutputZeroPoint >= lowest && mInfo.mOutputZeroPoint <= highest, STATUS_INVALID_ARGUMENT,
                  "output's zero point is {}, but must be from {} to {}.", mInfo.mOutputZeroPoint, lowest, highest);
    if (mInfo.mMin == mInfo.mMax)
        std::tie(mInfo.mMin, mInfo.mMax) = std::pair(lowest, highest);
    check.Require(mInfo.mMin < mInfo.mMax && mInfo.mMin <= highest && mInfo.mMax >= lowest, STATUS_INVALID_ARGUMENT,
                  "output's bounds are {} to {}, which leaves no {} value.", mInfo.mMin, mInfo.mMax,
                  DataType_GetName(type));
    mInfo.mMin = std::max(mInfo.mMin, lowest);
    mInfo.mMax = std::min(mInfo.mMax, highest);
    return type;
}

std::string OutputStageRecipe::Options() const
{
    constexpr std::array Stages{"STAGE_OFFSETS", "STAGE_FIXED_POINT", "STAGE_FLOAT", "STAGE_DEQUANTIZE"};
    return fmt::format(" -DSTAGE={}{}", Stages.at(static_cast<std::size_t>(mInfo.mType)),
                       mGiven[RowSums] ? " -DROW_SUMS" : "");
}

void OutputStageRecipe::AddArguments(Launch& launch, std::size_t firstSlot) const
{
    for (const bool given : mGiven)
        if (given)
            launch.AddPointer(firstSlot++, {});
        else
        {
            launch.arguments.emplace_back(cl::Buffer());
            launch.Add(0);
        }
    const bool fixedPoint = mInfo.mType == StageType::QUANTIZE_DOWN_FIXEDPOINT;
    launch.Add(sizes.m, sizes.n, sizes.k, mPlaneQty, mInfo.mLhsZeroPoint, mInfo.mRhsZeroPoint,
               fixedPoint ? mInfo.mMultiplier : std::bit_cast<std::int32_t>(mInfo.mRealMultiplier), mInfo.mShift,
               mInfo.mOutputZeroPoint, mInfo.mMin, mInfo.mMax);
}

std::vector<Launch> OutputStageRecipe::MakeLaunches(const LaunchRequest& request) const
{
    const TensorShape& shape = slots[0].info.mShape;
    Launch launch(request.device, "gemm_output_stage.cl", "gemmlowp_output_stage", Options());
    launch.AddTensor(0, slots[0].info, 3, window);
    launch.AddTensor(slots.size() - 1, slots.back().info, 3, window);
    launch.Add(shape[1]);
    AddArguments(launch, 1);
    CoverGuarded(launch, request, {1, 1, 1}, {16, 8, 1});
    launch.rowAxes = {PlaneAxis(2, shape), {1, shape[1], shape[1]}};
    return {launch};
}

Status GEMMLowpOutputStageKernel::Configure(const Tensor* product, const GEMMLowpOutputStageInputs<Tensor>& inputs,
                                            Tensor* output, const GEMMReshapeInfo& gemmInfo,
                                            const GEMMLowpOutputStageInfo& stageInfo)
{
    return Guard([&] {
        const auto& [columnSums, rowSums, bias, zeroPoints, multipliers, shifts] = inputs;
        const GEMMLowpOutputStageInputs<TensorInfo> infos{InfoOf(columnSums), InfoOf(rowSums),     InfoOf(bias),
                                                          InfoOf(zeroPoints), InfoOf(multipliers), InfoOf(shifts)};
        auto recipe = std::make_shared<OutputStageRecipe>(InfoOf(product), infos, InfoOf(output), gemmInfo, stageInfo);
        std::vector<const Tensor*> tensors{product, columnSums, rowSums, bias, zeroPoints, multipliers, shifts, output};
        std::erase(tensors, nullptr);
        Adopt(*this, std::move(recipe), tensors);
    });
}

Status GEMMLowpOutputStageKernel::Validate(const TensorInfo* product,
                                           const GEMMLowpOutputStageInputs<TensorInfo>& inputs,
                                           const TensorInfo* output, const GEMMReshapeInfo& gemmInfo,
                                           const GEMMLowpOutputStageInfo& stageInfo)
{
    return Guard([&] { const OutputStageRecipe valid(product, inputs, output, gemmInfo, stageInfo); });
}

Status GEMMLowpOutputStageKernel::QuantizeMultiplier(double real, int32_t* multiplier, int32_t* shift)
{
    return Guard([&] {
        constexpr int FractionBits = 31;
        constexpr double Limit = INT32_MAX;
        Checker(StageName).Require(real >= 0 && real <= Limit, STATUS_INVALID_ARGUMENT,
                                   "the multiplier is {}, but must be from 0 to 2^31 - 1.", real);
        NotNull(multiplier);
        NotNull(shift);
        int exponent = 0;
        long long fraction = std::llround(std::ldexp(std::frexp(real, &exponent), FractionBits));
        if (fraction > INT32_MAX)
        {
            fraction /= 2;
            ++exponent;
        }
        *multiplier = static_cast<std::int32_t>(fraction);
        // Any shift past 32 gives 0, so the limit changes no result.
        *shift = std::min(-exponent, MaxShift);
    });
}

}
