#pragma once

#include "OpenNet/Model/Builder.h"

namespace OpenNet::Internal::Neural
{

/// What matrix products and convolutions come down to: in each group, rows of bytes times constant weights.
struct Layer
{
    /// Dequantised bytes, as [rows, groups, depth]. Padding stands for 0.
    Value input;
    /// Dequantised too. The strides lead to its elements by group, by depth and by column.
    Value weights;
    std::array<std::int64_t, 3> weightStrides;
    /// In each group.
    std::int64_t columns;
    /// It broadcasts to [groups * columns]: floats, or int32 in the units of the sums.
    std::optional<Value> bias = {};
    float alpha = 1;
    /// Float, or Int32 for the sums themselves.
    Type type = Type::Float;
};

/// Adds the multiplies, and returns their results as [rows, groups * columns].
Value AddLayer(Builder& builder, Layer layer);

/// Refuses weights that are not quantized, and makes the input a view whose bytes a multiply can read as they are.
Value PrepareInput(Builder& builder, const Value& input, const Value& weights);

}
