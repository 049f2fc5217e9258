#include "OpenNet/Model/Operators/Operators.h"

#include <algorithm>
#include <numeric>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Reshapes a value to a shape that includes the batch. Packets stay separate if the batch size divides the first axis.
Value WithFullShape(const Builder& builder, const Value& value, Shape shape)
{
    if (!value.constant && builder.Batch() > 1)
    {
        if (shape.empty() || shape[0] % builder.Batch() != 0)
            throw CrossesPackets();
        shape[0] /= builder.Batch();
    }
    return Reshaped(value, std::move(shape));
}

/// Unlike Count, this accepts the large sizes that result from Builder::OpenBatch.
std::int64_t Product(const Shape& shape)
{
    std::int64_t product = 1;
    for (const std::int64_t size : shape)
        if (size < 0 || __builtin_mul_overflow(product, size, &product))
            throw Damaged("the shape {} is out of range", ToString(shape));
    return product;
}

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
    if (!table.constant || !indices.table)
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

Value Concat(NodeContext& context, const std::vector<Value>& values)
{
    const Value& first = values.front();
    const std::size_t axis = ToAxis(context.Integer("axis"), first.Rank());
    Shape shape = first.shape;
    shape[axis] = 0;
    std::vector<Value> filled;
    for (const Value& value : values)
    {
        if ((value.constant == nullptr) != (first.constant == nullptr))
            throw Unsupported("it joins a constant to what depends on the packet. Fold the constant into the bias of "
                              "the next layer.");
        if (value.type != first.type || value.Rank() != first.Rank() ||
            Axes(value.shape, 0, axis) != Axes(shape, 0, axis) || Axes(value.shape, axis + 1) != Axes(shape, axis + 1))
            throw Damaged("{} {} and {} {} cannot be joined along axis {}", ToString(first.type), ToString(first.shape),
                          ToString(value.type), ToString(value.shape), axis);
        shape[axis] += value.shape[axis];
        if (value.Size() != 0)
            filled.push_back(value);
    }

    context.builder.RequireWithinPacket(first, axis);
    if (first.constant)
        return ConcatConstants(context.builder, values, axis, shape);
    return filled.empty() ? Reshaped(first, shape) : context.builder.Concatenate(filled, axis);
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
    const Shape shape = context.builder.FullShape(context[0]);
    const std::int64_t given = context.Integer("axis", 1);
    const std::size_t axis = given == std::ssize(shape) ? shape.size() : ToAxis(given, shape.size());
    return WithFullShape(context.builder, context[0], {Product(Axes(shape, 0, axis)), Product(Axes(shape, axis))});
}

Value Gather(NodeContext& context)
{
    const Value& data = context[0];
    const Value& indices = context[1];
    const std::size_t axis = ToAxis(context.Integer("axis", 0), data.Rank());
    if (indices.type != Type::Int32 && indices.type != Type::Int64)
        throw Damaged("its indices are {}", ToString(indices.type));
    if (!indices.constant)
    {
        if (axis != 0)
            throw Unsupported("it looks the packet up along axis {}. Transpose the table, and use axis 0.", axis);
        return Embed(context.builder, data, indices);
    }

    context.builder.RequireWithinPacket(data, axis);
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
    return Selected(data, shape, std::move(elements));
}

Value Reshape(NodeContext& context)
{
    const Shape old = context.builder.FullShape(context[0]);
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
    return WithFullShape(context.builder, context[0], shape);
}

Value ShapeOf(NodeContext& context)
{
    const Shape shape = context.builder.FullShape(context[0]);
    const auto bound = [&](const char* name, std::int64_t otherwise) {
        const std::int64_t axis = context.Integer(name, otherwise);
        return std::max<std::int64_t>(axis < 0 ? axis + std::ssize(shape) : axis, 0);
    };
    const Shape sizes = Axes(shape, bound("start", 0), bound("end", std::ssize(shape)));
    return IntegerConstant({std::ssize(sizes)}, sizes);
}

Value Slice(NodeContext& context)
{
    const Value& value = context[0];
    const Shape starts = context.Constant(1).Integers();
    const Shape ends = context.Constant(2).Integers();
    Shape axes(starts.size());
    std::iota(axes.begin(), axes.end(), 0);
    if (context.Has(3))
        axes = context.Constant(3).Integers();
    const Shape steps = context.Has(4) ? context.Constant(4).Integers() : Shape(starts.size(), 1);
    if (ends.size() != starts.size() || axes.size() != starts.size() || steps.size() != starts.size() ||
        std::find(steps.begin(), steps.end(), 0) != steps.end())
        throw Damaged("its starts, ends, axes and steps differ in number, or a step is 0");
    ToAxisSet(axes, value.Rank());

    const Shape full = context.builder.FullShape(value);
    Shape shape = value.shape;
    Shape strides = StridesOf(shape);
    std::int64_t offset = 0;
    for (std::size_t i = 0; i < axes.size(); ++i)
    {
        const std::size_t axis = ToAxis(axes[i], value.Rank());
        const std::int64_t length = full[axis];
        if (length == 0)
            continue;
        const std::int64_t step = std::clamp(steps[i], -length, length);
        const auto bound = [&](std::int64_t at, std::int64_t least) {
            return std::clamp(at < 0 ? at + length : at, least, step > 0 ? length : length - 1);
        };
        const std::int64_t start = bound(starts[i], 0);
        const std::int64_t distance = bound(ends[i], step > 0 ? 0 : -1) - start;
        if (start == 0 && distance == length && step == 1)
            continue;

        context.builder.RequireWithinPacket(value, axis);
        shape[axis] = std::max<std::int64_t>((distance + step + (step > 0 ? -1 : 1)) / step, 0);
        offset += start * strides[axis];
        strides[axis] *= step;
    }
    return Selected(value, shape, StridedIndex(shape, strides, offset));
}

Value Squeeze(NodeContext& context)
{
    const Shape old = context.builder.FullShape(context[0]);
    const Shape axes = context.List("axes", 1).value_or(Shape());
    const std::vector<bool> chosen = ToAxisSet(axes, old.size());
    Shape shape;
    for (std::size_t axis = 0; axis < old.size(); ++axis)
    {
        if (chosen[axis])
            context.builder.RequireWithinPacket(context[0], axis);
        if (chosen[axis] && old[axis] != 1)
            throw Damaged("axis {} of {} cannot be squeezed", axis, ToString(context[0].shape));
        if (axes.empty() ? old[axis] != 1 : !chosen[axis])
            shape.push_back(old[axis]);
    }
    return WithFullShape(context.builder, context[0], shape);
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
    if (!order.empty() && order[0] != 0)
        context.builder.RequireWithinPacket(value, 0);
    return Transposed(value, order);
}

Value Unsqueeze(NodeContext& context)
{
    const Shape old = context.builder.FullShape(context[0]);
    const std::optional<Shape> axes = context.List("axes", 1);
    if (!axes)
        throw Damaged("it has no axes");
    Shape shape;
    auto next = old.begin();
    for (const bool added : ToAxisSet(*axes, old.size() + axes->size()))
        shape.push_back(added ? 1 : *next++);
    return WithFullShape(context.builder, context[0], shape);
}

}
