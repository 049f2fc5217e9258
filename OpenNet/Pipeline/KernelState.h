#pragma once

#include "OpenNet/Pipeline/FilterProgram.h"
#include "OpenNet/Pipeline/KernelCounters.h"

#include <OpenNet/Function.h>
#include <OpenNet/Kernel.h>

namespace OpenNet::Internal
{

/// What a Kernel shares with the adapters and lanes that run it, any of which may outlive it.
class KernelState
{
public:
    struct StaticArgument
    {
        std::shared_ptr<Device> device;
        cl::Buffer buffer;
    };

    /// Null once the Kernel has been destroyed.
    std::atomic<Kernel*> owner = nullptr;
    KernelCounters counters;
    std::atomic<bool> profiling = false;

    /// For the thread that edits and builds the kernel.
    std::map<std::string, std::string> definitions;
    std::string buildLog;

    /// Guards the rest, and is held over the owner's hooks, which may call back in.
    std::recursive_mutex mutex;
    std::map<unsigned, StaticArgument> staticArguments;
    /// Rises with each change to the static arguments.
    std::uint64_t version = 1;
    /// For each lane: the version with which its launch is in flight, or 0.
    std::vector<std::weak_ptr<const std::atomic<std::uint64_t>>> launches;
    std::vector<std::weak_ptr<const FilterProgram>> programs;
    cl::CommandQueue userQueue;
    bool userQueueInUse = false;
};

struct FunctionState
{
    std::string name;
    Kernel wrapper;
};

/// A kernel as an adapter has it.
struct Filter
{
    std::shared_ptr<KernelState> kernel;
    std::shared_ptr<const FilterProgram> program;

    explicit operator bool() const { return kernel != nullptr && kernel->owner != nullptr; }

    /// Makes the Kernel's statistics list this build's counters.
    void Publish() const;
};

/// `code` is a Kernel or a Function.
Filter BuildFilter(SourceCode& code, const std::shared_ptr<Device>& device);

}
