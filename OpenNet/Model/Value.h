#pragma once

#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Plan.h"

#include <array>

namespace OpenNet::Internal::Neural
{

/// The number that each of the 256 bytes stands for.
using Table = std::array<double, 256>;

/// The scales and zero points of a quantized constant. Channels cycle along the array, each covering `run` elements.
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

/// Where the packets of a batch lie in a tensor. Along `axis`, they follow each other in each of `outer` parts. So
/// [time * batch, features] has the axis 0, and as many parts as time steps.
struct BatchAxis
{
    std::size_t axis = 0;
    std::int64_t outer = 1;

    bool operator==(const BatchAxis&) const = default;
};

/// A tensor of the graph, as a view of a constant array or of a step's result.
///
/// Operators that only move elements change the index, and those that work on one byte at a time change the table.
/// Neither costs a step: whichever step reads the view applies both.
struct Value
{
    Type type = Type::Float;
    /// This is the shape for one packet: the batch axis is divided by the batch size.
    Shape shape = {};
    /// What depends on the packet has one, unless the batch size is 1. So has a constant that is expanded to the batch.
    std::optional<BatchAxis> batch = {};
    /// The index is null if the view covers all the elements in order.
    std::shared_ptr<const Index> index = {};

    std::shared_ptr<const Array> constant = {};
    std::shared_ptr<const Scaling> scaling = {};

    StepId step = 0;
    /// The table is set whenever the step's result is stored as bytes, which includes every value of an 8-bit type.
    std::shared_ptr<const Table> table = {};
    /// The scale with which the table was last dequantised. After later operators, its entries may not be multiples of
    /// it.
    float scale = 1;
    bool probabilities = false;

    [[nodiscard]] std::size_t Rank() const { return shape.size(); }
    [[nodiscard]] std::int64_t Size() const { return Count(shape); }
    [[nodiscard]] std::int32_t Position(std::int64_t element) const
    {
        return index ? (*index)[element] : static_cast<std::int32_t>(element);
    }
    [[nodiscard]] Index Positions() const { return index ? *index : Sequence(Size()); }

    /// These two read the elements of a constant.
    [[nodiscard]] double Number(std::int64_t element) const;
    [[nodiscard]] std::vector<std::int64_t> Integers() const;
};

Value MakeConstant(Shape shape, Array array);
Value FloatConstant(Shape shape, const std::vector<float>& numbers);
Value IntegerConstant(Shape shape, const std::vector<std::int64_t>& integers);

/// Returns the table that maps each stored byte to its value in an 8-bit type.
std::shared_ptr<const Table> PlainTable(Type type);

Value WithBatch(Value value, const std::optional<BatchAxis>& batch);

// These functions make views, which have no batch axis. It is for the operator to say where that has gone.

Value Reshaped(Value value, Shape shape);
/// Element i of the view is `elements[i]` of the value, or Padding.
Value Selected(Value value, Shape shape, Index elements);
Value Transposed(const Value& value, const std::vector<std::size_t>& order);
Value Expanded(const Value& value, const Shape& shape);
/// Adds Padding to the last axis, up to that length.
Value PaddedRows(const Value& value, std::int64_t length);
/// Elements `first` to `first + count` along one axis.
Value Narrowed(const Value& value, std::size_t axis, std::int64_t first, std::int64_t count);

}
