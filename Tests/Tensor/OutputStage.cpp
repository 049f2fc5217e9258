#include "Tests/Tensor/Reference.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/GEMMLowpReductionKernel.h>

#include <gemmlowp/fixedpoint/fixedpoint.h>

#include <cmath>

using namespace OpenNet;
using namespace OpenNet::Test;
using Stage = GEMMLowpOutputStageKernel;
using StageType = GEMMLowpOutputStageType;

namespace
{

/// The stage on one row of sums.
template <typename T>
std::vector<T> Apply(const Ints& sums, const GEMMLowpOutputStageInfo& info,
                     const GEMMLowpOutputStageInputs<Tensor>& inputs = {})
{
    const Tensor product = MakeTensor({{sums.size()}, DataType::S32}, sums);
    Tensor output = MakeTensor({.mPadding = {1, 3, 1, 1}});
    Stage stage;
    REQUIRE_OK(stage.Configure(&product, inputs, &output, {1, static_cast<int>(sums.size())}, info));
    RunInto(stage, output);
    return ValuesOf<T>(output);
}

template <typename Blocks>
Tensor Sums(const Tensor& reshaped, const Blocks& blocks, const GEMMReshapeInfo& sizes, const PaddingSize& padding = {})
{
    Tensor sums = MakeTensor({.mPadding = padding});
    GEMMLowpReductionKernel reduction;
    REQUIRE_OK(reduction.Configure(&reshaped, &sums, blocks, sizes));
    RunInto(reduction, sums);
    return sums;
}

/// Both reshapes, the multiply, both sums and the stage, one after the other.
Ints Accumulate(const Matrix& a, const Matrix& b, const BlockPair& blocks, int za, const Ints& zb, const Ints& bias)
{
    const GEMMReshapeInfo sizes(a.shape[1], b.shape[0], a.shape[0]);
    const Tensor lhs = Reshape(a.Upload(), blocks.lhs);
    const Tensor rhs = Reshape(b.Upload(), blocks.rhs);
    Tensor product = MakeTensor({.mPadding = {1, 1, 1, 1}});
    GEMMLowpMatrixMultiplyReshapedKernel multiply;
    REQUIRE_OK(multiply.Configure(&lhs, &rhs, &product, blocks.lhs, blocks.rhs, sizes));
    RunInto(multiply, product);

    const Tensor columnSums = Sums(rhs, blocks.rhs, sizes);
    const Tensor rowSums = Sums(lhs, blocks.lhs, sizes);
    const Tensor biases = MakeTensor({{bias.size()}, DataType::S32}, bias);
    const Tensor zeroPoints = MakeTensor({{zb.size()}, DataType::S32}, zb);
    Tensor output = MakeTensor({.mPadding = {2, 1, 1, 2}});
    Stage stage;
    REQUIRE_OK(stage.Configure(&product, {&columnSums, &rowSums, &biases, zb.size() > 1 ? &zeroPoints : nullptr},
                               &output, sizes, {.mLhsZeroPoint = za, .mRhsZeroPoint = zb[0]}));
    RunInto(stage, output);
    return ValuesOf<int>(output);
}

}

BOOST_AUTO_TEST_SUITE(OutputStage)

