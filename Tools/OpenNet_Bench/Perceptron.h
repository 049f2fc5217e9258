#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace OpenNet::Bench
{

inline const std::vector<unsigned> ModelS = {256, 256, 128, 16};
inline const std::vector<unsigned> ModelL = {1504, 1024, 512, 16};

/// Dense layers with unsigned activations and random, full-range int8 weights, requantised after each layer.
class Perceptron
{
public:
    struct Layer
    {
        unsigned inputs;
        unsigned outputs;
        /// One row for each input.
        std::vector<std::int8_t> weights;
        float multiplier;
    };

    /// The input's width, then each layer's.
    explicit Perceptron(const std::vector<unsigned>& widths);

    /// Unsigned weights have a zero point of 128, and give the same results.
    [[nodiscard]] std::string Onnx(bool unsignedWeights = false) const;
    [[nodiscard]] const std::vector<Layer>& Layers() const { return mLayers; }
    [[nodiscard]] unsigned InputSize() const { return mLayers.front().inputs; }
    /// By plain loops. The input is padded with zeros.
    [[nodiscard]] std::vector<std::uint8_t> Scores(std::span<const std::uint8_t> input) const;

private:
    std::vector<Layer> mLayers;
};

}
