#pragma once

#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Plan.h"

#include <array>

namespace OpenNet::Internal::Neural
{

/// The number that each of the 256 bytes stands for.
using Table = std::array<double, 256>;

/// Dequantises a constant. Its channels repeat along the array, each covering `run` elements.
struct Scaling
{
    std::vector<float> scales;
    std::vector<std::int32_t> zeroPoints;
    std::int64_t run = 1;

    [[nodiscard]] std::size_t Channel(std::int64_t position) const
    {
        return scales.size() == 1 ? 0 : position / run % scales.size();
    }
};

/// A tensor of the graph, as a view of a constant array or of a step's result.
///
/// Operators that only move elements change the index, and those that work on one byte at a time change the table.
/// Neither costs a step: whichever step reads the view applies both.
struct Value
{
    Type type = Type::Float;
    /// A result's shape is that for one packet: its first axis is divided by the batch size.
    Shape shape = {};
    /// Null when the view is the whole, in order.
    std::shared_ptr<const Index> index = {};

    std::shared_ptr<const Array> constant = {};
    std::shared_ptr<const Scaling> scaling = {};

    StepId step = 0;
    /// Set whenever the result is bytes, as it is for every value of an 8-bit type.
    std::shared_ptr<const Table> table = {};
    /// The scale that the table was last dequantised with. Later operators may have left that grid.
    float scale = 1;
    bool probabilities = false;

    [[nodiscard]] std::size_t Rank() const { return shape.size(); }
    [[nodiscard]] std::int64_t Size() const { return Count(shape); }
    [[nodiscard]] std::int32_t Position(std::int64_t element) const
    {
        return index ? (*index)[element] : static_cast<std::int32_t>(element);
    }
    [[nodiscard]] Index Positions() const { return index ? *index : Sequence(Size()); }

    /// Of a constant.
    [[nodiscard]] double Number(std::int64_t element) const;
    [[nodiscard]] std::vector<std::int64_t> Integers() const;
};

Value MakeConstant(Shape shape, Array array);
Value FloatConstant(Shape shape, const std::vector<float>& numbers);
Value IntegerConstant(Shape shape, const std::vector<std::int64_t>& integers);

/// What the bytes of a result stand for, when they hold an 8-bit type.
std::shared_ptr<const Table> PlainTable(Type type);

// Views. They take no notice of the batch.

Value Reshaped(Value value, Shape shape);
/// Element i of the view is `elements[i]` of the value, or Padding.
Value Selected(Value value, Shape shape, Index elements);
Value Transposed(const Value& value, const std::vector<std::size_t>& order);
Value Expanded(const Value& value, const Shape& shape);
/// Elements `first` to `first + count` along one axis.
Value Narrowed(const Value& value, std::size_t axis, std::int64_t first, std::int64_t count);

}
