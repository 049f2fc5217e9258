#include "OpenNet/Stages/Kernel/KernelArguments.h"

namespace OpenNet::Internal
{

KernelArguments::KernelArguments(BuiltKernel kernel, cl::Buffer arena)
    : mBuilt(std::move(kernel)), mArena(std::move(arena)), mDynamic(mBuilt.program->ArgumentQty())
{
    const std::scoped_lock lock(mBuilt.state->mutex);
    std::erase_if(mBuilt.state->launches, [](const auto& launch) { return launch.expired(); });
    mBuilt.state->launches.emplace_back(mLaunchVersion);
}

void KernelArguments::Begin(OpenNet_Batch& row)
{
    const std::scoped_lock lock(mBuilt.state->mutex);
    if (mVersion != mBuilt.state->version)
        FollowStaticArguments(row);
    *mLaunchVersion = mVersion;
}

void KernelArguments::Enqueue(const BatchLaunch& launch, cl::Event* event)
{
    bool allStatic = true;
    for (unsigned index = 1; index < mStatic.size(); ++index)
    {
        if (mStatic[index]() != nullptr)
            Bind(index, &mStatic[index]());
        else
            allStatic = false;
    }
    if (!allStatic || !launch.OnlyPrepares())
        CallHooks();

    const CrashScope scope(launch.OnlyPrepares() ? mBuilt.program->BuildCrashReport()
                                                 : mBuilt.program->RunCrashReport());
    if (!mBuilt.program->GetDevice()->IsGpu())
        scope.ShareWithDriver();
    const cl_int code = launch.Enqueue(mKernel, event);
    if (code == CL_INVALID_KERNEL_ARGS)
        ThrowUnbound();
    Check(code, "launching the packet kernel");
}

void KernelArguments::FollowStaticArguments(OpenNet_Batch& row)
{
    // It takes a new kernel object, since OpenCL cannot unset an argument.
    mKernel = mBuilt.program->MakeEntryPoint();
    Bind(0, &mArena());
    mStatic.assign(mDynamic.size(), {});
    std::ranges::fill(row.mBufferSizes, 0);
    for (const auto& [index, argument] : mBuilt.state->staticArguments)
    {
        if (argument.device != mBuilt.program->GetDevice())
            throw Error(STATUS_INVALID_PROCESSOR, "The buffer for argument {} is on another processor than {}.", index,
                        mBuilt.program->Name());
        if (index < mStatic.size())
            mStatic[index] = argument.buffer;
        if (index < std::size(row.mBufferSizes))
            row.mBufferSizes[index] = argument.size;
    }
    mVersion = mBuilt.state->version;
}

void KernelArguments::Bind(unsigned index, const void* memory)
{
    if (mBuilt.program->IsScalar(index) || clSetKernelArg(mKernel(), index, sizeof(cl_mem), memory) != CL_SUCCESS)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "Argument {} ({}) of {} cannot take a buffer. Declare it as an OPEN_NET_GLOBAL pointer.", index,
                    mBuilt.program->ArgumentName(index), mBuilt.program->Name());
}

void KernelArguments::CallHooks()
{
    const std::scoped_lock lock(mBuilt.state->hookMutex);
    Kernel* owner = mBuilt.state->owner;
    if (owner == nullptr)
        return;
    std::ranges::fill(mDynamic, nullptr);
    owner->SetUserKernelArgs(mDynamic.data());
    for (unsigned index = 1; index < mDynamic.size(); ++index)
        if (mDynamic[index] != nullptr)
            Bind(index, mDynamic[index]);
    owner->SetUserKernelArgs(static_cast<void*>(mKernel()));
    if (mBuilt.state->userQueueInUse)
        Finish(mBuilt.state->userQueue);
}

void KernelArguments::ThrowUnbound() const
{
    std::string names;
    for (unsigned index = 1; index < mStatic.size(); ++index)
        if (mStatic[index]() == nullptr && mDynamic[index] == nullptr)
            names += fmt::format("{}argument {} ({})", names.empty() ? "" : ", ", index,
                                 mBuilt.program->ArgumentName(index));
    throw Error(STATUS_UNBOUND_ARGUMENT,
                "{} has no buffer for {}. Bind one with SetStaticUserArgument or, in OpenNet_Tool, with --buffer.",
                mBuilt.program->Name(), names);
}

}
