#pragma once

#include "OpenNet/Stages/BatchLaunch.h"
#include "OpenNet/Stages/Kernel/KernelState.h"

namespace OpenNet::Internal
{

/// A packet kernel's entry point with its arguments bound: the arena, the static user buffers, and whatever the owner's
/// hooks supply. One thread uses it at a time.
class KernelArguments
{
public:
    KernelArguments(BuiltKernel kernel, cl::Buffer arena);

    /// Fixes the static arguments of the next launch, and writes their sizes into its row.
    void Begin(OpenNet_Batch& row);
    void Enqueue(const BatchLaunch& launch, cl::Event* event);
    /// The launch has ended or will never end, so Kernel::SetStaticUserArgument need not wait for it. Safe from any
    /// thread.
    void End() noexcept { *mLaunchVersion = 0; }

private:
    void FollowStaticArguments(OpenNet_Batch& row);
    void Bind(unsigned index, const void* memory);
    void CallHooks();
    [[noreturn]] void ThrowUnbound() const;

    BuiltKernel mBuilt;
    cl::Buffer mArena;
    cl::Kernel mKernel;

    std::uint64_t mVersion = 0;
    /// By index. They stay alive while the kernel has them.
    std::vector<cl::Buffer> mStatic;
    std::vector<void*> mDynamic;
    std::shared_ptr<std::atomic<std::uint64_t>> mLaunchVersion = std::make_shared<std::atomic<std::uint64_t>>(0);
};

}
