#include "OpenNet/Model/Operators/Operators.h"

#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

template <Elementwise Operation>
Value FloatBinary(Call& call)
{
    return Binary(call.builder, Operation, call[0], call[1]);
}

template <Elementwise Operation>
Value QLinearBinary(Call& call)
{
    return Quantized(call, Binary(call.builder, Operation, Dequantized(call, 0), Dequantized(call, 3)), 6,
                     call[0].type);
}

Value FloatConcat(Call& call)
{
    std::vector<Value> values{call[0]};
    for (std::size_t input = 1; input < call.InputQty(); ++input)
        values.push_back(call[input]);
    return Concat(call, values);
}

Value QLinearConcat(Call& call)
{
    std::vector<Value> values{Dequantized(call, 2)};
    for (std::size_t input = 5; input < call.InputQty(); input += 3)
        values.push_back(Dequantized(call, input));
    return Quantized(call, Concat(call, values), 0, call[2].type);
}

/// For operators whose inputs are: x, its scale and zero point, the result's scale and zero point.
Value Requantized(Call& call, const Value& result)
{
    return Quantized(call, result, 3, call[0].type);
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
    {"GlobalAveragePool", 1, [](Call& call) { return GlobalPool(call.builder, Reduction::Mean, call[0]); }},
    {"GlobalMaxPool", 1, [](Call& call) { return GlobalPool(call.builder, Reduction::Max, call[0]); }},
    {"Identity", 1, [](Call& call) { return call[0]; }},
    {"MatMul", 2, MatMul},
    {"MatMulInteger", 4, MatMulInteger},
    {"MaxPool", 1, MaxPool},
    {"Mul", 2, FloatBinary<Elementwise::Mul>},
    {"QLinearConv", 9, QLinearConv},
    {"QLinearMatMul", 8, QLinearMatMul},
    {"QuantizeLinear", 3, QuantizeLinear},
    {"ReduceMax", 2, [](Call& call) { return ReduceAxes(call, Reduction::Max); }},
    {"ReduceMean", 2, [](Call& call) { return ReduceAxes(call, Reduction::Mean); }},
    {"Relu", 1, [](Call& call) { return Clamp(call.builder, call[0], 0, INFINITY); }},
    {"Reshape", 2, Reshape},
    {"Shape", 1, ShapeOf},
    {"Sigmoid", 1, [](Call& call) { return Unary(call.builder, Elementwise::Sigmoid, call[0]); }},
    {"Slice", 5, Slice},
    {"Softmax", 1, [](Call& call) { return Softmax(call, call[0], call.opset); }},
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
     [](Call& call) { return Requantized(call, Unary(call.builder, Elementwise::Sigmoid, Dequantized(call, 0))); }},
    {"com.microsoft.QLinearSoftmax", 5,
     [](Call& call) { return Requantized(call, Softmax(call, Dequantized(call, 0), call.Integer("opset"))); }},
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
