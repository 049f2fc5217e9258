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

Value GeneralProduct(NodeContext& context, const Value& given, const Value& weights, std::optional<Value> bias)
{
    Builder& builder = context.builder;
    Value input = PrepareInput(builder, given, weights);
    if (input.Rank() != 2 || weights.Rank() != 2)
        throw Mismatch(input, weights);
    const bool turned = context.Flag("transA");
    RequireWithinPacket(input, turned ? 0 : 1);
    const std::optional<BatchAxis> batch = input.batch ? std::optional(BatchAxis{0, input.batch->outer}) : std::nullopt;
    input = WithBatch(turned ? Transposed(input, {1, 0}) : input, batch);
    const bool transposed = context.Flag("transB");
    const std::int64_t depth = weights.shape[transposed ? 1 : 0];
    const std::int64_t columns = weights.shape[transposed ? 0 : 1];
    if (weights.batch)
        throw CrossesPackets();
    if (input.shape[1] != depth)
        throw Mismatch(input, weights);
    if (bias && bias->constant)
        std::ignore = builder.batching.Pair(input, *bias);
    const bool addsBiasLater = bias && (!bias->constant || (bias->Rank() == 2 && bias->shape[0] != 1));

    const float alpha = context.Find<float>("alpha").value_or(1);
    if (!std::isfinite(alpha))
        throw Damaged("its alpha is {}", alpha);
    const Value product =
        WithBatch(AddLayer(builder, {.input = Reshaped(input, {input.shape[0], 1, depth}),
                                     .weights = weights,
                                     .weightStrides = {0, transposed ? 1 : columns, transposed ? depth : 1},
                                     .columns = columns,
                                     .bias = addsBiasLater ? std::nullopt : bias,
                                     .alpha = alpha}),
                  batch);
    return addsBiasLater ? Binary(builder, Elementwise::Add, product, *bias) : product;
}

Value Convolution(NodeContext& context, const Value& given, const Value& weights, std::optional<Value> bias)
{
    const Value input = PrepareInput(context.builder, given, weights);
    const std::int64_t groups = context.Integer("group", 1);
    const Shape kernel = Axes(weights.shape, 2);
    if (weights.Rank() < 3 || input.Rank() != weights.Rank() || groups < 1 || weights.shape[0] % groups != 0 ||
        input.shape[1] != weights.shape[1] * groups || context.Find<Shape>("kernel_shape").value_or(kernel) != kernel)
        throw Mismatch(input, weights);
    if (weights.batch)
        throw CrossesPackets();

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

// Each matrix of the weights becomes a group.
Value MatrixProduct(Builder& builder, const Value& given, const Value& matrices, Type type)
{
    if (given.Rank() == 0 || matrices.Rank() == 0)
        throw Mismatch(given, matrices);
    RequireWithinPacket(given, given.Rank() - 1);
    RequireWithinPacket(matrices, matrices.Rank() - std::min<std::size_t>(matrices.Rank(), 2));
    Value input = given.Rank() == 1 ? Reshaped(given, {1, given.Size()}) : given;
    Value weights = matrices.Rank() == 1 ? Reshaped(matrices, {matrices.Size(), 1}) : matrices;
    std::optional<BatchAxis> batch = builder.batching.Pair(input, weights, 2);
    input = PrepareInput(builder, input, weights);

    const Shape left = input.shape;
    const Shape right = weights.shape;
    const std::int64_t rows = left[left.size() - 2];
    const std::int64_t depth = left.back();
    const std::int64_t columns = right.back();
    if (right[right.size() - 2] != depth)
        throw Mismatch(given, matrices);

    const Shape stack = Broadcast(Axes(left, 0, left.size() - 2), Axes(right, 0, right.size() - 2));
    const std::int64_t groups = weights.Size() == depth * columns ? 1 : Count(stack);
    RequireAtMost(Count(Joined(stack, {rows, depth})), MaxRowBytes, "bytes for each packet");
    const Value stacked = Expanded(input, Joined(stack, {rows, depth}));
    const std::int64_t groupRows = stacked.Size() / depth / groups;
    const Value result =
        AddLayer(builder, {.input = Transposed(Reshaped(stacked, {groups, groupRows, depth}), {1, 0, 2}),
                           .weights = groups == 1 ? weights : Expanded(weights, Joined(stack, {depth, columns})),
                           .weightStrides = {depth * columns, columns, 1},
                           .columns = columns,
                           .type = type});

    Shape shape = stack;
    if (given.Rank() > 1)
        shape.push_back(rows);
    else if (batch && batch->axis > stack.size())
        --batch->axis;
    if (matrices.Rank() > 1)
        shape.push_back(columns);
    return WithBatch(Reshaped(Transposed(Reshaped(result, {groupRows, groups, columns}), {1, 0, 2}), shape), batch);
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
    std::optional<Value> bias = context.Has(2) ? std::optional(context[2]) : std::nullopt;
    if (bias)
        RequireType(*bias, Type::Float);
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
