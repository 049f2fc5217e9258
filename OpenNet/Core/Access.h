#pragma once

#include <OpenNet/Export.h>

namespace OpenNet::Internal
{

struct Access
{
    /// Of a SourceCode or a Model.
    static auto& State(auto& object) { return *object.mState; }
    /// Of a NameList or a PatternSet. Null before a load.
    static auto& Loaded(auto& object) { return object.mState; }
    static auto& Counters(auto& provider) { return *provider.mCounters; }
    static auto& KernelState(auto& kernel) { return kernel.mKernelState; }
    static auto& FunctionState(auto& function) { return *function.mFunctionState; }
};

}
