#include "OpenNet/Tensor/Gemm/Reduction.h"

#include "OpenNet/Tensor/OperationData.h"

#include <OpenNet/GEMMLowpReductionKernel.h>

namespace OpenNet
{

using namespace Internal;

ReductionRecipe::ReductionRecipe(const TensorInfo* input, const TensorInfo* output, const Blocks& layout,
                                 const GEMMReshapeInfo& info)
    : blocks(layout)
{
    constexpr std::size_t MaxDepth = INT32_MAX / UINT8_MAX;
    const Checker check("GEMMLowpReductionKernel");
    check.Input("input", input, blocks.isLhs ? 4 : 3, {DataType::QASYMM8, DataType::QASYMM8_SIGNED});
    blocks.Check(check, "input");
    const GemmSizes sizes(check, info);
    lineQty = blocks.isLhs ? sizes.m : sizes.n;
    mK = sizes.k;
    check.Require(mK <= MaxDepth, STATUS_INVALID_SHAPE, "input's depth {} could overflow the 32-bit sum (limit {}).",
                  mK, MaxDepth);
    check.Shape("input", *input, blocks.Shape(lineQty, mK, input->mShape), "reshaped from these sizes");

    const TensorShape shape{lineQty, PlaneQty(input->mShape)};
    slots = {{"input", *input}, {"output", check.Output(output, shape, DataType::S32), O_OUT}};
    window = Window(shape, {blocks.lines});
    configId = fmt::format("gemmlowp_reduction_{}_{}_{}", ToString(shape), mK, blocks.Id());
}

std::vector<Launch> ReductionRecipe::MakeLaunches(const LaunchRequest& request) const
{
    const TensorInfo& input = slots[0].info;
    // A GPU needs many work-items, so each sums one line. On a CPU, each sums a whole block, which vectorises.
    const std::size_t itemLines = request.device.IsGpu() && request.window == window ? 1 : blocks.lines;
    Launch launch(request.device, "gemm_reduction.cl", "gemmlowp_reduction",
                  fmt::format("-DDATA_TYPE={} -DITEM_LINES={} -DBLOCK_LINES={} -DK0={} -DGROUP={}{}",
                              OpenClTypeOf(input.mType), itemLines, blocks.lines, blocks.k0, blocks.group,
                              blocks.StepOptions("")));
    AddMatrix(launch, 0, input, input.GetStride(2));
    launch.AddPointer(1, slots[1].info);
    launch.Add(slots[1].info.GetStride(1), lineQty, mK);
    if (itemLines == blocks.lines)
        CoverGuarded(launch, request, {1, 1, 1}, {1, 1, 1});
    else
    {
        launch.global = {lineQty, window[1].end, 1};
        launch.RoundUpTo({std::min<std::size_t>(64, launch.MaxWorkGroupSize(request.device)), 1, 1});
    }
    launch.rowAxes = {PlaneAxis(1, input.mShape)};
    if (blocks.isLhs)
        launch.rowAxes.push_back({0, lineQty, lineQty, itemLines});
    return {launch};
}

Status GEMMLowpReductionKernel::Configure(const Tensor* input, Tensor* output, const GEMMLHSMatrixInfo& lhsInfo,
                                          const GEMMReshapeInfo& gemmInfo)
{
    return Guard([&] {
        Adopt(*this, std::make_shared<ReductionRecipe>(InfoOf(input), InfoOf(output), Blocks(lhsInfo), gemmInfo),
              {input, output});
    });
}

Status GEMMLowpReductionKernel::Configure(const Tensor* input, Tensor* output, const GEMMRHSMatrixInfo& rhsInfo,
                                          const GEMMReshapeInfo& gemmInfo)
{
    return Guard([&] {
        Adopt(*this, std::make_shared<ReductionRecipe>(InfoOf(input), InfoOf(output), Blocks(rhsInfo), gemmInfo),
              {input, output});
    });
}

Status GEMMLowpReductionKernel::Validate(const TensorInfo* input, const TensorInfo* output,
                                         const GEMMLHSMatrixInfo& lhsInfo, const GEMMReshapeInfo& gemmInfo)
{
    return Guard([&] { const ReductionRecipe valid(input, output, Blocks(lhsInfo), gemmInfo); });
}

Status GEMMLowpReductionKernel::Validate(const TensorInfo* input, const TensorInfo* output,
                                         const GEMMRHSMatrixInfo& rhsInfo, const GEMMReshapeInfo& gemmInfo)
{
    return Guard([&] { const ReductionRecipe valid(input, output, Blocks(rhsInfo), gemmInfo); });
}

}
