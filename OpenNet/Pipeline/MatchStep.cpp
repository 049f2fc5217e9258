#include "OpenNet/Pipeline/MatchStep.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Pipeline/Bpf.h"

namespace OpenNet::Internal
{

MatchStep::MatchStep(Match match, Device& device, cl::Buffer arena)
    : mMatch(std::move(match)), mDevice(device), mArena(std::move(arena))
{
    KernelFor(mMatch.firstLinkType);
}

void MatchStep::Enqueue(const BatchLaunch& launch, std::span<const std::uint16_t> linkTypes)
{
    for (const std::uint16_t linkType : linkTypes)
        Check(launch.Enqueue(KernelFor(linkType)), "launching the tcpdump filter");
}

const cl::Kernel& MatchStep::KernelFor(std::uint16_t linkType)
{
    if (const auto known = mKernels.find(linkType); known != mKernels.end())
        return known->second;

    // An expression that means nothing on a link type matches none of its packets.
    const std::string matches = Compiles(mMatch.expression, linkType)
                                    ? TranslateExpression(mMatch.expression, linkType)
                                    : "PROGRAM_BEGIN(Matches) return false; PROGRAM_END";
    const BuildResult result = mDevice.Build(ExpandIncludes({EmbeddedPiece("Pipeline/match.cl")}) + matches, "-w");
    if (result.program() == nullptr)
        throw Error(STATUS_OPEN_CL_ERROR, "{} does not build the filter '{}'. Choose another device.\n{}",
                    mDevice.Name(), mMatch.expression, result.log);
    cl::Kernel kernel = MakeKernel(result.program, "Match");
    SetArguments(kernel, mArena, cl_uint{linkType}, cl_uint{mMatch.passUnmatched});

    const std::scoped_lock lock(firstLaunchMutex);
    const cl::CommandQueue queue = mDevice.MakeQueue();
    Check(BatchLaunch::Preparing(mDevice, queue).Enqueue(kernel), "preparing the tcpdump filter");
    Finish(queue);
    return mKernels[linkType] = std::move(kernel);
}

}
