#pragma once

#include "OpenNet/Tensor/Gemm/Blocks.h"

namespace OpenNet::Internal
{

/// The sum of each line of a reshaped operand. The window counts lines in x and batches in y.
class ReductionRecipe final : public Recipe
{
public:
    ReductionRecipe(const TensorInfo* input, const TensorInfo* output, const Blocks& layout,
                    const GEMMReshapeInfo& info);

    [[nodiscard]] std::vector<Launch> MakeLaunches(const LaunchRequest& request) const override;

    Blocks blocks;
    std::size_t lineQty;

private:
    std::size_t mK;
};

}
