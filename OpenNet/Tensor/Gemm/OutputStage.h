#pragma once

#include "OpenNet/Tensor/Gemm/Blocks.h"

#include <OpenNet/GEMMLowpOutputStageKernel.h>

namespace OpenNet::Internal
{

/// The slots are the product, the optional inputs that are given, and the output. The window's z counts all planes.
class OutputStageRecipe final : public Recipe
{
public:
    OutputStageRecipe(const TensorInfo* product, const GEMMLowpOutputStageInputs<TensorInfo>& inputs,
                      const TensorInfo* output, const GEMMReshapeInfo& gemmInfo, const GEMMLowpOutputStageInfo& info);

    [[nodiscard]] std::vector<Launch> MakeLaunches(const LaunchRequest& request) const override;

    /// These two supply the build options and arguments of any kernel that includes `output_stage.h`. The optional
    /// inputs take the slots from `firstSlot` on.
    [[nodiscard]] std::string Options() const;
    void AddArguments(Launch& launch, std::size_t firstSlot) const;

    GemmSizes sizes;

private:
    enum Input
    {
        ColumnSums,
        RowSums,
        Bias,
        RhsZeroPoints,
        Multipliers,
        Shifts,
        InputQty,
    };

    void TakeInputs(const Checker& check, const GEMMLowpOutputStageInputs<TensorInfo>& inputs, std::size_t batches);
    void CheckOffsets(const Checker& check) const;
    /// Validates the requantisation, narrows its bounds to the output type's range, and returns that type.
    DataType ResolveRequantisation(const Checker& check);

    GEMMLowpOutputStageInfo mInfo;
    std::array<bool, InputQty> mGiven{};
    std::size_t mPlaneQty = 1;
};

}
