#include "OpenNet/Tensor/Recipe.h"

#include <algorithm>

namespace OpenNet::Internal
{

Target BestTarget(const Device& device)
{
    switch (device.BestGemmPath())
    {
    case GemmPath::Avx2:
        return Target::AVX2;
    case GemmPath::Vnni:
        return Target::AVX512_VNNI;
    case GemmPath::TensorCores:
        return Target::TENSOR_CORES;
    case GemmPath::Portable:
        break;
    }
    return Target::PORTABLE;
}

bool LaunchRequest::MayUse(Target target) const
{
    const auto includes = [](Target whole, Target part) {
        return whole == part || (whole == Target::AVX512_VNNI && part == Target::AVX2);
    };
    return includes(tuning.target, target) && includes(BestTarget(device), tuning.target);
}

bool LaunchRequest::IsAligned(std::size_t slot, const TensorInfo& info) const
{
    return std::ranges::count(unalignedSlots, slot) == 0 &&
           (info.GetFirstElementOffset() | info.GetStride(1)) % Launch::Alignment == 0;
}

void Recipe::CoverGuarded(Launch& launch, const LaunchRequest& request, const Range& onCpu, const Range& onGpu) const
{
    launch.Cover(request.window);
    const Range& preferred = request.device.IsGpu() ? onGpu : onCpu;
    if (launch.TryHint(request.device, request.tuning.hint))
        return;
    // A partial window cannot be rounded up, because the extra work-items would write to the rest of the tensor.
    if (request.window != window)
        launch.TryHint(request.device, preferred);
    else if (preferred[0] * preferred[1] * preferred[2] <= launch.MaxWorkGroupSize(request.device))
        launch.RoundUpTo(preferred);
}

}
