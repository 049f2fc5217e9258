#include "OpenNet/Tensor/Gemm/Multiply.h"

#include "OpenNet/Tensor/OperationData.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>

#include <algorithm>

namespace OpenNet
{

using namespace Internal;

namespace
{

constexpr const char* Name = "GEMMLowpMatrixMultiplyReshapedKernel";
constexpr std::size_t FirstStageSlot = 2;

bool IsSigned(const Slot& operand)
{
    return operand.info.mType == DataType::QASYMM8_SIGNED;
}

std::size_t LargestMagnitude(const TensorInfo& operand)
{
    return operand.mType == DataType::QASYMM8 ? UINT8_MAX : -INT8_MIN;
}

}

MultiplyRecipe::MultiplyRecipe(const TensorInfo* lhs, const TensorInfo* rhs, const TensorInfo* output,
                               const Blocks& lhsLayout, const Blocks& rhsLayout, const GEMMReshapeInfo& info)
    : lhsBlocks(lhsLayout), rhsBlocks(rhsLayout), sizes(Checker(Name), info)
{
    const Checker check(Name);
    const auto [m, n, k] = sizes;
    const TensorShape& left = check.Input("input0", lhs, 4, {DataType::QASYMM8, DataType::QASYMM8_SIGNED}).mShape;
    const TensorShape& right = check.Input("input1", rhs, 3, {DataType::QASYMM8, DataType::QASYMM8_SIGNED}).mShape;
    check.Require(lhsBlocks.depthFirst, STATUS_INVALID_ARGUMENT,
                  "input0 must not be transposed: set the LHS info's transpose to false.");
    check.Require(rhsBlocks.depthFirst, STATUS_INVALID_ARGUMENT,
                  "input1 must be transposed: set the RHS info's transpose to true.");
    lhsBlocks.Check(check, "input0");
    rhsBlocks.Check(check, "input1");
    check.Require(lhsBlocks.k0 == rhsBlocks.k0, STATUS_INVALID_ARGUMENT,
                  "input0's k0 is {} and input1's is {}, but they must be equal.", lhsBlocks.k0, rhsBlocks.k0);

    const std::size_t maxDepth = INT32_MAX / (LargestMagnitude(*lhs) * LargestMagnitude(*rhs));
    check.Require(k <= maxDepth, STATUS_INVALID_SHAPE,
                  "the depth {} of input0 and input1 could overflow the 32-bit sum (limit {} for their types). "
                  "Slice both along depth and add the results in 64 bits.",
                  k, maxDepth);
    check.Shape("input0", *lhs, lhsBlocks.Shape(m, k, left), "reshaped from m and k");
    check.Shape("input1", *rhs, rhsBlocks.Shape(n, k, right), "reshaped from n and k");

    mRhsSlides = right.GetRank() >= left.GetRank();
    check.Require(!mRhsSlides || right[2] >= PlaneQty(left), STATUS_INVALID_SHAPE,
                  "input1 slides along input0's {} batches, but has only {} planes.", PlaneQty(left), right[2]);

    TensorShape shape{n, m, left[2], left[3]};
    if (const int depth = info.depth_output_gemm3d(); depth != 0)
    {
        check.Require(depth > 0 && m % depth == 0, STATUS_INVALID_SHAPE,
                      "output's depth {} must be a positive divisor of m = {}.", depth, m);
        check.Require(left[3] == 1, STATUS_INVALID_SHAPE,
                      "input0 is {}, but for a 3-D output its rank must be at most 3.", ToString(left));
        mDepth3d = depth;
        shape = {n, m / mDepth3d, mDepth3d, left[2]};
    }

    slots = {{"input0", *lhs}, {"input1", *rhs}, {"output", check.Output(output, shape, DataType::S32), O_OUT}};
    window = Window({n, m, PlaneQty(left)}, {rhsBlocks.lines, lhsBlocks.lines});
    configId =
        fmt::format("gemmlowp_mm_reshaped_lhs_nt_rhs_t_{}_{}_{}_{}_{}_{}_{}{}", m, n, k, PlaneQty(left), lhsBlocks.Id(),
                    rhsBlocks.Id(), IsSigned(slots[0]) ? 's' : 'u', IsSigned(slots[1]) ? 's' : 'u');
}

std::shared_ptr<MultiplyRecipe> MultiplyRecipe::Then(const OutputStageRecipe& stage) const
{
    if (mStage || stage.sizes != sizes)
        return nullptr;
    auto merged = std::make_shared<MultiplyRecipe>(*this);
    merged->mStage = stage;
    merged->slots.pop_back();
    merged->slots.insert(merged->slots.end(), stage.slots.begin() + 1, stage.slots.end());
    return merged;
}

std::shared_ptr<MultiplyRecipe> MultiplyRecipe::Then(const ReshapeRecipe& reshape) const
{
    if (!mStage || mOutputBlocks || !reshape.blocks.isLhs || reshape.lineQty != sizes.m || reshape.k != sizes.n)
        return nullptr;
    auto merged = std::make_shared<MultiplyRecipe>(*this);
    merged->mOutputBlocks = reshape.blocks;
    merged->mDepth3d = 0;
    merged->slots.back() = reshape.slots.back();
    return merged;
}

std::size_t MultiplyRecipe::OutputDepth() const
{
    return std::max<std::size_t>(mDepth3d, 1);
}

std::size_t MultiplyRecipe::CrossPlanePadding() const
{
    const PaddingSize& padding = slots.back().info.mPadding;
    return mDepth3d > 1 ? padding.mTop + padding.mBottom : 0;
}

bool MultiplyRecipe::SuitsTunedKernel(const LaunchRequest& request, Target target) const
{
    if (target == Target::PORTABLE || request.window != window || rhsBlocks != BestRhsBlocks(target) ||
        mOutputBlocks.value_or(lhsBlocks) != lhsBlocks || CrossPlanePadding() != 0)
        return false;
    return target != Target::TENSOR_CORES ||
           (request.IsAligned(0, slots[0].info) && request.IsAligned(1, slots[1].info) &&
            (!mOutputBlocks || request.IsAligned(slots.size() - 1, slots.back().info)));
}

std::vector<Launch> MultiplyRecipe::MakeLaunches(const LaunchRequest& request) const
{
    const Target target = TargetFor(request, lhsBlocks);
    Launch launch = !SuitsTunedKernel(request, target) ? PortableLaunch(request)
                    : target == Target::TENSOR_CORES   ? TensorCoreLaunch(request)
                                                       : X86Launch(request, target);
    if (mStage)
        mStage->AddArguments(launch, FirstStageSlot);
    launch.rowAxes.insert(launch.rowAxes.begin(), PlaneAxis(2, slots[0].info.mShape));
    return {launch};
}

std::string MultiplyRecipe::EpilogueOptions() const
{
    return (mStage ? mStage->Options() : "") + (mOutputBlocks ? " -DDST_RESHAPED" : "");
}

Launch MultiplyRecipe::PortableLaunch(const LaunchRequest& request) const
{
    const TensorInfo& lhs = slots[0].info;
    const TensorInfo& rhs = slots[1].info;
    const TensorInfo& output = slots.back().info;
    std::string options = fmt::format(
        "-DM={} -DN={} -DM0={} -DN0={} -DK0={} -DV0={} -DH0={} -DDATA_TYPE={} -DACC_DATA_TYPE={} -DDUMMY_WORK_ITEMS",
        sizes.m, sizes.n, lhsBlocks.lines, rhsBlocks.lines, lhsBlocks.k0, lhsBlocks.group, rhsBlocks.group,
        OpenClTypeOf(lhs.mType), IsSigned(slots[0]) || IsSigned(slots[1]) ? "int" : "uint");
    if (rhs.mType != lhs.mType)
        options += fmt::format(" -DRHS_DATA_TYPE={}", OpenClTypeOf(rhs.mType));
    options += lhsBlocks.interleaved ? " -DLHS_INTERLEAVE" : "";
    options += rhsBlocks.interleaved ? " -DRHS_INTERLEAVE" : "";
    if (!mRhsSlides)
        options += fmt::format(" -DMATRIX_B_DEPTH={}", rhs.mShape[2]);
    if (mDepth3d != 0)
        options += fmt::format(" -DREINTERPRET_OUTPUT_AS_3D -DHEIGHT_GEMM3D={} -DDEPTH_GEMM3D={}", sizes.m / mDepth3d,
                               mDepth3d);
    if (mOutputBlocks)
        options += fmt::format(" -DDST_M0={} -DDST_K0={} -DDST_V0={}{}", mOutputBlocks->lines, mOutputBlocks->k0,
                               mOutputBlocks->group, mOutputBlocks->StepOptions("DST_"));

    Launch launch(request.device, "gemm_portable.cl", "gemmlowp_mm_reshaped_lhs_nt_rhs_t", options + EpilogueOptions());
    launch.AddTensor(0, lhs, 2, window);
    launch.AddTensor(1, rhs, 2, window);
    launch.AddTensor(slots.size() - 1, output, 2, window);
    launch.Add(sizes.k, lhs.GetStride(2), rhs.GetStride(2), output.GetStride(2));
    if (mDepth3d != 0)
        launch.Add(CrossPlanePadding());
    CoverGuarded(launch, request, {1, 1, 1}, {8, 8, 1});
    launch.rowAxes = {{1, sizes.m, sizes.m, lhsBlocks.lines}};
    return launch;
}

void MultiplyRecipe::AddTunedArguments(Launch& launch) const
{
    const TensorInfo& output = slots.back().info;
    AddMatrix(launch, 0, slots[0].info, slots[0].info.GetStride(2));
    AddMatrix(launch, 1, slots[1].info, slots[1].info.GetStride(2));
    AddMatrix(launch, slots.size() - 1, output, output.GetStride(2) * OutputDepth());
    launch.Add(sizes.m, sizes.n, sizes.k, slots[1].info.mShape[2]);
}

Launch MultiplyRecipe::X86Launch(const LaunchRequest& request, Target target) const
{
    // All the LHS panels are multiplied by this much of the RHS at a time, which fits in the L2 cache. A smaller part
    // would cost more, since the LHS is widened again for each part.
    constexpr std::size_t CachedRhsBytes = 256 << 10;
    constexpr std::size_t MinItemColumns = 64;
    const std::size_t itemColumns = RoundUp(std::max(CachedRhsBytes / sizes.k, MinItemColumns), 2 * rhsBlocks.lines);

    Launch launch = target == Target::AVX512_VNNI
                        ? Launch(request.device, "gemm_vnni.cl", "gemmlowp_mm_reshaped_vnni",
                                 fmt::format("-DLHS_SIGNED={:d} -DRHS_SIGNED={:d}{}", IsSigned(slots[0]),
                                             IsSigned(slots[1]), EpilogueOptions()))
                        : Launch(request.device, "gemm_avx2.cl", "gemmlowp_mm_reshaped_avx2",
                                 fmt::format("-DLHS_TYPE={} -DRHS_TYPE={}{}", OpenClTypeOf(slots[0].info.mType),
                                             OpenClTypeOf(slots[1].info.mType), EpilogueOptions()));
    AddTunedArguments(launch);
    launch.Add(itemColumns);
    launch.global = {DivideUp(sizes.m, lhsBlocks.lines), DivideUp(sizes.n, itemColumns), window[2].end};
    launch.local = {1, 1, 1};
    launch.rowAxes = {{0, sizes.m, sizes.m, lhsBlocks.lines}};
    return launch;
}

Launch MultiplyRecipe::TensorCoreLaunch(const LaunchRequest& request) const
{
    constexpr std::size_t Threads = 128;
    Launch launch(request.device, "gemm_nvidia.cl", "gemmlowp_mm_reshaped_nvidia",
                  fmt::format("-DLHS_PTX={} -DRHS_PTX={}{}", IsSigned(slots[0]) ? "s8" : "u8",
                              IsSigned(slots[1]) ? "s8" : "u8", EpilogueOptions()));
    AddTunedArguments(launch);
    launch.global = {Threads * slots[1].info.mShape[1], slots[0].info.mShape[1], window[2].end};
    launch.local = {Threads, 1, 1};
    launch.rowAxes = {{1, sizes.m, sizes.m, lhsBlocks.lines * lhsBlocks.group}};
    launch.alignedSlots = {0, 1};
    if (mOutputBlocks)
        launch.alignedSlots.push_back(slots.size() - 1);
    return launch;
}

Status GEMMLowpMatrixMultiplyReshapedKernel::Configure(const Tensor* input0, const Tensor* input1, Tensor* output,
                                                       const GEMMLHSMatrixInfo& lhsInfo,
                                                       const GEMMRHSMatrixInfo& rhsInfo,
                                                       const GEMMReshapeInfo& gemmInfo)
{
    return Guard([&] {
        Adopt(*this,
              std::make_shared<MultiplyRecipe>(InfoOf(input0), InfoOf(input1), InfoOf(output), Blocks(lhsInfo),
                                               Blocks(rhsInfo), gemmInfo),
              {input0, input1, output});
    });
}

Status GEMMLowpMatrixMultiplyReshapedKernel::Validate(const TensorInfo* input0, const TensorInfo* input1,
                                                      const TensorInfo* output, const GEMMLHSMatrixInfo& lhsInfo,
                                                      const GEMMRHSMatrixInfo& rhsInfo, const GEMMReshapeInfo& gemmInfo)
{
    return Guard(
        [&] { const MultiplyRecipe valid(input0, input1, output, Blocks(lhsInfo), Blocks(rhsInfo), gemmInfo); });
}

}
