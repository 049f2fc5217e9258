#pragma once

#include "OpenNet/Tensor/Gemm/Blocks.h"

namespace OpenNet::Internal
{

/// Reshapes either operand into its blocks. The window counts depth in x, lines in y and batches in z.
class ReshapeRecipe final : public Recipe
{
public:
    ReshapeRecipe(const TensorInfo* input, const TensorInfo* output, const Blocks& layout, bool inputIs3d);

    [[nodiscard]] std::vector<Launch> MakeLaunches(const LaunchRequest& request) const override;

    Blocks blocks;
    std::size_t lineQty;
    std::size_t k;

private:
    [[nodiscard]] Launch PortableLaunch(const LaunchRequest& request) const;
    [[nodiscard]] Launch TunedLaunch(const LaunchRequest& request, Target target) const;

    std::size_t mBatchStride;
    /// The padding between the planes of one batch of a 3-D input.
    std::size_t mCrossPlaneBytes = 0;
};

}
