#include "OpenNet/Model/Value.h"

#include "OpenNet/Model/Limits.h"

namespace OpenNet::Internal::Neural
{

double Value::Number(std::int64_t element) const
{
    const std::int32_t position = Position(element);
    if (!scaling)
        return constant->Number(position);
    const std::size_t channel = scaling->Channel(position);
    return static_cast<float>(constant->Integer(position) - scaling->zeroPoints[channel]) * scaling->scales[channel];
}

std::vector<std::int64_t> Value::Integers() const
{
    if (type == Type::Float)
        throw Damaged("it has floats where integers belong");
    std::vector<std::int64_t> integers(Size());
    for (std::int64_t element = 0; element < std::ssize(integers); ++element)
        integers[element] = constant->Integer(Position(element));
    return integers;
}

Value MakeConstant(Shape shape, Array array)
{
    const Type type = array.type;
    return {.type = type, .shape = std::move(shape), .constant = std::make_shared<Array>(std::move(array))};
}

Value FloatConstant(Shape shape, const std::vector<float>& numbers)
{
    Array array{Type::Float};
    for (const float number : numbers)
        array.AppendNumber(number);
    return MakeConstant(std::move(shape), std::move(array));
}

Value IntegerConstant(Shape shape, const std::vector<std::int64_t>& integers)
{
    Array array{Type::Int64};
    for (const std::int64_t integer : integers)
        array.AppendInteger(integer);
    return MakeConstant(std::move(shape), std::move(array));
}

std::shared_ptr<const Table> PlainTable(Type type)
{
    auto table = std::make_shared<Table>();
    for (int byte = 0; byte < 256; ++byte)
        (*table)[byte] = byte + Lowest(type);
    return table;
}

Value WithBatch(Value value, const std::optional<BatchAxis>& batch)
{
    value.batch = batch;
    return value;
}

Value Reshaped(Value value, Shape shape)
{
    if (Count(shape) != value.Size())
        throw Damaged("a tensor of shape {} cannot take the shape {}", ToString(value.shape), ToString(shape));
    value.shape = std::move(shape);
    value.batch.reset();
    return value;
}

Value Selected(Value value, Shape shape, Index elements)
{
    for (std::int32_t& element : elements)
        if (element != Padding)
            element = value.Position(element);
    value.shape = std::move(shape);
    value.batch.reset();
    value.index = std::make_shared<Index>(std::move(elements));
    return value;
}

Value Transposed(const Value& value, const std::vector<std::size_t>& order)
{
    const Shape oldStrides = StridesOf(value.shape);
    Shape shape;
    Shape strides;
    for (const std::size_t axis : order)
    {
        shape.push_back(value.shape[axis]);
        strides.push_back(oldStrides[axis]);
    }
    return Selected(value, shape, StridedIndex(shape, strides));
}

Value Expanded(const Value& value, const Shape& shape)
{
    if (Broadcast(value.shape, shape) != shape)
        throw Damaged("the shape {} does not broadcast to {}", ToString(value.shape), ToString(shape));
    if (Count(shape) == value.Size())
        return Reshaped(value, shape);

    const Shape padded = Joined(Shape(shape.size() - value.Rank(), 1), value.shape);
    Shape strides = StridesOf(padded);
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        if (padded[axis] == 1)
            strides[axis] = 0;
    return Selected(value, shape, StridedIndex(shape, strides));
}

Value PaddedRows(const Value& value, std::int64_t length)
{
    Shape shape = value.shape;
    shape.back() = length;
    Index index = StridedIndex(shape, StridesOf(value.shape));
    for (std::int64_t element = 0; element < std::ssize(index); ++element)
        if (element % length >= value.shape.back())
            index[element] = Padding;
    return Selected(value, shape, std::move(index));
}

Value Narrowed(const Value& value, std::size_t axis, std::int64_t first, std::int64_t count)
{
    if (count == value.shape[axis])
        return WithBatch(value, {});
    const Shape strides = StridesOf(value.shape);
    Shape shape = value.shape;
    shape[axis] = count;
    return Selected(value, shape, StridedIndex(shape, strides, first * strides[axis]));
}

}
