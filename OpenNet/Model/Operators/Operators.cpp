#include "OpenNet/Model/Operators/Operators.h"

#include <algorithm>
#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

template <Elementwise Operation>
Value FloatUnary(NodeContext& context)
{
    return Unary(context.builder, Operation, context[0]);
}

template <Elementwise Operation>
Value FloatBinary(NodeContext& context)
{
    return Binary(context.builder, Operation, context[0], context[1]);
}

template <Elementwise Operation>
Value Swapped(NodeContext& context)
{
    return Binary(context.builder, Operation, context[1], context[0]);
}

template <Elementwise Operation>
Value OfAllInputs(NodeContext& context)
{
    Value result = context[0];
    for (std::size_t input = 1; input < context.InputQty(); ++input)
        result = Binary(context.builder, Operation, result, context[input]);
    return result;
}

Value WithAlpha(NodeContext& context, Elementwise operation, float usual)
{
    return WithScalar(context.builder, operation, context[0], context.Find<float>("alpha").value_or(usual));
}

template <Elementwise Operation>
Value QLinearBinary(NodeContext& context)
{
    return Quantized(context, Binary(context.builder, Operation, Dequantized(context, 0), Dequantized(context, 3)), 6,
                     context[0].type);
}

Value ReduceL2(NodeContext& context)
{
    const Value squares = Binary(context.builder, Elementwise::Mul, context[0], context[0]);
    return Unary(context.builder, Elementwise::Sqrt, ReduceAxes(context, squares, Reduction::Sum));
}

Value FloatConcat(NodeContext& context)
{
    std::vector<Value> values{context[0]};
    for (std::size_t input = 1; input < context.InputQty(); ++input)
        values.push_back(context[input]);
    return Concat(context, values);
}

Value QLinearConcat(NodeContext& context)
{
    std::vector<Value> values{Dequantized(context, 2)};
    for (std::size_t input = 5; input < context.InputQty(); input += 3)
        values.push_back(Dequantized(context, input));
    return Quantized(context, Concat(context, values), 0, context[2].type);
}

/// For operators whose inputs are: x, its scale and zero point, the result's scale and zero point.
Value Requantized(NodeContext& context, const Value& result)
{
    return Quantized(context, result, 3, context[0].type);
}

constexpr std::size_t Many = MaxNodes;

