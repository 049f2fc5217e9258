#pragma once

#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Where a kernel stands in its adapter's chain.
struct ChainPlace
{
    unsigned index;
    unsigned length;

    [[nodiscard]] bool IsLast() const { return index + 1 == length; }

    /// The kernel's OPEN_NET_OTHER_ADAPTERS. Sending to no adapter is a drop, so a kernel that hands packets on to the
    /// next needs some adapter to name.
    [[nodiscard]] std::uint32_t Onward(const AdapterMasks& adapters) const
    {
        return adapters.Others() != 0 || IsLast() ? adapters.Others() : adapters.self;
    }

    /// Whether that packet got as far as this kernel, once the kernel has run.
    [[nodiscard]] bool WasReachedBy(const Batch& batch, unsigned packet) const
    {
        return !OPEN_NET_IS_EARLY_REASON(batch.infos[packet].mReason) &&
               (index == 0 || batch.Chain()[packet].mKernel >= index);
    }
};

}
