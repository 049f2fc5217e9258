#include "OpenNet/Pipeline/FilterStep.h"

#include "OpenNet/Core/Error.h"

#include <numeric>

namespace OpenNet::Internal
{

FilterStep::FilterStep(Filter filter, const Workspace& workspace)
    : mFilter(std::move(filter)), mWorkspace(workspace), mDynamic(mFilter.program->ArgumentQty())
{
    KernelState& state = *mFilter.kernel;
    {
        const std::scoped_lock lock(state.mutex);
        std::erase_if(state.launches, [](const auto& launch) { return launch.expired(); });
        state.launches.emplace_back(mLaunchVersion);
    }
    state.counters.Add(*this);
}

FilterStep::~FilterStep()
{
    mFilter.kernel->counters.Remove(*this);
}

void FilterStep::Begin(OpenNet_Batch& row)
{
    const std::scoped_lock lock(mFilter.kernel->mutex);
    if (mVersion != mFilter.kernel->version)
        FollowStaticArguments(row);
    *mLaunchVersion = mVersion;
}

void FilterStep::Enqueue(const BatchLaunch& launch, cl::Event& event)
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
        AskOwner();

    const cl_int code = launch.Enqueue(mKernel, &event);
    if (code == CL_INVALID_KERNEL_ARGS)
        ThrowUnbound();
    Check(code, "launching the packet kernel");
}

void FilterStep::FollowStaticArguments(OpenNet_Batch& row)
{
    // A new kernel, since OpenCL cannot unset an argument.
    mKernel = mFilter.program->MakeFilter();
    Bind(0, &mWorkspace.Buffer()());
    mStatic.assign(mDynamic.size(), {});
    std::ranges::fill(row.mBufferSizes, 0);
    for (const auto& [index, argument] : mFilter.kernel->staticArguments)
    {
        if (argument.device != mFilter.program->GetDevice())
            throw Error(STATUS_INVALID_PROCESSOR, "The buffer for argument {} is on another processor than {}.", index,
                        mFilter.program->Name());
        if (index < mStatic.size())
            mStatic[index] = argument.buffer;
        if (index < std::size(row.mBufferSizes))
            row.mBufferSizes[index] = argument.size;
    }
    mVersion = mFilter.kernel->version;
}

void FilterStep::Bind(unsigned index, const void* memory)
{
    if (mFilter.program->IsScalar(index) || clSetKernelArg(mKernel(), index, sizeof(cl_mem), memory) != CL_SUCCESS)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "Argument {} ({}) of {} cannot take a buffer. Declare it as an OPEN_NET_GLOBAL pointer.", index,
                    mFilter.program->ArgumentName(index), mFilter.program->Name());
}

void FilterStep::AskOwner()
{
    const std::scoped_lock lock(mFilter.kernel->hookMutex);
    Kernel* owner = mFilter.kernel->owner;
    if (owner == nullptr)
        return;
    std::ranges::fill(mDynamic, nullptr);
    owner->SetUserKernelArgs(mDynamic.data());
    for (unsigned index = 1; index < mDynamic.size(); ++index)
        if (mDynamic[index] != nullptr)
            Bind(index, mDynamic[index]);
    owner->SetUserKernelArgs(static_cast<void*>(mKernel()));
    if (mFilter.kernel->userQueueInUse)
        Finish(mFilter.kernel->userQueue);
}

void FilterStep::ThrowUnbound() const
{
    std::string names;
    for (unsigned index = 1; index < mStatic.size(); ++index)
        if (mStatic[index]() == nullptr && mDynamic[index] == nullptr)
            names += fmt::format("{}argument {} ({})", names.empty() ? "" : ", ", index,
                                 mFilter.program->ArgumentName(index));
    throw Error(STATUS_UNBOUND_ARGUMENT,
                "{} has no buffer for {}. Bind one with SetStaticUserArgument or, in OpenNet_Tool, with --buffer.",
                mFilter.program->Name(), names);
}

void FilterStep::AddTo(CounterSet::Values& totals) const
{
    const std::vector<std::string>& names = mFilter.program->Counters();
    // Statistics matter most once the device has failed, so its last answer then stands.
    try
    {
        mCells = mWorkspace.ReadCounterCells();
    }
    catch (const Error&)
    {
    }
    const std::size_t each = mCells.size() / names.size();
    for (std::size_t i = 0; i < names.size(); ++i)
        totals[names[i]] += std::reduce(mCells.data() + i * each, mCells.data() + (i + 1) * each);
}

}
