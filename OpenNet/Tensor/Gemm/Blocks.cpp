#include "OpenNet/Tensor/Gemm/Blocks.h"

#include "OpenNet/Device/ProcessorImpl.h"

namespace OpenNet
{

using namespace Internal;

namespace
{

std::pair<GEMMLHSMatrixInfo, GEMMRHSMatrixInfo> BestInfos(Target target)
{
    switch (target)
    {
    case Target::AVX2:
        return {{6, 2, 1, false, false}, {16, 2, 1, true, false}};
    case Target::AVX512_VNNI:
        return {{8, 4, 1, false, false}, {16, 4, 1, true, false}};
    case Target::TENSOR_CORES:
        return {{8, 16, 16, false, false}, {8, 16, 16, true, false}};
    case Target::PORTABLE:
        break;
    }
    return {{4, 4, 1, false, false}, {4, 4, 1, true, false}};
}

bool IsVectorWidth(std::size_t size)
{
    return size == 2 || size == 3 || size == 4 || size == 8 || size == 16;
}

}

// With one block in a group, interleaving changes nothing, so the flag is cleared and equal layouts compare equal.
Blocks::Blocks(const GEMMLHSMatrixInfo& lhs)
    : isLhs(true), lines(lhs.m0), k0(lhs.k0), group(lhs.v0), depthFirst(!lhs.transpose),
      interleaved(lhs.interleave && group > 1)
{
}

Blocks::Blocks(const GEMMRHSMatrixInfo& rhs)
    : isLhs(false), lines(rhs.n0), k0(rhs.k0), group(rhs.h0), depthFirst(rhs.transpose),
      interleaved(rhs.interleave && group > 1)
{
}

TensorShape Blocks::Shape(std::size_t lineQty, std::size_t k, TensorShape batches) const
{
    batches[0] = SaturatingMultiply(lines * group, RoundUp(k, k0));
    batches[1] = DivideUp(lineQty, lines * group);
    return batches;
}

std::string Blocks::StepOptions(const char* prefix) const
{
    return fmt::format(" -D{0}BLOCK_STEP={1} -D{0}LINE_STEP={2} -D{0}DEPTH_STEP={3}", prefix, BlockStep(), LineStep(),
                       DepthStep());
}

std::string Blocks::Id() const
{
    return fmt::format("{}x{}x{}{}{}", lines, k0, group, depthFirst == isLhs ? "" : "t", interleaved ? "i" : "");
}

void Blocks::Check(const Checker& check, const char* tensor) const
{
    if (isLhs)
        check.Require(lines >= 2 && lines <= 8, STATUS_INVALID_ARGUMENT, "{}'s m0 is {}, but must be from 2 to 8.",
                      tensor, lines);
    else
        check.Require(IsVectorWidth(lines), STATUS_INVALID_ARGUMENT, "{}'s n0 is {}, but must be 2, 3, 4, 8 or 16.",
                      tensor, lines);
    check.Require(IsVectorWidth(k0), STATUS_INVALID_ARGUMENT, "{}'s k0 is {}, but must be 2, 3, 4, 8 or 16.", tensor,
                  k0);
    check.Require(group != 0, STATUS_INVALID_ARGUMENT, "{}'s {} is 0, but must be at least 1.", tensor,
                  isLhs ? "v0" : "h0");
}

Blocks Internal::BestLhsBlocks(Target target)
{
    return Blocks(BestInfos(target).first);
}

Blocks Internal::BestRhsBlocks(Target target)
{
    return Blocks(BestInfos(target).second);
}

Target Internal::TargetFor(const LaunchRequest& request, const Blocks& blocks)
{
    for (const Target target : {Target::AVX2, Target::AVX512_VNNI, Target::TENSOR_CORES})
        if (request.MayUse(target) && (blocks == BestLhsBlocks(target) || blocks == BestRhsBlocks(target)))
            return target;
    return Target::PORTABLE;
}

GemmSizes::GemmSizes(const Checker& check, const GEMMReshapeInfo& info) : m(info.m()), n(info.n()), k(info.k())
{
    check.Require(info.m() > 0 && info.n() > 0 && info.k() > 0, STATUS_INVALID_SHAPE,
                  "m, n and k are {}, {} and {}, but must all be positive.", info.m(), info.n(), info.k());
}

void Internal::AddMatrix(Launch& launch, std::size_t slot, const TensorInfo& info, std::size_t batchStride)
{
    launch.AddPointer(slot, info);
    launch.Add(info.GetStride(1), batchStride);
}

Status GEMM_GetBestBlocks(const Processor* processor, GEMMLHSMatrixInfo* lhs, GEMMRHSMatrixInfo* rhs)
{
    return Guard([&] { std::tie(*NotNull(lhs), *NotNull(rhs)) = BestInfos(BestTarget(*DeviceOf(processor))); });
}

}
