#include "OpenNet/Model/Operators/Layer.h"
#include "OpenNet/Model/Operators/Operators.h"
#include "OpenNet/Model/Operators/Windows.h"

#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

Error Mismatch(const Value& input, const Value& weights)
{
    return Damaged("an input of {} does not fit weights of {}", ToString(input.shape), ToString(weights.shape));
}

/// Implements NumPy's `matmul`. Each matrix of the weights becomes a group.
Value MatrixProduct(Builder& builder, const Value& given, const Value& matrices, Type type)
{
    const Value input = PrepareInput(builder, given, matrices);
    const Value weights = matrices.Rank() > 2 ? builder.WithoutBatch(matrices, input) : matrices;
    if (input.Rank() == 0 || weights.Rank() == 0)
        throw Mismatch(input, weights);
    builder.RequireWithinPacket(input, input.Rank() - 1);
    const Shape left = input.Rank() == 1 ? Joined({1}, input.shape) : input.shape;
    const Shape right = weights.Rank() == 1 ? Joined(weights.shape, {1}) : weights.shape;
    const std::int64_t rows = left[left.size() - 2];
    const std::int64_t depth = left.back();
    const std::int64_t columns = right.back();
    if (right[right.size() - 2] != depth)
        throw Mismatch(input, weights);
    if (right.size() > left.size() || (right.size() == left.size() && right.size() > 2 && right[0] != 1))
        builder.RequireWithinPacket(input, 0);

    const Shape stack = Broadcast(Axes(left, 0, left.size() - 2), Axes(right, 0, right.size() - 2));
    const std::int64_t groups = weights.Size() == depth * columns ? 1 : Count(stack);
    RequireAtMost(Count(Joined(stack, {rows, depth})), MaxRowBytes, "bytes for each packet");
    const Value stacked = Expanded(Reshaped(input, left), Joined(stack, {rows, depth}));
    const std::int64_t groupRows = stacked.Size() / depth / groups;
    const Value result =
        AddLayer(builder, {.input = Transposed(Reshaped(stacked, {groups, groupRows, depth}), {1, 0, 2}),
                           .weights = groups == 1 ? weights : Expanded(weights, Joined(stack, {depth, columns})),
                           .weightStrides = {depth * columns, columns, 1},
                           .columns = columns,
                           .type = type});

    Shape shape = stack;
    if (input.Rank() > 1)
        shape.push_back(rows);
    if (weights.Rank() > 1)
        shape.push_back(columns);
    return Reshaped(Transposed(Reshaped(result, {groupRows, groups, columns}), {1, 0, 2}), shape);
}

Value GeneralProduct(NodeContext& context, const Value& given, const Value& weights, std::optional<Value> bias)
{
    Builder& builder = context.builder;
    Value input = PrepareInput(builder, given, weights);
    if (input.Rank() != 2 || weights.Rank() != 2)
        throw Mismatch(input, weights);
    if (context.Flag("transA"))
    {
        builder.RequireWithinPacket(input, 0);
        input = Transposed(input, {1, 0});
    }
    const bool transposed = context.Flag("transB");
    const std::int64_t depth = weights.shape[transposed ? 1 : 0];
    const std::int64_t columns = weights.shape[transposed ? 0 : 1];
    if (input.shape[1] != depth)
        throw Mismatch(input, weights);
    if (bias)
        bias = builder.WithoutBatch(*bias, input);
    if (bias && bias->Rank() == 2 && bias->shape[0] != 1)
        throw Unsupported("its bias differs from row to row. Add it with a node of its own.");

    const float alpha = context.Find<float>("alpha").value_or(1);
    if (!std::isfinite(alpha))
        throw Damaged("its alpha is {}", alpha);
    return AddLayer(builder, {.input = Reshaped(input, {input.shape[0], 1, depth}),
                              .weights = weights,
                              .weightStrides = {0, transposed ? 1 : columns, transposed ? depth : 1},
                              .columns = columns,
                              .bias = std::move(bias),
                              .alpha = alpha});
}

Value Convolution(NodeContext& context, const Value& given, const Value& weights, std::optional<Value> bias)
{
    const Value input = PrepareInput(context.builder, given, weights);
    const std::int64_t groups = context.Integer("group", 1);
    const Shape kernel = Axes(weights.shape, 2);
    if (weights.Rank() < 3 || input.Rank() != weights.Rank() || groups < 1 || weights.shape[0] % groups != 0 ||
        input.shape[1] != weights.shape[1] * groups || context.Find<Shape>("kernel_shape").value_or(kernel) != kernel)
        throw Mismatch(input, weights);

    const Windows windows = Slide(context, input, kernel, false);
    const std::int64_t depth = weights.Size() / weights.shape[0];
    const std::int64_t columns = weights.shape[0] / groups;
    const Value result =
        AddLayer(context.builder, {.input = Reshaped(windows.view, {windows.view.shape[0], groups, depth}),
                                   .weights = weights,
                                   .weightStrides = {columns * depth, 1, depth},
                                   .columns = columns,
                                   .bias = std::move(bias)});
    return ChannelsBeforePlaces(result, windows);
}

std::optional<Value> Bias(const NodeContext& context, std::size_t input, Type type)
{
    if (!context.Has(input))
        return std::nullopt;
    RequireType(context[input], type);
    return context.Constant(input);
}

}

Value MatMul(NodeContext& context)
{
    return MatrixProduct(context.builder, context[0], context[1], Type::Float);
}

Value MatMulInteger(NodeContext& context)
{
    const auto centred = [&](std::size_t input, std::optional<std::int64_t> axis) {
        const Value* zeroPoint = context.Has(input + 2) ? &context.Constant(input + 2) : nullptr;
        return Dequantize(context.builder, context[input], FloatConstant({}, {1}), zeroPoint, axis);
    };
    return MatrixProduct(context.builder, centred(0, {}), centred(1, -1), Type::Int32);
}

Value QLinearMatMul(NodeContext& context)
{
    const Value product =
        MatrixProduct(context.builder, Dequantized(context, 0), Dequantized(context, 3, -1), Type::Float);
    return Quantized(context, product, 6, context[0].type);
}

Value Gemm(NodeContext& context)
{
    std::optional<Value> bias = Bias(context, 2, Type::Float);
    if (const float beta = context.Find<float>("beta").value_or(1); bias && beta != 1)
        bias = Binary(context.builder, Elementwise::Mul, *bias, FloatConstant({}, {beta}));
    return GeneralProduct(context, context[0], context[1], bias);
}

Value QGemm(NodeContext& context)
{
    const Value product =
        GeneralProduct(context, Dequantized(context, 0), Dequantized(context, 3, context.Flag("transB") ? 0 : 1),
                       Bias(context, 6, Type::Int32));
    return context.Has(7) || context.Has(8) ? Quantized(context, product, 7, context[0].type) : product;
}

Value Conv(NodeContext& context)
{
    return Convolution(context, context[0], context[1], Bias(context, 2, Type::Float));
}

Value QLinearConv(NodeContext& context)
{
    const Value result =
        Convolution(context, Dequantized(context, 0), Dequantized(context, 3, 0), Bias(context, 8, Type::Int32));
    return Quantized(context, result, 6, context[0].type);
}

}
