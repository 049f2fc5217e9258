#pragma once

#include "OpenNet/Stages/Kernel/KernelCounters.h"
#include "OpenNet/Stages/Kernel/KernelFlows.h"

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
        std::size_t size;
    };

    /// Null once the Kernel has been destroyed.
    std::atomic<Kernel*> owner = nullptr;
    KernelCounters counters;
    std::atomic<bool> profiling = false;

    /// For the thread that edits and builds the kernel.
    std::map<std::string, std::string> definitions;
    std::string buildLog;
    std::vector<std::string> argumentNames;
    std::string expandedCode;
    std::vector<std::string> includePaths;
    /// Null until its first build.
    std::shared_ptr<KernelLineage> lineage;

    /// Held over the owner's hooks.
    std::mutex hookMutex;

    /// Guards the rest, and is never held over users' code.
    std::mutex mutex;
    std::map<unsigned, StaticArgument> staticArguments;
    /// Rises with each change to the static arguments.
    std::uint64_t version = 1;
    /// For each lane: the version with which its launch is in flight, or 0.
    std::vector<std::weak_ptr<const std::atomic<std::uint64_t>>> launches;
    std::vector<std::weak_ptr<const KernelProgram>> programs;
    cl::CommandQueue userQueue;
    std::atomic<bool> userQueueInUse = false;
};

struct FunctionState
{
    std::string name;
    Kernel wrapper;
};

/// A Kernel and one build of its code, as an adapter has them.
struct BuiltKernel
{
    std::shared_ptr<KernelState> state;
    std::shared_ptr<const KernelProgram> program;

    /// False if it is empty, or its Kernel has been destroyed.
    explicit operator bool() const { return state != nullptr && state->owner != nullptr; }

    /// Makes the Kernel's statistics list this build's counters.
    void PublishCounters() const;
    /// Throws if there is a buffer for an argument that this build lacks.
    void RefuseSpareBuffers() const;
};

/// The code of Kernel::SetCodeToForward.
constexpr std::string_view ForwardingCode =
    "#define DESTINATIONS OPEN_NET_OTHER_ADAPTERS\n#include <Stages/forward.cl>\n";

/// The state of the kernel that wraps `code`; null unless that is a Function.
std::shared_ptr<KernelState> WrapperOf(SourceCode& code);

/// The kernel's definitions, followed by its code.
std::vector<SourcePiece> PiecesToBuild(Kernel& kernel);

/// `code` is a Kernel or a Function. `replaced` is the kernel whose place it is to take, if any.
BuiltKernel BuildKernel(SourceCode& code, const std::shared_ptr<Device>& device, const BuiltKernel* replaced);

}
