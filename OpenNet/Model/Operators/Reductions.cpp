#include "OpenNet/Model/Operators/Operators.h"
#include "OpenNet/Model/Operators/Windows.h"

#include <algorithm>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Returns whether the value is stored as bytes whose order matches that of the numbers that they stand for.
bool HasSortedTable(const Value& value)
{
    return value.table && std::is_sorted(value.table->begin(), value.table->end());
}

/// Replaces Padding with another element of the same window, which does not change the maximum.
Value WithoutPadding(Value windows)
{
    Index index = windows.Positions();
    const std::int64_t window = windows.shape[1];
    for (auto first = index.begin(); first != index.end(); first += window)
    {
        const std::int32_t any = *std::max_element(first, first + window);
        if (any == Padding)
            throw Damaged("one of its windows holds nothing but padding");
        std::replace(first, first + window, Padding, any);
    }
    windows.index = std::make_shared<Index>(std::move(index));
    return windows;
}

/// Reduces each row of a matrix. Only the mean takes `divisors`.
Value ReduceRows(Builder& builder, Reduction operation, Value rows, std::vector<float> divisors = {})
{
    if (rows.constant || rows.Size() == 0)
        throw Unsupported("it works on a constant or an empty tensor. Export the network with constants folded.");
    const std::int64_t count = rows.shape[0];
    const std::int64_t window = rows.shape[1];
    builder.CountElements(rows.Size());

    if (operation == Reduction::Max)
    {
        rows = WithoutPadding(rows);
        if (IsByte(rows.type) && !HasSortedTable(rows))
            rows = builder.Store(rows, rows.type);
        if (HasSortedTable(rows))
        {
            const MaxBytes work{rows.step, window, Transposed(rows, {1, 0}).Positions()};
            rows.step = builder.Add(work, Type::Uint8, count).step;
            rows.shape = {count};
            rows.index = nullptr;
            return rows;
        }
    }

    const bool position = operation == Reduction::FirstMax || operation == Reduction::LastMax;
    if (!position)
        RequireType(rows, Type::Float);
    if (operation == Reduction::Mean && divisors.empty())
        divisors.assign(count, static_cast<float>(window));
    Value result = builder.Add(Reduce{operation, OperandOf(rows), window, std::move(divisors)}, Type::Float,
                               operation == Reduction::Softmax ? rows.Size() : count);
    result.type = position ? Type::Int64 : Type::Float;
    result.probabilities =
        operation == Reduction::Softmax || (rows.probabilities && !position && operation != Reduction::Sum);
    return result;
}

/// Views the value as a matrix, each row of which runs over the chosen axes.
Value ToRows(const Value& value, const std::vector<bool>& chosen)
{
    std::vector<std::size_t> order;
    Shape matrix{1, 1};
    for (const bool inRow : {false, true})
        for (std::size_t axis = 0; axis < value.Rank(); ++axis)
            if (chosen[axis] == inRow)
            {
                if (inRow)
                    RequireWithinPacket(value, axis);
                order.push_back(axis);
                matrix[inRow ? 1 : 0] *= value.shape[axis];
            }
    return Reshaped(Transposed(value, order), matrix);
}

Windows PoolWindows(NodeContext& context, const Value& value)
{
    return Slide(context, value, context.Find<Shape>("kernel_shape").value_or(Shape()), context.Flag("ceil_mode"));
}

Value Pool(Builder& builder, Reduction operation, const Windows& windows, std::vector<float> divisors = {})
{
    const Shape& shape = windows.view.shape;
    const Value rows = Reshaped(windows.view, {shape[0] * shape[1], shape[2]});
    return ChannelsBeforePlaces(ReduceRows(builder, operation, rows, std::move(divisors)), windows);
}

Value Average(NodeContext& context, const Windows& windows)
{
    const std::vector<float>& counts = context.Flag("count_include_pad") ? windows.padded : windows.inside;
    std::vector<float> divisors;
    for (std::int64_t row = 0; row < windows.view.shape[0]; ++row)
        divisors.insert(divisors.end(), windows.view.shape[1], std::max(counts[row % counts.size()], 1.0F));
    return Pool(context.builder, Reduction::Mean, windows, std::move(divisors));
}

/// Before opset 13, Softmax and LogSoftmax ran over their axis and all the axes after it.
std::vector<bool> SoftmaxAxes(NodeContext& context, std::size_t rank, std::int64_t opset)
{
    const std::int64_t axis = context.Integer("axis", opset < 13 ? 1 : -1);
    return opset < 13 ? AxesFrom(ToAxis(axis, rank), rank) : ToAxisSet({axis}, rank);
}

}

