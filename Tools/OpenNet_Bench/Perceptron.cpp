#include "Tools/OpenNet_Bench/Perceptron.h"

#include "Tools/OpenNet_Bench/OnnxWriter.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace OpenNet::Bench
{

namespace
{

constexpr std::uint8_t ZeroPoint = 128;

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
    using Tensor = onnx::TensorProto;
    OnnxWriter writer;
    const int weightType = unsignedWeights ? Tensor::UINT8 : Tensor::INT8;
    const std::uint8_t weightZero = unsignedWeights ? ZeroPoint : 0;
    const std::string one = writer.Constant(Tensor::FLOAT, std::vector{1.0F});
    const std::string middle = writer.Constant(Tensor::UINT8, std::vector{ZeroPoint});
    const std::string zero = writer.Constant(weightType, std::vector{weightZero});
    for (const Layer& layer : mLayers)
    {
        std::vector<std::uint8_t> weights(layer.weights.size());
        std::ranges::transform(layer.weights, weights.begin(), [&](int weight) { return weight + weightZero; });
        writer.Then("QLinearMatMul",
                    {one, middle, writer.Constant(weightType, weights, {layer.inputs, layer.outputs}),
                     writer.Constant(Tensor::FLOAT, std::vector{layer.multiplier}), zero, one, middle});
    }
    return writer.Finish(Tensor::UINT8, mLayers.front().inputs, Tensor::UINT8, mLayers.back().outputs);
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
