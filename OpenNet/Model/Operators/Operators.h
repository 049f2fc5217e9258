#pragma once

#include "OpenNet/Model/Operators/NodeContext.h"

#include <functional>

// These functions lower ONNX's operators, and fold constant inputs into a constant result. A QLinear operator is
// lowered as Dequantize, the float operator and Quantize, so the QDQ and QOperator forms give the same steps.

namespace OpenNet::Internal::Neural
{

struct Operator
{
    std::string_view name;
    std::size_t maxInputs;
    Value (*run)(NodeContext& context);
};

/// Null if the operator is not supported.
const Operator* FindOperator(const std::string& name);

// Elementwise.cpp
/// Applies a function to a constant, or to the table of a view of bytes.
Value Map(Builder& builder, Value value, Type type, const std::function<double(double)>& function);
Value Unary(Builder& builder, Elementwise operation, const Value& value);
Value Binary(Builder& builder, Elementwise operation, const Value& first, const Value& second);
Value WithScalar(Builder& builder, Elementwise operation, const Value& value, float scalar);
/// ONNX's Where.
Value Select(Builder& builder, const Value& condition, const Value& ifTrue, const Value& ifFalse);
Value Clamp(Builder& builder, const Value& value, double low, double high);
Value CastTo(Builder& builder, const Value& value, Type type);
Value Clip(NodeContext& context);
Value Cast(NodeContext& context);
Value Gelu(NodeContext& context);
Value Pow(NodeContext& context);
Value Mod(NodeContext& context);

// Normalization.cpp
Value BatchNormalization(NodeContext& context);
Value LayerNormalization(NodeContext& context);
Value Normalizer(NodeContext& context);

// Quantization.cpp
/// Dequantises input `first` with the scale and zero point in the next two inputs. Per-channel ones apply along `axis`.
Value Dequantized(NodeContext& context, std::size_t first, std::optional<std::int64_t> axis = {});
/// Quantises `value` with the scale at input `first` and the zero point after it. Without a zero point, the result has
/// `type`.
Value Quantized(NodeContext& context, const Value& value, std::size_t first, Type type,
                std::optional<std::int64_t> axis = {});
/// `zeroPoint` may be null.
Value Dequantize(Builder& builder, const Value& value, const Value& scale, const Value* zeroPoint,
                 std::optional<std::int64_t> axis);
Value Quantize(Builder& builder, const Value& value, const Quantization& quantization);
/// Reads a per-tensor scale from input `first` and the zero point after it, for a tensor of `type`.
Quantization QuantizationAt(NodeContext& context, std::size_t first, Type type);
Value QuantizeLinear(NodeContext& context);
Value DequantizeLinear(NodeContext& context);

// Products.cpp
/// NumPy's `matmul`. `type` is as in Layer.
Value MatrixProduct(Builder& builder, const Value& given, const Value& matrices, Type type);
Value MatMul(NodeContext& context);
Value MatMulInteger(NodeContext& context);
Value QLinearMatMul(NodeContext& context);
Value Gemm(NodeContext& context);
Value QGemm(NodeContext& context);
Value Conv(NodeContext& context);
Value QLinearConv(NodeContext& context);

// Recurrent.cpp
Value Lstm(NodeContext& context);
Value Gru(NodeContext& context);

// Estimators.cpp
Value TreeEnsembleClassifier(NodeContext& context);
Value TreeEnsembleRegressor(NodeContext& context);
Value LinearClassifier(NodeContext& context);
Value LinearRegressor(NodeContext& context);
Value Scaler(NodeContext& context);
Value Imputer(NodeContext& context);
Value ArrayFeatureExtractor(NodeContext& context);
Value ZipMap(NodeContext& context);

// Reductions.cpp
/// `chosen` has a flag for each axis. With `keep`, those axes stay, with a length of 1.
Value ReduceOver(Builder& builder, Reduction operation, const Value& value, const std::vector<bool>& chosen, bool keep);
Value SoftmaxOver(Builder& builder, const Value& value, const std::vector<bool>& chosen);
Value LogSoftmax(NodeContext& context);
Value MaxPool(NodeContext& context);
Value AveragePool(NodeContext& context);
Value QLinearAveragePool(NodeContext& context);
Value QLinearGlobalAveragePool(NodeContext& context);
Value GlobalPool(Builder& builder, Reduction operation, const Value& value);
Value ReduceAxes(NodeContext& context, const Value& value, Reduction operation);
Value ArgMax(NodeContext& context);
Value Softmax(NodeContext& context, const Value& value, std::int64_t opset);

// Slices.cpp
Value Slice(NodeContext& context);
Value SplitAlongAxis(NodeContext& context);
Value Tile(NodeContext& context);
Value Pad(NodeContext& context);

// Shapes.cpp
/// ONNX's Concat and Gather.
Value Join(Builder& builder, std::vector<Value> values, std::size_t axis);
Value Take(Builder& builder, const Value& data, const Value& indices, std::size_t axis);
Value ConstantOfShape(NodeContext& context);
Value Concat(NodeContext& context, const std::vector<Value>& values);
Value ConstantOf(NodeContext& context);
Value Flatten(NodeContext& context);
Value Gather(NodeContext& context);
Value Reshape(NodeContext& context);
Value ShapeOf(NodeContext& context);
Value Squeeze(NodeContext& context);
Value Transpose(NodeContext& context);
Value Unsqueeze(NodeContext& context);

}
