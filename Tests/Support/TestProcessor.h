#pragma once

#include "OpenNet/Device/Discovery.h"
#include "OpenNet/Device/ProcessorImpl.h"

namespace OpenNet::Test
{

/// The best device, without a System: for the suites of the layers below it.
inline Processor* TestProcessor()
{
    static auto* const processor = [] {
        auto* best = new Internal::ProcessorImpl(Internal::FindDevices().at(0));
        fmt::print("device: {}\n", best->GetName());
        return best;
    }();
    return processor;
}

}
