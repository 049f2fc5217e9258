#include "Tests/Tensor/Perceptron.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/GEMMLowpReductionKernel.h>
#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>

#include <bit>
#include <cmath>
#include <map>

namespace OpenNet::Test
{

using StageType = GEMMLowpOutputStageType;

Perceptron::Perceptron(Random& random, std::size_t inputWidth, const std::vector<Layer>& layers,
                       const BlockPair& blocks)
    : mBlocks(blocks)
{
    int zeroPoint = 128;
    for (const auto [n, stage, asymmetric] : layers)
    {
        Constants layer{RandomMatrix(random, {n, inputWidth}, DataType::QASYMM8_SIGNED),
                        {.mType = stage,
                         .mLhsZeroPoint = zeroPoint,
                         .mOutputZeroPoint = random.Between(100, 150),
                         .mMin = 3,
                         .mMax = 250},
                        asymmetric ? random.SomeInts(n, -20, 20) : Ints(),
                        random.SomeInts(n, -5000, 5000),
                        {},
                        Ints(n),
                        Ints(n)};
        for (std::size_t i = 0; i < n; ++i)
        {
            // This spreads the outputs over their range.
            layer.reals.push_back(static_cast<float>(random.Between(500, 1500) / (1e5 * std::sqrt(inputWidth))));
            REQUIRE_OK(
                GEMMLowpOutputStageKernel::QuantizeMultiplier(layer.reals[i], &layer.multipliers[i], &layer.shifts[i]));
        }
        zeroPoint = layer.info.mOutputZeroPoint;
        inputWidth = n;
        mLayers.push_back(layer);
    }
}

TensorInfo Perceptron::OutputInfo(TensorShape input, const PaddingSize& padding) const
{
    const StageType last = mLayers.back().info.mType;
    input[0] = mLayers.back().bias.size();
    return {input,
            last == StageType::NONE         ? DataType::S32
            : last == StageType::DEQUANTIZE ? DataType::F32
                                            : DataType::QASYMM8,
            {},
            padding};
}

KernelGroup Perceptron::Declare(const TensorShape& input, bool merge, const PaddingSize& outputPadding) const
{
    KernelGraph graph;
    REQUIRE_OK(graph.OpenKernelGroup("Perceptron"));
    std::vector<CArg> cArgs{TCArg(DataType::QASYMM8, "In"), TCArg(OutputInfo(input).mType, "Out")};
    std::vector<KernelCall> calls;
    std::map<std::string, Tensor> constants;

    Tensor activations = MakeTensor({input, DataType::QASYMM8});
    std::string from = "In";
    for (const Constants& layer : mLayers)
    {
        const std::string id = std::to_string(&layer - mLayers.data());
        const auto call = [&](const std::string& name, Operation& operation,
                              const std::vector<std::string>& arguments) {
            REQUIRE_OK(graph.UserKernel(name + id, operation));
            calls.push_back(UserKernelCall(name + id, LOC_GROUP, {}));
            std::ranges::transform(arguments, std::back_inserter(calls.back().mBindings), C_Arg);
        };
        const auto local = [&](const std::string& name, const Tensor& tensor) {
            return cArgs.emplace_back(TCLocal(tensor.GetInfo().mType, name + id)).mName;
        };
        std::vector<std::string> bound;
        const auto constant = [&](const std::string& name, Tensor tensor) {
            bound.push_back(cArgs.emplace_back(TCArg(tensor.GetInfo().mType, name + id)).mName);
            return &constants.emplace(name + id, std::move(tensor)).first->second;
        };
        const std::size_t n = layer.bias.size();
        const std::size_t k = layer.weights.shape[1];
        const GEMMReshapeInfo sizes(input[1], n, k);
        const TensorInfo perColumn{{n}, DataType::S32};

        Tensor lhs = MakeTensor();
        GEMMReshapeLHSMatrixKernel reshape;
        REQUIRE_OK(reshape.Configure(&activations, &lhs, mBlocks.lhs));
        call("Reshape", reshape, {from, local("Lhs", lhs)});

        Tensor product = MakeTensor();
        GEMMLowpMatrixMultiplyReshapedKernel multiply;
        REQUIRE_OK(multiply.Configure(&lhs, constant("Weights", Reshape(layer.weights.Upload(), mBlocks.rhs)), &product,
                                      mBlocks.lhs, mBlocks.rhs, sizes));
        call("Multiply", multiply, {"Lhs" + id, "Weights" + id, local("Product", product)});

        bound = {"Product" + id};
        GEMMLowpOutputStageInputs<Tensor> inputs;
        inputs.mColumnSums = constant(
            "ColumnSums", MakeTensor(perColumn, Product({{k}, DataType::QASYMM8, Bytes(k, 1)}, layer.weights)));
        Tensor rowSums = MakeTensor();
        if (!layer.zeroPoints.empty())
        {
            GEMMLowpReductionKernel sum;
            REQUIRE_OK(sum.Configure(&lhs, &rowSums, mBlocks.lhs, sizes));
            bound.push_back(local("RowSums", rowSums));
            call("Sum", sum, {"Lhs" + id, bound.back()});
            inputs.mRowSums = &rowSums;
        }
        inputs.mBias = constant("Bias", MakeTensor(perColumn, layer.bias));
        if (!layer.zeroPoints.empty())
            inputs.mRhsZeroPoints = constant("ZeroPoints", MakeTensor(perColumn, layer.zeroPoints));
        if (layer.info.mType == StageType::QUANTIZE_DOWN_FIXEDPOINT)
        {
            inputs.mMultipliers = constant("Multipliers", MakeTensor(perColumn, layer.multipliers));
            inputs.mShifts = constant("Shifts", MakeTensor(perColumn, layer.shifts));
        }
        else if (layer.info.mType != StageType::NONE)
            inputs.mMultipliers = constant("Multipliers", MakeTensor({{n}, DataType::F32}, layer.reals));

        const bool last = &layer == &mLayers.back();
        activations = MakeTensor(last ? OutputInfo(input, outputPadding) : TensorInfo());
        GEMMLowpOutputStageKernel stage;
        REQUIRE_OK(stage.Configure(&product, inputs, &activations, sizes, layer.info));
        from = bound.emplace_back(last ? "Out" : local("Activations", activations));
        call("Stage", stage, bound);
    }

    REQUIRE_OK(merge ? graph.CloseKernelGroup() : graph.CloseKernelGroupNoMerge());
    KernelGroup group;
    REQUIRE_OK(graph.UserKernelGroup("Perceptron", cArgs, calls, &group));
    for (const auto& [name, tensor] : constants)
        REQUIRE_OK(group.SetArgument(name, tensor));
    return group;
}

Bytes Perceptron::Expected(Matrix input) const
{
    for (const Constants& layer : mLayers)
    {
        const Ints sums = Product(input, layer.weights, layer.info.mLhsZeroPoint, layer.zeroPoints);
        input.shape[0] = layer.bias.size();
        input.bytes.clear();
        for (std::size_t i = 0; i < sums.size(); ++i)
        {
            const std::size_t column = i % layer.bias.size();
            const std::int32_t sum = sums[i] + layer.bias[column];
            if (layer.info.mType == StageType::QUANTIZE_DOWN_FIXEDPOINT)
                input.bytes.push_back(
                    Saturate(FixedPoint(sum, layer.multipliers[column], layer.shifts[column]), layer.info));
            else if (layer.info.mType == StageType::QUANTIZE_DOWN_FLOAT)
                input.bytes.push_back(Saturate(RoundFloat(sum, layer.reals[column]), layer.info));
            else
            {
                const std::int32_t bits =
                    layer.info.mType == StageType::NONE
                        ? sum
                        : std::bit_cast<std::int32_t>(static_cast<float>(sum) * layer.reals[column]);
                std::ranges::copy(std::bit_cast<std::array<std::uint8_t, 4>>(bits), std::back_inserter(input.bytes));
            }
        }
    }
    return input.bytes;
}

}
