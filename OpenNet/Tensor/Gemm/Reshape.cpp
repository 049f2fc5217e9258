#include "OpenNet/Tensor/Gemm/Reshape.h"

#include "OpenNet/Tensor/OperationData.h"

#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>
#include <OpenNet/GEMMReshapeRHSMatrixKernel.h>

namespace OpenNet
{

using namespace Internal;

ReshapeRecipe::ReshapeRecipe(const TensorInfo* input, const TensorInfo* output, const Blocks& layout, bool inputIs3d)
    : blocks(layout)
{
    const Checker check(blocks.isLhs ? "GEMMReshapeLHSMatrixKernel" : "GEMMReshapeRHSMatrixKernel");
    check.Input("input", input, blocks.isLhs ? 4 : 3,
                {DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::U8, DataType::S8});
    blocks.Check(check, "output");

    TensorShape batches = input->mShape;
    lineQty = batches[blocks.isLhs ? 1 : 0];
    k = batches[blocks.isLhs ? 0 : 1];
    mBatchStride = input->GetStride(inputIs3d ? 3 : 2);
    if (inputIs3d)
    {
        mCrossPlaneBytes = input->GetStride(2) - lineQty * input->GetStride(1);
        lineQty *= batches[2];
        batches = {1, 1, batches[3]};
    }

    // Per-column scales and zero points are dropped, because x is no longer the column after reshaping.
    const QuantizationInfo& given = input->mQuantization;
    const bool perTensor = given.mScales.size() <= 1 && given.mZeroPoints.size() <= 1;
    const TensorShape shape = blocks.Shape(lineQty, k, batches);
    slots = {{"input", *input},
             {"output", check.Output(output, shape, input->mType, perTensor ? given : QuantizationInfo()), O_OUT}};
    window = Window({k, RoundUp(lineQty, blocks.lines * blocks.group), PlaneQty(shape)}, {blocks.k0, blocks.lines});
    configId = fmt::format("gemm_reshape_{}_{}_{}", blocks.isLhs ? "lhs" : "rhs", ToString(input->mShape), blocks.Id());
}

std::vector<Launch> ReshapeRecipe::MakeLaunches(const LaunchRequest& request) const
{
    const Target target = TargetFor(request, blocks);
    const bool hasKernel = target == Target::TENSOR_CORES ? blocks.isLhs && request.IsAligned(1, slots[1].info)
                                                          : target != Target::PORTABLE;
    const bool tuned = hasKernel && request.window == window && mCrossPlaneBytes == 0;
    Launch launch = tuned ? TunedLaunch(request, target) : PortableLaunch(request);
    launch.rowAxes = {PlaneAxis(2, slots[1].info.mShape)};
    if (blocks.isLhs)
        launch.rowAxes.push_back({1, lineQty, lineQty, tuned && target == Target::TENSOR_CORES ? 1 : blocks.lines});
    return {launch};
}

Launch ReshapeRecipe::PortableLaunch(const LaunchRequest& request) const
{
    const TensorInfo& input = slots[0].info;
    Launch launch(request.device, "gemm_reshape.cl", "gemm_reshape", "");
    launch.AddPointer(0, input);
    launch.Add(input.GetStride(blocks.isLhs ? 1 : 0), input.GetStride(blocks.isLhs ? 0 : 1), mBatchStride,
               input.mShape[1], mCrossPlaneBytes);
    AddMatrix(launch, 1, slots[1].info, slots[1].info.GetStride(2));
    launch.Add(lineQty, k, blocks.lines, blocks.k0, blocks.group, blocks.BlockStep(), blocks.LineStep(),
               blocks.DepthStep());
    CoverGuarded(launch, request, {1, 1, 1}, {32, 1, 1});
    return launch;
}

Launch ReshapeRecipe::TunedLaunch(const LaunchRequest& request, Target target) const
{
    const bool x86 = target != Target::TENSOR_CORES;
    const char* const name = !x86           ? "gemm_reshape_lhs_nvidia"
                             : blocks.isLhs ? "gemm_reshape_lhs_x86"
                                            : "gemm_reshape_rhs_x86";
    Launch launch(request.device, x86 ? "gemm_x86_reshape.cl" : "gemm_nvidia_reshape.cl", name,
                  target == Target::AVX512_VNNI ? "-DVNNI" : "");
    AddMatrix(launch, 0, slots[0].info, mBatchStride);
    AddMatrix(launch, 1, slots[1].info, slots[1].info.GetStride(2));
    launch.Add(lineQty, k);
    launch.Cover(window);
    if (x86)
    {
        launch.global[0] = 1;
        launch.RoundUpTo({1, 1, 1});
        return launch;
    }
    // A warp reads 64 adjacent bytes of each of 8 rows, and writes 4 whole blocks.
    launch.global[1] = window[1].end;
    launch.RoundUpTo({4, 64, 1});
    launch.alignedSlots = {1};
    return launch;
}

Status GEMMReshapeLHSMatrixKernel::Configure(const Tensor* input, Tensor* output, const GEMMLHSMatrixInfo& lhsInfo,
                                             bool reinterpretInputAs3d)
{
    return Guard([&] {
        Adopt(*this,
              std::make_shared<ReshapeRecipe>(InfoOf(input), InfoOf(output), Blocks(lhsInfo), reinterpretInputAs3d),
              {input, output});
    });
}

Status GEMMReshapeLHSMatrixKernel::Validate(const TensorInfo* input, const TensorInfo* output,
                                            const GEMMLHSMatrixInfo& lhsInfo, bool reinterpretInputAs3d)
{
    return Guard([&] { const ReshapeRecipe valid(input, output, Blocks(lhsInfo), reinterpretInputAs3d); });
}

Status GEMMReshapeRHSMatrixKernel::Configure(const Tensor* input, Tensor* output, const GEMMRHSMatrixInfo& rhsInfo)
{
    return Guard([&] {
        Adopt(*this, std::make_shared<ReshapeRecipe>(InfoOf(input), InfoOf(output), Blocks(rhsInfo), false),
              {input, output});
    });
}

Status GEMMReshapeRHSMatrixKernel::Validate(const TensorInfo* input, const TensorInfo* output,
                                            const GEMMRHSMatrixInfo& rhsInfo)
{
    return Guard([&] { const ReshapeRecipe valid(input, output, Blocks(rhsInfo), false); });
}

}