Value ReduceOver(Builder& builder, Reduction operation, const Value& value, const std::vector<bool>& chosen, bool keep)
{
    Shape shape;
    std::optional<BatchAxis> batch;
    for (std::size_t axis = 0; axis < value.Rank(); ++axis)
    {
        if (value.batch && value.batch->axis == axis)
            batch = {shape.size(), value.batch->outer};
        if (keep || !chosen[axis])
            shape.push_back(chosen[axis] ? 1 : value.shape[axis]);
    }
    return WithBatch(Reshaped(ReduceRows(builder, operation, ToRows(value, chosen)), shape), batch);
}

Value MaxPool(NodeContext& context)
{
    // This attribute affects only the second output, which is not supported, so it is read and ignored.
    context.Flag("storage_order");
    return Pool(context.builder, Reduction::Max, PoolWindows(context, context[0]));
}

Value AveragePool(NodeContext& context)
{
    return Average(context, PoolWindows(context, context[0]));
}

// Means of bytes often fall exactly between two integers, so the next two operators round in the same order as ONNX
// Runtime, which defines them.
Value QLinearAveragePool(NodeContext& context)
{
    context.RequireDefault("channels_last", 0);
    const Windows windows = PoolWindows(context, Dequantized(context, 0));
    const Value mean = Average(context, windows);
    if (windows.view.Size() == context[0].Size() && Count(windows.places) == 1 && windows.inside == windows.padded)
        return QLinearGlobalAveragePool(context);

    const Quantization out = QuantizationAt(context, 3, context[0].type);
    if (out.zeroPoint == 0)
        return Quantize(context.builder, mean, out);
    const Value steps = WithScalar(context.builder, Elementwise::Div, mean, out.scale);
    return Quantize(context.builder,
                    WithScalar(context.builder, Elementwise::Add, steps, static_cast<float>(out.zeroPoint)),
                    {.type = out.type});
}

Value QLinearGlobalAveragePool(NodeContext& context)
{
    context.RequireDefault("channels_last", 0);
    Builder& builder = context.builder;
    const Value& value = context[0];
    const Quantization in = QuantizationAt(context, 1, value.type);
    const Quantization out = QuantizationAt(context, 3, value.type);

    const Value steps = Map(builder, value, Type::Float, [&](double x) { return x - in.zeroPoint; });
    const Value rows = ToRows(steps, AxesFrom(ToAxis(2, value.Rank()), value.Rank()));
    const Value sums = ReduceRows(builder, Reduction::Sum, rows);
    const float factor = in.scale / (out.scale * static_cast<float>(rows.shape[1]));
    const Value result =
        Quantize(builder, WithScalar(builder, Elementwise::Mul, sums, factor), {1, out.zeroPoint, out.type});
    return WithBatch(Reshaped(result, Joined(Axes(value.shape, 0, 2), Shape(value.Rank() - 2, 1))), value.batch);
}

Value GlobalPool(Builder& builder, Reduction operation, const Value& value)
{
    return ReduceOver(builder, operation, value, AxesFrom(ToAxis(2, value.Rank()), value.Rank()), true);
}

Value ReduceAxes(NodeContext& context, const Value& value, Reduction operation)
{
    const Shape axes = context.List("axes", 1).value_or(Shape());
    const bool keep = context.Flag("keepdims", true);
    if (context.Flag("noop_with_empty_axes") && axes.empty())
        return value;
    return ReduceOver(context.builder, operation, value,
                      axes.empty() ? AxesFrom(0, value.Rank()) : ToAxisSet(axes, value.Rank()), keep);
}

Value ArgMax(NodeContext& context)
{
    const Reduction operation = context.Flag("select_last_index") ? Reduction::LastMax : Reduction::FirstMax;
    return ReduceOver(context.builder, operation, context[0],
                      ToAxisSet({context.Integer("axis", 0)}, context[0].Rank()), context.Flag("keepdims", true));
}

Value SoftmaxOver(Builder& builder, const Value& value, const std::vector<bool>& chosen)
{
    const Value result = ReduceRows(builder, Reduction::Softmax, ToRows(value, chosen));
    return WithBatch(Selected(result, value.shape, Inverse(ToRows({.shape = value.shape}, chosen).Positions())),
                     value.batch);
}

Value Softmax(NodeContext& context, const Value& value, std::int64_t opset)
{
    return SoftmaxOver(context.builder, value, SoftmaxAxes(context, value.Rank(), opset));
}

Value LogSoftmax(NodeContext& context)
{
    Builder& builder = context.builder;
    const Value& value = context[0];
    const std::vector<bool> axes = SoftmaxAxes(context, value.Rank(), context.opset);
    const Value shifted =
        Binary(builder, Elementwise::Sub, value, ReduceOver(builder, Reduction::Max, value, axes, true));
    const Value sum = ReduceOver(builder, Reduction::Sum, Unary(builder, Elementwise::Exp, shifted), axes, true);
    return Binary(builder, Elementwise::Sub, shifted, Unary(builder, Elementwise::Log, sum));
}

}
