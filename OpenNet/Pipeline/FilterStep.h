#pragma once

#include "OpenNet/Pipeline/BatchLaunch.h"
#include "OpenNet/Pipeline/KernelState.h"
#include "OpenNet/Pipeline/Workspace.h"

namespace OpenNet::Internal
{

/// The user's kernel, in one lane.
class FilterStep final : KernelCounters::Source
{
public:
    FilterStep(Filter filter, const Workspace& workspace);
    FilterStep(const FilterStep&) = delete;
    FilterStep& operator=(const FilterStep&) = delete;
    ~FilterStep();

    /// Fixes the static arguments of the next launch, and keeps their sizes in the lane's row.
    void Begin(OpenNet_Batch& row);
    void Enqueue(const BatchLaunch& launch, cl::Event& event);
    /// The launch has ended, or has failed.
    void Ended() noexcept { *mLaunchVersion = 0; }

private:
    void AddTo(CounterSet::Values& totals) const override;

    void FollowStaticArguments(OpenNet_Batch& row);
    void Bind(unsigned index, const void* memory);
    void AskOwner();
    [[noreturn]] void ThrowUnbound() const;

    Filter mFilter;
    const Workspace& mWorkspace;
    cl::Kernel mKernel;
    /// As last read, which one thread at a time does.
    mutable std::vector<std::uint64_t> mCells;

    std::uint64_t mVersion = 0;
    /// By index. They stay alive while the kernel has them.
    std::vector<cl::Buffer> mStatic;
    std::vector<void*> mDynamic;
    std::shared_ptr<std::atomic<std::uint64_t>> mLaunchVersion = std::make_shared<std::atomic<std::uint64_t>>(0);
};

}
