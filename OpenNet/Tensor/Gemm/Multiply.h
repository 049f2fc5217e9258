#pragma once

#include "OpenNet/Tensor/Gemm/OutputStage.h"
#include "OpenNet/Tensor/Gemm/Reshape.h"

#include <optional>

namespace OpenNet::Internal
{

/// The matrix multiply. An output stage can be merged into it, followed by the next multiply's LHS reshape. The slots
/// are the two operands, the stage's optional inputs, and the final output.
class MultiplyRecipe final : public Recipe
{
public:
    MultiplyRecipe(const TensorInfo* lhs, const TensorInfo* rhs, const TensorInfo* output, const Blocks& lhsLayout,
                   const Blocks& rhsLayout, const GEMMReshapeInfo& info);

    [[nodiscard]] std::vector<Launch> MakeLaunches(const LaunchRequest& request) const override;

    /// Returns this multiply merged with an operation on its output, or null if they cannot be merged. A merged reshape
    /// leaves the rows past m unwritten, which is safe only for readers that ignore them.
    [[nodiscard]] std::shared_ptr<MultiplyRecipe> Then(const OutputStageRecipe& stage) const;
    [[nodiscard]] std::shared_ptr<MultiplyRecipe> Then(const ReshapeRecipe& reshape) const;

    Blocks lhsBlocks;
    Blocks rhsBlocks;
    GemmSizes sizes;

private:
    [[nodiscard]] bool SuitsTunedKernel(const LaunchRequest& request, Target target) const;
    [[nodiscard]] Launch PortableLaunch(const LaunchRequest& request) const;
    [[nodiscard]] Launch X86Launch(const LaunchRequest& request, Target target) const;
    [[nodiscard]] Launch TensorCoreLaunch(const LaunchRequest& request) const;

    [[nodiscard]] std::string EpilogueOptions() const;
    void AddTunedArguments(Launch& launch) const;
    /// The planes that one batch of the output takes, and the rows of padding between them.
    [[nodiscard]] std::size_t OutputDepth() const;
    [[nodiscard]] std::size_t CrossPlanePadding() const;

    /// The depth of a 3-D output, or 0 for a 2-D one.
    std::size_t mDepth3d = 0;
    bool mRhsSlides = false;
    std::optional<OutputStageRecipe> mStage;
    std::optional<Blocks> mOutputBlocks;
};

}
