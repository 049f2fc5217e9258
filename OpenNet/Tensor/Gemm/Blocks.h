#pragma once

#include "OpenNet/Tensor/Recipe.h"

#include <OpenNet/GEMMInfo.h>

namespace OpenNet::Internal
{

/// The reshaped layout of either operand. A "line" is a row of A or a column of B, and runs along k.
/// Line p and depth q go to row `p / lines / group`, and within it to
/// `q / k0 * (lines * k0 * group) + p / lines % group * BlockStep + p % lines * LineStep + q % k0 * DepthStep`.
struct Blocks
{
    explicit Blocks(const GEMMLHSMatrixInfo& lhs);
    explicit Blocks(const GEMMRHSMatrixInfo& rhs);

    bool operator==(const Blocks&) const = default;

    [[nodiscard]] std::size_t BlockStep() const { return interleaved ? (depthFirst ? k0 : lines) : lines * k0; }
    [[nodiscard]] std::size_t LineStep() const { return depthFirst ? k0 * (interleaved ? group : 1) : 1; }
    [[nodiscard]] std::size_t DepthStep() const { return depthFirst ? 1 : lines * (interleaved ? group : 1); }

    /// Returns the shape of the reshaped tensor. Its dimensions from z on are taken from `batches`.
    [[nodiscard]] TensorShape Shape(std::size_t lineQty, std::size_t k, TensorShape batches) const;
    /// Returns BlockStep, LineStep and DepthStep as -D build options.
    [[nodiscard]] std::string StepOptions(const char* prefix) const;
    [[nodiscard]] std::string Id() const;

    /// Validates the block sizes. `tensor` is the name to use in error messages.
    void Check(const Checker& check, const char* tensor) const;

    bool isLhs;
    std::size_t lines;
    std::size_t k0;
    std::size_t group;
    /// Whether a line's k0 elements are adjacent, as the multiply needs.
    bool depthFirst;
    bool interleaved;
};

/// The blocks that a target's multiply is written for.
Blocks BestLhsBlocks(Target target);
Blocks BestRhsBlocks(Target target);
/// Returns the target that is tuned for these blocks, if the request may use it, and otherwise PORTABLE.
Target TargetFor(const LaunchRequest& request, const Blocks& blocks);

struct GemmSizes
{
    GemmSizes(const Checker& check, const GEMMReshapeInfo& info);

    bool operator==(const GemmSizes&) const = default;

    std::size_t m;
    std::size_t n;
    std::size_t k;
};

/// Appends the arguments of a MATRIX_DECLARATION in `gemm_tuned.h`.
void AddMatrix(Launch& launch, std::size_t slot, const TensorInfo& info, std::size_t batchStride);

}
