#pragma once

#include "OpenNet/Tensor/Gemm/OutputStage.h"
#include "OpenNet/Tensor/Gemm/Reshape.h"

#include <optional>

namespace OpenNet::Internal
{

/// The one GEMM. Its last step can also be an output stage, and then the next multiply's LHS reshape; the slots are
/// the two operands, the stage's optional inputs, and the output of the last of these.
class MultiplyRecipe final : public Recipe
{
public:
    MultiplyRecipe(const TensorInfo* lhs, const TensorInfo* rhs, const TensorInfo* output, const Blocks& lhsLayout,
                   const Blocks& rhsLayout, const GEMMReshapeInfo& info);

    [[nodiscard]] std::vector<Launch> MakeLaunches(const LaunchRequest& request) const override;

    /// This followed by an operation on its output, as one; null if they do not go together. A merged reshape leaves
    /// the rows past m unwritten, which is safe only for readers that ignore them.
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

    /// 0 unless the output is 3-D.
    std::size_t mDepth3d = 0;
    bool mRhsSlides = false;
    std::optional<OutputStageRecipe> mStage;
    std::optional<Blocks> mOutputBlocks;
};

}