// clang-format off
const Operator Operators[] = {
    {"Abs", 1, FloatUnary<Elementwise::Abs>},
    {"Add", 2, FloatBinary<Elementwise::Add>},
    {"And", 2, FloatBinary<Elementwise::Min>},
    {"ArgMax", 1, ArgMax},
    {"AveragePool", 1, AveragePool},
    {"BatchNormalization", 5, BatchNormalization},
    {"Cast", 1, Cast},
    {"Clip", 3, Clip},
    {"Concat", Many, FloatConcat},
    {"Constant", 0, ConstantOf},
    {"ConstantOfShape", 1, ConstantOfShape},
    {"Conv", 3, Conv},
    {"DequantizeLinear", 3, DequantizeLinear},
    {"Div", 2, FloatBinary<Elementwise::Div>},
    {"Elu", 1, [](NodeContext& context) { return WithAlpha(context, Elementwise::Elu, 1); }},
    {"Equal", 2, FloatBinary<Elementwise::Equal>},
    {"Erf", 1, FloatUnary<Elementwise::Erf>},
    {"Exp", 1, FloatUnary<Elementwise::Exp>},
    {"Expand", 2,
     [](NodeContext& context) { return context.builder.batching.Expand(context[0], context.Constant(1).Integers()); }},
    {"Flatten", 1, Flatten},
    {"GRU", 6, Gru},
    {"Gather", 2, Gather},
    {"Gelu", 1, Gelu},
    {"Gemm", 3, Gemm},
    {"GlobalAveragePool", 1,
     [](NodeContext& context) { return GlobalPool(context.builder, Reduction::Mean, context[0]); }},
    {"GlobalMaxPool", 1, [](NodeContext& context) { return GlobalPool(context.builder, Reduction::Max, context[0]); }},
    {"Greater", 2, Swapped<Elementwise::Less>},
    {"GreaterOrEqual", 2, Swapped<Elementwise::LessOrEqual>},
    {"Identity", 1, [](NodeContext& context) { return context[0]; }},
    {"LSTM", 8, Lstm},
    {"LayerNormalization", 3, LayerNormalization},
    {"LeakyRelu", 1, [](NodeContext& context) { return WithAlpha(context, Elementwise::LeakyRelu, 0.01F); }},
    {"Less", 2, FloatBinary<Elementwise::Less>},
    {"LessOrEqual", 2, FloatBinary<Elementwise::LessOrEqual>},
    {"Log", 1, FloatUnary<Elementwise::Log>},
    {"LogSoftmax", 1, LogSoftmax},
    {"MatMul", 2, MatMul},
    {"MatMulInteger", 4, MatMulInteger},
    {"Max", Many, OfAllInputs<Elementwise::Max>},
    {"MaxPool", 1, MaxPool},
    {"Min", Many, OfAllInputs<Elementwise::Min>},
    {"Mod", 2, Mod},
    {"Mul", 2, FloatBinary<Elementwise::Mul>},
    {"Neg", 1, [](NodeContext& context) { return WithScalar(context.builder, Elementwise::Mul, context[0], -1); }},
    {"Not", 1, [](NodeContext& context) { return WithScalar(context.builder, Elementwise::Equal, context[0], 0); }},
    {"Or", 2, FloatBinary<Elementwise::Max>},
    {"PRelu", 2, FloatBinary<Elementwise::LeakyRelu>},
    {"Pad", 4, Pad},
    {"Pow", 2, Pow},
    {"QLinearConv", 9, QLinearConv},
    {"QLinearMatMul", 8, QLinearMatMul},
    {"QuantizeLinear", 3, QuantizeLinear},
    {"Reciprocal", 1,
     [](NodeContext& context) { return Binary(context.builder, Elementwise::Div, FloatConstant({}, {1}), context[0]); }},
    {"ReduceL2", 2, ReduceL2},
    {"ReduceMax", 2, [](NodeContext& context) { return ReduceAxes(context, context[0], Reduction::Max); }},
    {"ReduceMean", 2, [](NodeContext& context) { return ReduceAxes(context, context[0], Reduction::Mean); }},
    {"ReduceSum", 2, [](NodeContext& context) { return ReduceAxes(context, context[0], Reduction::Sum); }},
    {"Relu", 1, [](NodeContext& context) { return Clamp(context.builder, context[0], 0, INFINITY); }},
    {"Reshape", 2, Reshape},
    {"Shape", 1, ShapeOf},
    {"Sigmoid", 1, FloatUnary<Elementwise::Sigmoid>},
    {"Slice", 5, Slice},
    {"Softmax", 1, [](NodeContext& context) { return Softmax(context, context[0], context.opset); }},
    {"Split", 2, SplitAlongAxis},
    {"Sqrt", 1, FloatUnary<Elementwise::Sqrt>},
    {"Squeeze", 2, Squeeze},
    {"Sub", 2, FloatBinary<Elementwise::Sub>},
    {"Sum", Many, OfAllInputs<Elementwise::Add>},
    {"Tanh", 1, FloatUnary<Elementwise::Tanh>},
    {"Tile", 2, Tile},
    {"Transpose", 1, Transpose},
    {"Unsqueeze", 2, Unsqueeze},
    {"Where", 3, [](NodeContext& context) { return Select(context.builder, context[0], context[1], context[2]); }},
    {"ai.onnx.ml.ArrayFeatureExtractor", 2, ArrayFeatureExtractor},
    {"ai.onnx.ml.Imputer", 1, Imputer},
    {"ai.onnx.ml.LinearClassifier", 1, LinearClassifier},
    {"ai.onnx.ml.LinearRegressor", 1, LinearRegressor},
    {"ai.onnx.ml.Normalizer", 1, Normalizer},
    {"ai.onnx.ml.Scaler", 1, Scaler},
    {"ai.onnx.ml.TreeEnsembleClassifier", 1, TreeEnsembleClassifier},
    {"ai.onnx.ml.TreeEnsembleRegressor", 1, TreeEnsembleRegressor},
    {"ai.onnx.ml.ZipMap", 1, ZipMap},
    {"com.microsoft.DequantizeLinear", 3, DequantizeLinear},
    {"com.microsoft.QGemm", 9, QGemm},
    {"com.microsoft.QLinearAdd", 8, QLinearBinary<Elementwise::Add>},
    {"com.microsoft.QLinearAveragePool", 5, QLinearAveragePool},
    {"com.microsoft.QLinearConcat", Many, QLinearConcat},
    {"com.microsoft.QLinearGlobalAveragePool", 5, QLinearGlobalAveragePool},
    {"com.microsoft.QLinearMul", 8, QLinearBinary<Elementwise::Mul>},
    {"com.microsoft.QLinearSigmoid", 5,
     [](NodeContext& context) {
         return Requantized(context, Unary(context.builder, Elementwise::Sigmoid, Dequantized(context, 0)));
     }},
    {"com.microsoft.QLinearSoftmax", 5,
     [](NodeContext& context) {
         return Requantized(context, Softmax(context, Dequantized(context, 0), context.Integer("opset")));
     }},
    {"com.microsoft.QuantizeLinear", 3, QuantizeLinear},
};
// clang-format on

}

const Operator* FindOperator(const std::string& name)
{
    const auto* const found = std::ranges::find(Operators, name, &Operator::name);
    return found != std::end(Operators) ? found : nullptr;
}

}
