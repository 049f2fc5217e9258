#include "OpenNet/Model/Operators/Operators.h"

#include <algorithm>
#include <numeric>

namespace OpenNet::Internal::Neural
{

namespace
{

Value ConcatConstants(Builder& builder, const std::vector<Value>& values, std::size_t axis, const Shape& shape)
{
    builder.CountElements(Count(shape) * static_cast<std::int64_t>(SizeOf(values[0].type)));
    Array array{values[0].type};
    const std::int64_t blocks = Count(shape) == 0 ? 0 : Count(Axes(shape, 0, axis));
    for (std::int64_t block = 0; block < blocks; ++block)
        for (const Value& value : values)
        {
            const std::int64_t length = value.Size() / blocks;
            for (std::int64_t element = block * length; element < (block + 1) * length; ++element)
                if (array.type == Type::Float)
                    array.AppendNumber(value.Number(element));
                else
                    array.AppendInteger(value.constant->Integer(value.Position(element)));
        }
    return MakeConstant(shape, std::move(array));
}

std::int64_t ToEntry(double index, std::int64_t length)
{
    if (index < static_cast<double>(-length) || index >= static_cast<double>(length))
        throw Error(STATUS_INVALID_MODEL,
                    "its index can be {}, but there are {} entries. An embedding of bytes needs 256 of them.", index,
                    length);
    return static_cast<std::int64_t>(index) + (index < 0 ? length : 0);
}

/// Lowers an embedding: each byte selects a row of a constant table. A table with a single scale stays in bytes.
Value Embed(Builder& builder, const Value& table, const Value& indices)
{
    if (!table.constant || table.batch || !indices.table)
        throw Unsupported("its indices depend on the packet, so it must look up bytes in a constant table. Give the "
                          "embedding the input's bytes.");
    const bool bytes = IsByte(table.constant->type) && (!table.scaling || table.scaling->scales.size() == 1);
    const std::int64_t width = Count(Axes(table.shape, 1));
    const Shape shape = Joined(indices.shape, Axes(table.shape, 1));
    builder.CountElements(1024 * width);

    const Type type = bytes ? table.constant->type : Type::Float;
    Array rows{bytes ? Type::Uint8 : Type::Float};
    for (const double index : *indices.table)
    {
        const std::int64_t first = ToEntry(index, table.shape[0]) * width;
        for (std::int64_t element = first; element < first + width; ++element)
            rows.AppendNumber(bytes ? table.constant->Number(table.Position(element)) - Lowest(type)
                                    : table.Number(element));
    }

    Value result =
        Reshaped(builder.Add(Move{{{indices.step, indices.Positions(), std::move(rows)}}}, type, Count(shape)), shape);
    if (bytes && table.scaling)
    {
        Array zeroPoint{type};
        zeroPoint.AppendInteger(table.scaling->zeroPoints[0]);
        const Value zero = MakeConstant({}, zeroPoint);
        return Dequantize(builder, result, FloatConstant({}, table.scaling->scales), &zero, {});
    }
    result.type = table.type;
    return result;
}

}

Value Join(Builder& builder, std::vector<Value> values, std::size_t axis)
{
    const auto batched = std::ranges::find_if(values, [](const Value& value) { return value.batch.has_value(); });
    const Value first = batched != values.end() ? *batched : values.front();
    RequireWithinPacket(first, axis);
    Shape shape = first.shape;
    shape[axis] = 0;
    for (Value& value : values)
    {
        if (first.batch && !value.batch && value.Rank() == first.Rank() && value.Size() != 0)
        {
            Shape own = value.shape;
            own[first.batch->axis] = first.shape[first.batch->axis];
            value = Expanded(builder.batching.OneRow(value, first.batch->axis, first), own);
        }
        if (value.batch && value.batch != first.batch)
            throw CrossesPackets();
        if (value.type != first.type || value.Rank() != first.Rank() ||
            Axes(value.shape, 0, axis) != Axes(shape, 0, axis) || Axes(value.shape, axis + 1) != Axes(shape, axis + 1))
            throw Damaged("{} {} and {} {} cannot be joined along axis {}", ToString(first.type), ToString(first.shape),
                          ToString(value.type), ToString(value.shape), axis);
        shape[axis] += value.shape[axis];
    }

    if (std::ranges::all_of(values, [](const Value& value) { return value.constant != nullptr; }))
        return WithBatch(ConcatConstants(builder, values, axis, shape), first.batch);
    std::erase_if(values, [](const Value& value) { return value.Size() == 0; });
    return WithBatch(values.empty() ? Reshaped(first, shape) : builder.Concatenate(values, axis), first.batch);
}

Value Concat(NodeContext& context, const std::vector<Value>& values)
{
    return Join(context.builder, values, ToAxis(context.Integer("axis"), values.front().Rank()));
}

Value ConstantOfShape(NodeContext& context)
{
    Value fill = FloatConstant({}, {0});
    if (const auto tensor = context.Find<Constant>("value"))
        fill = Reshaped({.type = tensor->array->type, .shape = tensor->shape, .constant = tensor->array}, {});
    return context.builder.batching.Expand(fill, context.Constant(0).Integers());
}

Value ConstantOf(NodeContext& context)
{
    if (const auto tensor = context.Find<Constant>("value"))
        return {.type = tensor->array->type, .shape = tensor->shape, .constant = tensor->array};
    if (const auto number = context.Find<float>("value_float"))
        return FloatConstant({}, {*number});
    if (const auto numbers = context.Find<std::vector<float>>("value_floats"))
        return FloatConstant({std::ssize(*numbers)}, *numbers);
    if (const auto integer = context.Find<std::int64_t>("value_int"))
        return IntegerConstant({}, {*integer});
    if (const auto integers = context.Find<Shape>("value_ints"))
        return IntegerConstant({std::ssize(*integers)}, *integers);
    context.RefuseUnreadAttributes();
    throw Damaged("it has no value");
}

Value Flatten(NodeContext& context)
{
    const Shape shape = context.builder.batching.FullShape(context[0]);
    const std::int64_t given = context.Integer("axis", 1);
    const std::size_t axis = given == std::ssize(shape) ? shape.size() : ToAxis(given, shape.size());
    return context.builder.batching.Reshape(context[0], {Product(Axes(shape, 0, axis)), Product(Axes(shape, axis))});
}

Value Take(Builder& builder, const Value& data, const Value& indices, std::size_t axis)
{
    if (indices.type != Type::Int32 && indices.type != Type::Int64)
        throw Damaged("its indices are {}", ToString(indices.type));
    if (!indices.constant || indices.batch)
    {
        if (axis != 0)
            throw Unsupported("it looks the packet up along axis {}. Transpose the table, and use axis 0.", axis);
        return WithBatch(Embed(builder, data, indices), indices.batch);
    }

    RequireWithinPacket(data, axis);
    std::optional<BatchAxis> batch = data.batch;
    if (batch && batch->axis > axis)
        batch->axis = batch->axis + indices.Rank() - 1;
    const Shape shape = Joined(Joined(Axes(data.shape, 0, axis), indices.shape), Axes(data.shape, axis + 1));
    const std::int64_t length = data.shape[axis];
    const std::int64_t width = Count(Axes(data.shape, axis + 1));
    const std::int64_t count = indices.Size();
    Index elements(Count(shape));
    for (std::int64_t i = 0; i < std::ssize(elements); ++i)
    {
        const std::int64_t entry = ToEntry(indices.Number(i / width % count), length);
        elements[i] = static_cast<std::int32_t>((i / width / count * length + entry) * width + i % width);
    }
    return WithBatch(Selected(data, shape, std::move(elements)), batch);
}

Value Gather(NodeContext& context)
{
    return Take(context.builder, context[0], context[1], ToAxis(context.Integer("axis", 0), context[0].Rank()));
}

Value Reshape(NodeContext& context)
{
    const Shape old = context.builder.batching.FullShape(context[0]);
    Shape shape = context.Constant(1).Integers();
    RequireAtMost(std::ssize(shape), MaxRank, "axes");
    if (!context.Flag("allowzero"))
        for (std::size_t axis = 0; axis < std::min(shape.size(), old.size()); ++axis)
            if (shape[axis] == 0)
                shape[axis] = old[axis];
    if (const auto open = std::find(shape.begin(), shape.end(), -1); open != shape.end())
    {
        *open = 1;
        *open = Product(old) / std::max<std::int64_t>(Product(shape), 1);
    }
    return context.builder.batching.Reshape(context[0], shape);
}

Value ShapeOf(NodeContext& context)
{
    const Shape shape = context.builder.batching.FullShape(context[0]);
    const auto bound = [&](const char* name, std::int64_t otherwise) {
        const std::int64_t axis = context.Integer(name, otherwise);
        return std::max<std::int64_t>(axis < 0 ? axis + std::ssize(shape) : axis, 0);
    };
    const Shape sizes = Axes(shape, bound("start", 0), bound("end", std::ssize(shape)));
    return IntegerConstant({std::ssize(sizes)}, sizes);
}

Value Squeeze(NodeContext& context)
{
    const Shape old = context.builder.batching.FullShape(context[0]);
    const Shape axes = context.List("axes", 1).value_or(Shape());
    const std::vector<bool> chosen = ToAxisSet(axes, old.size());
    Shape shape;
    for (std::size_t axis = 0; axis < old.size(); ++axis)
    {
        if (chosen[axis])
            RequireWithinPacket(context[0], axis);
        if (chosen[axis] && old[axis] != 1)
            throw Damaged("axis {} of {} cannot be squeezed", axis, ToString(context[0].shape));
        if (axes.empty() ? old[axis] != 1 : !chosen[axis])
            shape.push_back(old[axis]);
    }
    return context.builder.batching.Reshape(context[0], shape);
}

Value Transpose(NodeContext& context)
{
    const Value& value = context[0];
    Shape reversed(value.Rank());
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    const Shape axes = context.Find<Shape>("perm").value_or(reversed);
    if (ToAxisSet(axes, value.Rank()) != std::vector<bool>(value.Rank(), true))
        throw Damaged("its perm leaves out an axis");

    std::vector<std::size_t> order;
    for (const std::int64_t axis : axes)
        order.push_back(ToAxis(axis, value.Rank()));
    std::optional<BatchAxis> batch = value.batch;
    if (batch)
        batch->axis = std::ranges::find(order, batch->axis) - order.begin();
    return WithBatch(Transposed(value, order), batch);
}

Value Unsqueeze(NodeContext& context)
{
    const Shape old = context.builder.batching.FullShape(context[0]);
    const std::optional<Shape> axes = context.List("axes", 1);
    if (!axes)
        throw Damaged("it has no axes");
    Shape shape;
    auto next = old.begin();
    for (const bool added : ToAxisSet(*axes, old.size() + axes->size()))
        shape.push_back(added ? 1 : *next++);
    return context.builder.batching.Reshape(context[0], shape);
}

}