BOOST_AUTO_TEST_CASE(WorkedZeroPoints)
{
    const Bytes twelve{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    const Ints sums = Accumulate({{3, 4}, DataType::QASYMM8, twelve}, {{4, 3}, DataType::QASYMM8, twelve}, BestBlocks(),
                                 2, {3}, Ints(4));
    BOOST_CHECK_EQUAL(sums[0], 8);
}

BOOST_AUTO_TEST_CASE(WorkedRounding)
{
    struct Line
    {
        int sum;
        float real;
        int multiplier;
        int shift;
        int fixedPoint;
        int onnx;
    };
    for (const Line& line : {Line{5, 0.25F, 1073741824, 1, 2, 1},
                             {10, 0.25F, 1073741824, 1, 3, 2},
                             {-10, 0.25F, 1073741824, 1, -3, -2},
                             {-3, 0.5F, 1073741824, 0, -1, -2},
                             {1234, 0.1F, 1717986944, 3, 123, 123},
                             {3, 1.5F, 1610612736, -1, 5, 4}})
    {
        // An odd zero point shows that it is added after rounding.
        GEMMLowpOutputStageInfo info{.mType = StageType::QUANTIZE_DOWN_FIXEDPOINT,
                                     .mRealMultiplier = line.real,
                                     .mOutputType = DataType::QASYMM8_SIGNED,
                                     .mOutputZeroPoint = 1};
        REQUIRE_OK(Stage::QuantizeMultiplier(line.real, &info.mMultiplier, &info.mShift));
        BOOST_CHECK_EQUAL(info.mMultiplier, line.multiplier);
        BOOST_CHECK_EQUAL(info.mShift, line.shift);
        BOOST_CHECK_EQUAL(Apply<std::int8_t>({line.sum}, info)[0] - 1, line.fixedPoint);
        info.mType = StageType::QUANTIZE_DOWN_FLOAT;
        BOOST_CHECK_EQUAL(Apply<std::int8_t>({line.sum}, info)[0] - 1, line.onnx);
    }
}

BOOST_AUTO_TEST_CASE(MultipliersAtTheirLimits)
{
    GEMMLowpOutputStageInfo info{.mType = StageType::QUANTIZE_DOWN_FIXEDPOINT, .mOutputZeroPoint = 100};
    REQUIRE_OK(Stage::QuantizeMultiplier(1 - 1e-12, &info.mMultiplier, &info.mShift));
    BOOST_CHECK_EQUAL(info.mMultiplier, 1 << 30);
    BOOST_CHECK_EQUAL(info.mShift, -1);

    REQUIRE_OK(Stage::QuantizeMultiplier(1e-8, &info.mMultiplier, &info.mShift));
    BOOST_CHECK(Same(Apply<std::uint8_t>({INT32_MAX, INT32_MIN}, info), {121, 79}));
    REQUIRE_OK(Stage::QuantizeMultiplier(1e-30, &info.mMultiplier, &info.mShift));
    BOOST_CHECK_GT(info.mShift, 31);
    BOOST_CHECK(Same(Apply<std::uint8_t>({INT32_MAX, INT32_MIN}, info), {100, 100}));
    CHECK_STATUS(Stage::QuantizeMultiplier(-1, &info.mMultiplier, &info.mShift), STATUS_INVALID_ARGUMENT);
    CHECK_STATUS(Stage::QuantizeMultiplier(NAN, &info.mMultiplier, &info.mShift), STATUS_INVALID_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(FixedPointEqualsGemmlowp)
{
    Random random(9);
    Ints sums{INT32_MIN, INT32_MAX, INT32_MIN, INT32_MAX, 1, -1};
    Ints multipliers{INT32_MIN, INT32_MAX, INT32_MAX, INT32_MAX, 1 << 30, 1 << 30};
    Ints shifts{25, 31, 31, -5, -30, -30};
    while (static_cast<int>(sums.size()) < Rounds(20'000))
    {
        // Most results must lie inside the output's range, or saturation would hide the rounding. Short multipliers
        // make ties.
        shifts.push_back(random.Between(-4, 31));
        const std::int64_t reach = std::min<std::int64_t>(std::int64_t{1} << (shifts.back() + 8), INT32_MAX);
        sums.push_back(random.Between(-reach, reach));
        multipliers.push_back(random.Between(1 << 30, INT32_MAX) & (random.Flip() ? ~0 : 3 << 29));
    }

    const GEMMLowpOutputStageInfo info{.mType = StageType::QUANTIZE_DOWN_FIXEDPOINT, .mOutputZeroPoint = 127};
    Bytes expected;
    for (std::size_t i = 0; i < sums.size(); ++i)
    {
        const int high = gemmlowp::SaturatingRoundingDoublingHighMul(
            gemmlowp::ShiftLeft(sums[i], std::max(-shifts[i], 0)), multipliers[i]);
        const int rounded = gemmlowp::RoundingDivideByPOT(high, std::max(shifts[i], 0));
        BOOST_REQUIRE_EQUAL(FixedPoint(sums[i], multipliers[i], shifts[i]), rounded);
        expected.push_back(Saturate(rounded, info));
    }
    const Tensor multiplierTensor = MakeTensor({{sums.size()}, DataType::S32}, multipliers);
    const Tensor shiftTensor = MakeTensor({{sums.size()}, DataType::S32}, shifts);
    BOOST_CHECK(
        Same(Apply<std::uint8_t>(sums, info, {.mMultipliers = &multiplierTensor, .mShifts = &shiftTensor}), expected));
}

BOOST_AUTO_TEST_CASE(FloatStagesRoundAsTheHostDoes)
{
    Random random(10);
    Ints sums{INT32_MIN, INT32_MAX, INT32_MAX, 0};
    std::vector<float> multipliers{1e30F, 1e30F, 1e-7F, 3.0F};
    while (static_cast<int>(sums.size()) < Rounds(5001))
    {
        const int bits = random.Between(0, 24);
        sums.push_back(random.Between(-(std::int64_t{127} << bits), std::int64_t{127} << bits));
        multipliers.push_back(
            std::ldexp(random.Flip() ? 1.0F : static_cast<float>(random.Between(1, 1 << 24)) / (1 << 23), -bits));
    }
    const Tensor perColumn = MakeTensor({{sums.size()}, DataType::F32}, multipliers);

    for (const GEMMLowpOutputStageInfo& info :
         {GEMMLowpOutputStageInfo{.mType = StageType::QUANTIZE_DOWN_FLOAT, .mOutputZeroPoint = 131},
          {.mType = StageType::QUANTIZE_DOWN_FLOAT,
          .mOutputType = DataType::QASYMM8_SIGNED,
          .mOutputZeroPoint = -7,
          .mMin = -7,
          .mMax = 1000}})
    {
        Bytes expected;
        for (std::size_t i = 0; i < sums.size(); ++i)
            expected.push_back(Saturate(RoundFloat(sums[i], multipliers[i]), info));
        BOOST_CHECK(Same(Apply<std::uint8_t>(sums, info, {.mMultipliers = &perColumn}), expected));
    }

    std::vector<float> reals;
    for (std::size_t i = 0; i < sums.size(); ++i)
        reals.push_back(static_cast<float>(sums[i]) * multipliers[i]);
    BOOST_CHECK(Same(Apply<float>(sums, {.mType = StageType::DEQUANTIZE}, {.mMultipliers = &perColumn}), reals));
}

BOOST_AUTO_TEST_CASE(ZeroPointsAndBiasOverBatches)
{
    Random random(11);
    for (const std::size_t planes : {1, 3})
    {
        const Matrix a = RandomMatrix(random, {23, 13, 3}, DataType::QASYMM8);
        const Matrix b = RandomMatrix(random, {19, 23, planes}, DataType::QASYMM8_SIGNED);
        const Ints zb = random.SomeInts(19, -128, 127);
        const Ints bias = random.SomeInts(19, -100'000, 100'000);
        Ints expected = Product(a, b, 201, zb);
        for (std::size_t i = 0; i < expected.size(); ++i)
            expected[i] += bias[i % 19];
        BOOST_CHECK(Same(Accumulate(a, b, BestBlocks(), 201, zb, bias), expected));
    }
}

BOOST_AUTO_TEST_CASE(SumsReadEveryLayout)
{
    Random random(12);
    for (int round = 0; round < Rounds(3); ++round)
    {
        GEMMLHSMatrixInfo blocks = RandomBlocks(random).lhs;
        blocks.transpose = round % 3 != 0;
        blocks.interleave = round % 3 != 1;
        const Matrix a = RandomMatrix(random, {21, 17, 2}, RandomSign(random));
        const Tensor sums = Sums(Reshape(a.Upload(), blocks, random.Padding()), blocks, {17, 1, 21}, random.Padding());
        BOOST_CHECK(Same(ValuesOf<int>(sums), Product(a, {{1, 21}, DataType::QASYMM8, Bytes(21, 1)})));
    }
}

BOOST_AUTO_TEST_CASE(Refusals)
{
    const TensorInfo product{{5, 6}, DataType::S32};
    const TensorInfo five{{5}, DataType::S32};
    const TensorInfo padded{{5}, DataType::S32, {}, {.mLeft = 1}};
    const TensorInfo empty;
    const auto validate = [&](const GEMMLowpOutputStageInputs<TensorInfo>& inputs, const GEMMLowpOutputStageInfo& info,
                              int k = 3) {
        return Stage::Validate(&product, inputs, &empty, {6, 5, k}, info);
    };
    constexpr StageType Float = StageType::QUANTIZE_DOWN_FLOAT;
    CHECK_STATUS(Stage::Validate(&product, {}, &empty, {6, 4, 3}, {}), STATUS_INVALID_SHAPE, "product is [5, 6]");
    CHECK_STATUS(Stage::Validate(&product, {}, &product, {6, 5, 3}, {Float}), STATUS_INVALID_SHAPE, "output is S32");
    CHECK_STATUS(validate({}, {.mLhsZeroPoint = 1}), STATUS_NOT_ALLOWED_NULL_ARGUMENT, "mColumnSums");
    CHECK_STATUS(validate({.mRhsZeroPoints = &five}, {}), STATUS_NOT_ALLOWED_NULL_ARGUMENT, "mRowSums");
    CHECK_STATUS(validate({.mRowSums = &five}, {}), STATUS_INVALID_SHAPE, "mRowSums is [5]");
    CHECK_STATUS(validate({.mBias = &padded}, {}), STATUS_INVALID_SHAPE, "mBias has padding");
    CHECK_STATUS(validate({.mMultipliers = &five}, {Float}), STATUS_INVALID_SHAPE, "must be F32");
    CHECK_STATUS(validate({.mShifts = &five}, {Float}), STATUS_INVALID_ARGUMENT, "mShifts");
    CHECK_STATUS(validate({&five}, {.mLhsZeroPoint = 256}), STATUS_INVALID_ARGUMENT, "zero point is 256");
    CHECK_STATUS(validate({&five}, {.mLhsZeroPoint = 1}, 33026), STATUS_INVALID_SHAPE, "32-bit sum");
    CHECK_STATUS(validate({}, {.mType = Float, .mRealMultiplier = INFINITY}), STATUS_INVALID_ARGUMENT, "finite");
    CHECK_STATUS(validate({}, {.mType = Float, .mOutputType = DataType::S16}), STATUS_INVALID_SHAPE, "S16");
    CHECK_STATUS(validate({}, {.mType = Float, .mOutputZeroPoint = -1}), STATUS_INVALID_ARGUMENT, "zero point is -1");
    CHECK_STATUS(validate({}, {.mType = Float, .mMin = 9, .mMax = 8}), STATUS_INVALID_ARGUMENT, "bounds");
    CHECK_STATUS(validate({}, {.mType = StageType::QUANTIZE_DOWN_FIXEDPOINT, .mShift = 63}), STATUS_INVALID_ARGUMENT,
                 "shift is 63");

    const TensorInfo reshaped{{16, 2}, DataType::QASYMM8};
    CHECK_STATUS(GEMMLowpReductionKernel::Validate(&reshaped, &empty, GEMMLHSMatrixInfo{4, 4}, {6, 1, 3}), STATUS_OK);
    CHECK_STATUS(GEMMLowpReductionKernel::Validate(&reshaped, &empty, GEMMRHSMatrixInfo{4, 4}, {6, 1, 3}),
                 STATUS_INVALID_SHAPE, "input is [16, 2]");
}

BOOST_AUTO_TEST_SUITE_END()
