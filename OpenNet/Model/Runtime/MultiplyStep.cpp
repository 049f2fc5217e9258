#include "OpenNet/Model/Runtime/Assembly.h"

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

/// What the source's zero point takes from each column does not depend on the packet, so it joins the bias.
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
    if (!step.ending.quantization)
        return {step.type == Type::Float ? GEMMLowpOutputStageType::DEQUANTIZE : GEMMLowpOutputStageType::NONE};
    const Quantization& quantization = *step.ending.quantization;
    return {.mType = GEMMLowpOutputStageType::QUANTIZE_DOWN_FLOAT,
            .mOutputZeroPoint = quantization.zeroPoint,
            .mMin = quantization.Apply(step.ending.low),
            .mMax = quantization.Apply(step.ending.high)};
}

}

// The group merges the output stage, and the next multiply's reshape, into the multiply.
void AddStep(Assembly& assembly, StepId id, const Multiply& multiply)
{
    using Argument = Assembly::Argument;
    const Step& step = assembly.plan[id];
    const GEMMReshapeInfo sizes(static_cast<int>(multiply.rows * assembly.batch), static_cast<int>(multiply.columns),
                                static_cast<int>(multiply.depth));
    GEMMLHSMatrixInfo lhs;
    GEMMRHSMatrixInfo rhs;
    Succeed(GEMM_GetBestBlocks(assembly.processor, &lhs, &rhs));

    const Argument source = assembly.Result(multiply.source, multiply.rows);
    Tensor* output = assembly.NewTensor();
    GEMMReshapeLHSMatrixKernel reshape;
    Succeed(reshape.Configure(source.tensor, output, lhs));
    const Argument reshaped = assembly.Local(output);
    assembly.Call(reshape, {source, reshaped});

    std::optional<Argument> rowSums;
    if (multiply.zeroPoints != std::vector<std::int32_t>(multiply.columns))
    {
        output = assembly.NewTensor();
        GEMMLowpReductionKernel reduction;
        Succeed(reduction.Configure(reshaped.tensor, output, lhs, sizes));
        rowSums = assembly.Local(output);
        assembly.Call(reduction, {reshaped, *rowSums});
    }

    const Argument weights = assembly.Constant([&] { return ReshapeWeights(assembly.processor, multiply, rhs); });
    output = assembly.NewTensor();
    GEMMLowpMatrixMultiplyReshapedKernel product;
    Succeed(product.Configure(reshaped.tensor, weights.tensor, output, lhs, rhs, sizes));
    std::vector<Argument> arguments{assembly.Local(output)};
    assembly.Call(product, {reshaped, weights, arguments[0]});

    GEMMLowpOutputStageInputs<Tensor> inputs;
    const auto bind = [&](const Argument& argument) { return arguments.emplace_back(argument).tensor; };
    if (rowSums)
        inputs.mRowSums = bind(*rowSums);
    inputs.mBias = bind(assembly.Constant(Offsets(multiply)));
    if (rowSums)
        inputs.mRhsZeroPoints = bind(assembly.Constant(multiply.zeroPoints));
    if (step.type != Type::Int32)
    {
        std::vector<float> multipliers = multiply.scales;
        for (float& multiplier : multipliers)
            multiplier /= step.ending.quantization.value_or(Quantization()).scale;
        inputs.mMultipliers = bind(assembly.Constant(multipliers));
    }
    bind(assembly.Result(id, multiply.rows));

    GEMMLowpOutputStageKernel stage;
    Succeed(stage.Configure(arguments[0].tensor, inputs, assembly.NewTensor(), sizes, StageOf(step)));
    assembly.Call(stage, arguments);
}

}
