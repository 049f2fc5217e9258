#pragma once

#include "OpenNet/Model/Operators/Call.h"

#include <functional>

// ONNX's operators. Given constants, they give a constant. The QLinear ones are their float twins between a
// Dequantize and a Quantize, so both forms of a model come to the same steps.

namespace OpenNet::Internal::Neural
{

struct Operator
{
    std::string_view name;
    std::size_t maxInputs;
    Value (*run)(Call& call);
};

/// Refuses one that is not supported.
const Operator& FindOperator(const std::string& name);

// Elementwise.cpp
/// Applies a function to a constant, or to the table of a view of bytes.
Value Map(Builder& builder, Value value, Type type, const std::function<double(double)>& function);
Value Unary(Builder& builder, Elementwise operation, const Value& value);
Value Binary(Builder& builder, Elementwise operation, const Value& first, const Value& second);
Value Clamp(Builder& builder, const Value& value, double low, double high);
Value CastTo(Builder& builder, const Value& value, Type type);
Value Clip(Call& call);
Value Cast(Call& call);
Value BatchNormalization(Call& call);

// Quantization.cpp
/// Input `first`, with the scale and the zero point that follow it. Several of those apply along `axis`.
Value Dequantized(Call& call, std::size_t first, std::optional<std::int64_t> axis = {});
/// With the scale at input `first`, and the zero point after it. Without a zero point, the result has `type`.
Value Quantized(Call& call, const Value& value, std::size_t first, Type type, std::optional<std::int64_t> axis = {});
/// `zeroPoint` may be null.
Value Dequantize(Builder& builder, const Value& value, const Value& scale, const Value* zeroPoint,
                 std::optional<std::int64_t> axis);
Value Quantize(Builder& builder, const Value& value, const Quantization& quantization);
/// One scale at input `first`, and the zero point after it, for a tensor of `type`.
Quantization QuantizationAt(Call& call, std::size_t first, Type type);
Value QuantizeLinear(Call& call);
Value DequantizeLinear(Call& call);

// Products.cpp
Value MatMul(Call& call);
Value MatMulInteger(Call& call);
Value QLinearMatMul(Call& call);
Value Gemm(Call& call);
Value QGemm(Call& call);
Value Conv(Call& call);
Value QLinearConv(Call& call);

// Reductions.cpp
Value MaxPool(Call& call);
Value AveragePool(Call& call);
Value QLinearAveragePool(Call& call);
Value QLinearGlobalAveragePool(Call& call);
Value GlobalPool(Builder& builder, Reduction operation, const Value& value);
Value ReduceAxes(Call& call, Reduction operation);
Value ArgMax(Call& call);
Value Softmax(Call& call, const Value& value, std::int64_t opset);

// Shapes.cpp
Value Concat(Call& call, const std::vector<Value>& values);
Value ConstantOf(Call& call);
Value Flatten(Call& call);
Value Gather(Call& call);
Value Reshape(Call& call);
Value ShapeOf(Call& call);
Value Slice(Call& call);
Value Squeeze(Call& call);
Value Transpose(Call& call);
Value Unsqueeze(Call& call);

}
