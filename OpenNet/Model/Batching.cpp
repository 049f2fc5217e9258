#include "OpenNet/Model/Batching.h"

#include <algorithm>

namespace OpenNet::Internal::Neural
{

void RequireWithinPacket(const Value& value, std::size_t axis)
{
    if (value.batch && value.batch->axis == axis)
        throw CrossesPackets();
}

Shape Batching::FullShape(const Value& value) const
{
    Shape shape = value.shape;
    if (value.batch)
        shape[value.batch->axis] *= mSize;
    return shape;
}

// The elements keep their order, so as many blocks as before lie ahead of the batch. It must fit within one new axis.
Value Batching::Reshape(const Value& value, Shape shape) const
{
    if (!value.batch)
        return Reshaped(value, std::move(shape));
    std::int64_t outer = Count(Axes(value.shape, 0, value.batch->axis)) * value.batch->outer;
    for (std::size_t axis = 0; axis < shape.size() && outer > 0 && shape[axis] > 0; ++axis)
    {
        if (shape[axis] % (outer * mSize) == 0)
        {
            shape[axis] /= mSize;
            return WithBatch(Reshaped(value, std::move(shape)), BatchAxis{axis, outer});
        }
        outer = outer % shape[axis] == 0 ? outer / shape[axis] : 0;
    }
    throw CrossesPackets();
}

Value Batching::Expand(const Value& value, const Shape& shape) const
{
    Shape result = Broadcast(FullShape(value), shape);
    std::optional<BatchAxis> batch = value.batch;
    if (batch)
        batch->axis += result.size() - value.Rank();
    for (std::size_t axis = 0; axis < result.size(); ++axis)
        if (HoldsOpenBatch(result[axis]) && (batch = batch.value_or(BatchAxis{axis}))->axis != axis)
            throw CrossesPackets();
    if (batch)
        result[batch->axis] /= mSize;
    return WithBatch(Expanded(value, result), batch);
}

std::optional<BatchAxis> Batching::Pair(Value& a, Value& b, std::size_t ownAxes) const
{
    if (!a.batch)
        return b.batch ? Pair(b, a, ownAxes) : std::nullopt;
    const std::size_t fromEnd = a.Rank() - a.batch->axis;
    const bool meets = fromEnd > ownAxes && fromEnd <= b.Rank();
    const std::size_t axis = b.Rank() - fromEnd;
    if (b.batch && (!meets || b.batch != BatchAxis{axis, a.batch->outer} || b.shape[axis] != a.shape[a.batch->axis]))
        throw CrossesPackets();
    if (!b.batch && meets && b.shape[axis] != 1)
        b = OneRow(b, axis, a);
    return BatchAxis{std::max(a.Rank(), b.Rank()) - fromEnd, a.batch->outer};
}

Value Batching::OneRow(const Value& constant, std::size_t axis, const Value& partner) const
{
    if (!constant.constant || constant.Size() == 0 || constant.shape[axis] != FullShape(partner)[partner.batch->axis])
        throw CrossesPackets();
    const std::int64_t stride = StridesOf(constant.shape)[axis];
    for (std::int64_t element = constant.Size(); element-- > 0;)
        if (element / stride % constant.shape[axis] != 0 &&
            constant.Number(element) != constant.Number(element - stride))
            throw CrossesPackets();
    return Narrowed(constant, axis, 0, 1);
}

void Batching::RefuseBatchSize(const Value& value) const
{
    if (value.constant && value.type == Type::Int64 &&
        std::ranges::any_of(value.Integers(), [this](std::int64_t integer) { return HoldsOpenBatch(integer); }))
        throw CrossesPackets();
}

std::int64_t Product(const Shape& shape)
{
    std::int64_t product = 1;
    for (const std::int64_t size : shape)
        if (size < 0 || __builtin_mul_overflow(product, size, &product))
            throw Damaged("the shape {} is out of range", ToString(shape));
    return product;
}

}
