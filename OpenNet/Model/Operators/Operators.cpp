#include "OpenNet/Model/Operators/Operators.h"

#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

template <Elementwise Operation>
Value FloatBinary(NodeContext& context)
{
    return Binary(context.builder, Operation, context[0], context[1]);
}

template <Elementwise Operation>
Value QLinearBinary(NodeContext& context)
{
    return Quantized(context, Binary(context.builder, Operation, Dequantized(context, 0), Dequantized(context, 3)), 6,
                     context[0].type);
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
    {"Add", 2, FloatBinary<Elementwise::Add>},
    {"ArgMax", 1, ArgMax},
    {"AveragePool", 1, AveragePool},
    {"BatchNormalization", 5, BatchNormalization},
    {"Cast", 1, Cast},
    {"Clip", 3, Clip},
    {"Concat", Many, FloatConcat},
    {"Constant", 0, ConstantOf},
    {"Conv", 3, Conv},
    {"DequantizeLinear", 3, DequantizeLinear},
    {"Div", 2, FloatBinary<Elementwise::Div>},
    {"Flatten", 1, Flatten},
    {"Gather", 2, Gather},
    {"Gemm", 3, Gemm},
    {"GlobalAveragePool", 1,
     [](NodeContext& context) { return GlobalPool(context.builder, Reduction::Mean, context[0]); }},
    {"GlobalMaxPool", 1, [](NodeContext& context) { return GlobalPool(context.builder, Reduction::Max, context[0]); }},
    {"Identity", 1, [](NodeContext& context) { return context[0]; }},
    {"MatMul", 2, MatMul},
    {"MatMulInteger", 4, MatMulInteger},
    {"MaxPool", 1, MaxPool},
    {"Mul", 2, FloatBinary<Elementwise::Mul>},
    {"QLinearConv", 9, QLinearConv},
    {"QLinearMatMul", 8, QLinearMatMul},
    {"QuantizeLinear", 3, QuantizeLinear},
    {"ReduceMax", 2, [](NodeContext& context) { return ReduceAxes(context, Reduction::Max); }},
    {"ReduceMean", 2, [](NodeContext& context) { return ReduceAxes(context, Reduction::Mean); }},
    {"Relu", 1, [](NodeContext& context) { return Clamp(context.builder, context[0], 0, INFINITY); }},
    {"Reshape", 2, Reshape},
    {"Shape", 1, ShapeOf},
    {"Sigmoid", 1, [](NodeContext& context) { return Unary(context.builder, Elementwise::Sigmoid, context[0]); }},
    {"Slice", 5, Slice},
    {"Softmax", 1, [](NodeContext& context) { return Softmax(context, context[0], context.opset); }},
    {"Squeeze", 2, Squeeze},
    {"Sub", 2, FloatBinary<Elementwise::Sub>},
    {"Transpose", 1, Transpose},
    {"Unsqueeze", 2, Unsqueeze},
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

const Operator& FindOperator(const std::string& name)
{
    for (const Operator& entry : Operators)
        if (entry.name == name)
            return entry;
    if (name.find("DynamicQuantize") != std::string::npos)
        throw Unsupported("under dynamic quantisation, a packet's answer would depend on the others in its batch. "
                          "Quantize the float model with quantize_static instead.");
    throw Unsupported("this operator is not supported. Build the network from those that Docs/Models.md lists, and "
                      "quantize it with quantize_static.");
}

}
