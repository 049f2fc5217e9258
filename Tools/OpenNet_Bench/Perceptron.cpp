#include "Tools/OpenNet_Bench/Perceptron.h"

#include <fmt/core.h>
#include <onnx/onnx_pb.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace OpenNet::Bench
{

namespace
{

constexpr std::uint8_t ZeroPoint = 128;

template <typename T>
void AddConstant(onnx::GraphProto& graph, const std::string& name, int type, const std::vector<T>& values,
                 const std::vector<unsigned>& shape = {})
{
    onnx::TensorProto& tensor = *graph.add_initializer();
    tensor.set_name(name);
    tensor.set_data_type(type);
    tensor.mutable_dims()->Add(shape.begin(), shape.end());
    tensor.set_raw_data(values.data(), values.size() * sizeof(T));
}

void Describe(onnx::ValueInfoProto& value, const std::string& name, unsigned width)
{
    value.set_name(name);
    onnx::TypeProto::Tensor& type = *value.mutable_type()->mutable_tensor_type();
    type.set_elem_type(onnx::TensorProto::UINT8);
    type.mutable_shape()->add_dim()->set_dim_param("N");
    type.mutable_shape()->add_dim()->set_dim_value(width);
}

}

Perceptron::Perceptron(const std::vector<unsigned>& widths)
{
    std::mt19937 random(1);
    for (std::size_t i = 1; i < widths.size(); ++i)
    {
        // The multiplier keeps the activations' spread about the same from layer to layer.
        Layer layer{widths[i - 1], widths[i], std::vector<std::int8_t>(std::size_t{widths[i - 1]} * widths[i]),
                    1 / (90 * std::sqrt(static_cast<float>(widths[i - 1])))};
        std::ranges::generate(layer.weights, [&] { return static_cast<std::int8_t>(random()); });
        mLayers.push_back(std::move(layer));
    }
}

std::string Perceptron::Onnx(bool unsignedWeights) const
{
    onnx::ModelProto model;
    model.set_ir_version(8);
    model.add_opset_import()->set_version(13);
    onnx::GraphProto& graph = *model.mutable_graph();
    AddConstant(graph, "one", onnx::TensorProto::FLOAT, std::vector{1.0F});
    AddConstant(graph, "middle", onnx::TensorProto::UINT8, std::vector{ZeroPoint});
    const int weightType = unsignedWeights ? onnx::TensorProto::UINT8 : onnx::TensorProto::INT8;
    const std::uint8_t weightZero = unsignedWeights ? ZeroPoint : 0;
    AddConstant(graph, "zero", weightType, std::vector{weightZero});

    const auto name = [](char kind, std::size_t index) { return fmt::format("{}{}", kind, index); };
    for (std::size_t i = 0; i < mLayers.size(); ++i)
    {
        const Layer& layer = mLayers[i];
        std::vector<std::uint8_t> weights(layer.weights.size());
        std::ranges::transform(layer.weights, weights.begin(), [&](int weight) { return weight + weightZero; });
        AddConstant(graph, name('w', i), weightType, weights, {layer.inputs, layer.outputs});
        AddConstant(graph, name('s', i), onnx::TensorProto::FLOAT, std::vector{layer.multiplier});
        onnx::NodeProto& node = *graph.add_node();
        node.set_op_type("QLinearMatMul");
        for (const std::string& input : std::vector<std::string>{name('x', i), "one", "middle", name('w', i),
                                                                 name('s', i), "zero", "one", "middle"})
            node.add_input(input);
        node.add_output(name('x', i + 1));
    }
    Describe(*graph.add_input(), name('x', 0), mLayers.front().inputs);
    Describe(*graph.add_output(), name('x', mLayers.size()), mLayers.back().outputs);
    return model.SerializeAsString();
}

std::vector<std::uint8_t> Perceptron::Scores(std::span<const std::uint8_t> input) const
{
    std::vector<std::uint8_t> values(input.begin(), input.end());
    values.resize(mLayers.front().inputs);
    for (const Layer& layer : mLayers)
    {
        std::vector<int> sums(layer.outputs);
        for (std::size_t k = 0; k < layer.inputs; ++k)
            for (std::size_t n = 0; n < layer.outputs; ++n)
                sums[n] += (values[k] - ZeroPoint) * layer.weights[k * layer.outputs + n];
        values.clear();
        for (const int sum : sums)
            values.push_back(static_cast<std::uint8_t>(
                std::clamp(std::nearbyint(static_cast<float>(sum) * layer.multiplier) + ZeroPoint, 0.0F, 255.0F)));
    }
    return values;
}

}
