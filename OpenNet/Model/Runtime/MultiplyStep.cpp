#include "OpenNet/Core/Error.h"
#include "OpenNet/Model/Runtime/GroupBuilder.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/GEMMLowpOutputStageKernel.h>
#include <OpenNet/GEMMLowpReductionKernel.h>
#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>
#include <OpenNet/GEMMReshapeRHSMatrixKernel.h>

#include <algorithm>

namespace OpenNet::Internal::Neural
{

namespace
{

Tensor ReshapeWeights(Processor* processor, const Multiply& multiply, const GEMMRHSMatrixInfo& blocks)
{
    const TensorShape shape(multiply.columns, multiply.depth);
    Tensor weights(processor, {shape, DataType::QASYMM8_SIGNED});
    Succeed(weights.Write(multiply.weights.data(), multiply.weights.size()));

    Tensor reshaped(processor);
    GEMMReshapeRHSMatrixKernel reshape;
    Succeed(reshape.Configure(&weights, &reshaped, blocks));
    Succeed(reshape.Run(reshape.GetWindow()));
    return reshaped;
}

/// The correction for the source's zero point does not depend on the packet, so it is folded into the bias.
std::vector<std::int32_t> Offsets(const Multiply& multiply)
{
    std::vector<std::int32_t> offsets = multiply.bias;
    for (std::int64_t k = 0; multiply.sourceZeroPoint != 0 && k < multiply.depth; ++k)
        for (std::int64_t column = 0; column < multiply.columns; ++column)
            offsets[column] -= multiply.sourceZeroPoint *
                               (multiply.weights[k * multiply.columns + column] - multiply.zeroPoints[column]);
    return offsets;
}

GEMMLowpOutputStageInfo StageOf(const Step& step)
{
    if (!step.epilogue.quantization)
        return {step.type == Type::Float ? GEMMLowpOutputStageType::DEQUANTIZE : GEMMLowpOutputStageType::NONE};
    const Quantization& quantization = *step.epilogue.quantization;
    return {.mType = GEMMLowpOutputStageType::QUANTIZE_DOWN_FLOAT,
            .mOutputZeroPoint = quantization.zeroPoint,
            .mMin = quantization.Apply(step.epilogue.low),
            .mMax = quantization.Apply(step.epilogue.high)};
}

}

// The group merges the output stage, and the next multiply's reshape, into the multiply.
void AddStep(GroupBuilder& builder, StepId id, const Multiply& multiply)
{
    using Argument = GroupBuilder::Argument;
    const Step& step = builder.plan[id];
    const GEMMReshapeInfo sizes(static_cast<int>(multiply.rows * builder.batch), static_cast<int>(multiply.columns),
                                static_cast<int>(multiply.depth));
    GEMMLHSMatrixInfo lhs;
    GEMMRHSMatrixInfo rhs;
    Succeed(GEMM_GetBestBlocks(builder.processor, &lhs, &rhs));

    const Argument source = builder.Result(multiply.source, multiply.rows);
    Tensor* output = builder.NewTensor();
    GEMMReshapeLHSMatrixKernel reshape;
    Succeed(reshape.Configure(source.tensor, output, lhs));
    const Argument reshaped = builder.Local(output);
    builder.AddCall(reshape, {source, reshaped});

    std::optional<Argument> rowSums;
    if (multiply.zeroPoints != std::vector<std::int32_t>(multiply.columns))
    {
        output = builder.NewTensor();
        GEMMLowpReductionKernel reduction;
        Succeed(reduction.Configure(reshaped.tensor, output, lhs, sizes));
        rowSums = builder.Local(output);
        builder.AddCall(reduction, {reshaped, *rowSums});
    }

    const Argument weights = builder.Constant([&] { return ReshapeWeights(builder.processor, multiply, rhs); });
    output = builder.NewTensor();
    GEMMLowpMatrixMultiplyReshapedKernel product;
    Succeed(product.Configure(reshaped.tensor, weights.tensor, output, lhs, rhs, sizes));
    std::vector<Argument> arguments{builder.Local(output)};
    builder.AddCall(product, {reshaped, weights, arguments[0]});

    GEMMLowpOutputStageInputs<Tensor> inputs;
    const auto bind = [&](const Argument& argument) { return arguments.emplace_back(argument).tensor; };
    if (rowSums)
        inputs.mRowSums = bind(*rowSums);
    inputs.mBias = bind(builder.Constant(Offsets(multiply)));
    if (rowSums)
        inputs.mRhsZeroPoints = bind(builder.Constant(multiply.zeroPoints));
    if (step.type != Type::Int32)
    {
        std::vector<float> multipliers = multiply.scales;
        for (float& multiplier : multipliers)
            multiplier /= step.epilogue.quantization.value_or(Quantization()).scale;
        inputs.mMultipliers = bind(builder.Constant(multipliers));
    }
    bind(builder.Result(id, multiply.rows));

    GEMMLowpOutputStageKernel stage;
    Succeed(stage.Configure(arguments[0].tensor, inputs, builder.NewTensor(), sizes, StageOf(step)));
    builder.AddCall(stage, arguments);
}

}
