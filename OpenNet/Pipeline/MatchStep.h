#pragma once

#include "OpenNet/Device/Device.h"
#include "OpenNet/Pipeline/BatchLaunch.h"

#include <map>

namespace OpenNet::Internal
{

/// A tcpdump filter as an adapter has it.
struct Match
{
    std::string expression;
    bool passUnmatched = false;
    /// The one that the adapter is known to bring.
    std::uint16_t firstLinkType = LinkTypeEthernet;
};

/// A tcpdump filter, in one lane. It builds a kernel for each link type when that first appears.
class MatchStep
{
public:
    MatchStep(Match match, Device& device, cl::Buffer arena);

    void Enqueue(const BatchLaunch& launch, std::span<const std::uint16_t> linkTypes);

private:
    const cl::Kernel& KernelFor(std::uint16_t linkType);

    Match mMatch;
    Device& mDevice;
    cl::Buffer mArena;
    std::map<std::uint16_t, cl::Kernel> mKernels;
};

}
