#pragma once

#include "OpenNet/Model/Builder.h"

namespace OpenNet::Internal::Neural
{

/// The common form of matrix products and convolutions: in each group, rows are multiplied by weights.
struct Layer
{
    /// What PrepareInput gave, as [rows, groups, depth]. Padding stands for 0.
    Value input;
    /// `weightStrides` holds their strides by group, by depth and by column.
    Value weights;
    std::array<std::int64_t, 3> weightStrides;
    /// The number of columns in each group.
    std::int64_t columns;
    /// The bias broadcasts to [groups * columns]. It holds floats, or int32 values with the scale of the sums.
    std::optional<Value> bias = {};
    float alpha = 1;
    /// The result's type: Float, or Int32 for the unscaled sums.
    Type type = Type::Float;
};

/// Adds the multiplies, and returns their results as [rows, groups * columns].
Value AddLayer(Builder& builder, Layer layer);

/// Makes the input a view that a multiply can read as it is: of bytes if it and the weights are both quantized, and
/// otherwise of floats.
Value PrepareInput(Builder& builder, const Value& input, const Value& weights);

}
