#pragma once

#include "Tests/Tensor/Reference.h"

#include <OpenNet/KernelGraph.h>

namespace OpenNet::Test
{

/// Random dense layers on unsigned bytes, as a kernel group and as plain loops.
class Perceptron
{
public:
    struct Layer
    {
        std::size_t width;
        GEMMLowpOutputStageType stage;
        /// Gives the weights zero points, and so the layer a call that sums its input's rows.
        bool asymmetric = false;
    };

    Perceptron(Random& random, std::size_t inputWidth, const std::vector<Layer>& layers, const BlockPair& blocks);

    /// From the parameter "In", which is `input`, to "Out", which is OutputInfo. All else is set.
    [[nodiscard]] KernelGroup Declare(const TensorShape& input, bool merge,
                                      const PaddingSize& outputPadding = {}) const;
    [[nodiscard]] TensorInfo OutputInfo(TensorShape input, const PaddingSize& padding = {}) const;

    [[nodiscard]] Bytes Expected(Matrix input) const;

private:
    struct Constants
    {
        Matrix weights;
        GEMMLowpOutputStageInfo info;
        Ints zeroPoints;
        Ints bias;
        std::vector<float> reals;
        Ints multipliers;
        Ints shifts;
    };

    std::vector<Constants> mLayers;
    BlockPair mBlocks;
};

}
