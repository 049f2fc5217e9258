#include "OpenNet/Pipeline/Lane.h"

#include "OpenNet/Pipeline/Errand.h"

#include <utility>

namespace OpenNet::Internal
{

Lane::Lane(const Arena& arena, const Steps& steps, Neighbours neighbours)
    : mDevice(arena.GetDevice()), mKernel(steps.filter.kernel), mCapacity(arena.GetGeometry().batchSize),
      mQueue(mDevice->MakeQueue())
{
    if (steps.model.function != nullptr)
        mCapacity = std::min(mCapacity, steps.model.function->MaxRows(*mDevice));
    mRow.mOutputQty = steps.OutputQty();
    mRow.mThisAdapter = neighbours.self;
    mRow.mOtherAdapters = neighbours.senders & ~neighbours.self;
    mRow.mCounterCells = steps.filter.program->CellsPerCounter(mCapacity);

    const Workspace::Needs needs{steps.filter.program->Counters().size() * mRow.mCounterCells,
                                 std::size_t{mCapacity} * mRow.mOutputQty};
    mWorkspace = arena.IsStaged() ? MakeStagedWorkspace(arena, needs) : MakeInPlaceWorkspace(arena, needs);
    if (steps.match)
        mMatch.emplace(*steps.match, *mDevice, mWorkspace->Buffer());
    if (steps.model.function != nullptr)
        mModel.emplace(steps.model, steps.policy, mDevice, mWorkspace->Buffer(), mCapacity, steps.exportRows);
    mFilter.emplace(steps.filter, *mWorkspace);
}

std::shared_ptr<Lane> Lane::Make(const Arena& arena, const Steps& steps, Neighbours neighbours,
                                 std::chrono::milliseconds limit)
{
    std::shared_ptr<Lane> lane(new Lane(arena, steps, neighbours));
    const std::scoped_lock lock(firstLaunchMutex);
    if (lane->mModel)
        lane->mModel->Enqueue(BatchLaunch::Preparing(*lane->mDevice, lane->mQueue));
    Finish(lane->mQueue);

    // The trial has no packets, but code ahead of OPEN_NET_KERNEL_BEGIN runs. So does PoCL's code generator.
    constexpr std::chrono::milliseconds ToCompile{10'000};
    RunErrand(
        "opennet-trial", [lane] { lane->TryFilter(); },
        [&](std::chrono::milliseconds waited) {
            if (waited < limit + ToCompile)
                return;
            lane->Forsake();
            throw StuckLaunch(steps.filter.program->Name(), waited);
        });
    return lane;
}

void Lane::TryFilter()
{
    mFilter->Begin(mRow);
    mFilter->Enqueue(BatchLaunch::Preparing(*mDevice, mQueue), mFilterEvent);
    Finish(mQueue);
    mFilter->Ended();
}

Lane::~Lane()
{
    Abandon();
}

void Lane::Start(const Batch& batch) noexcept
try
{
    if (const bool wanted = mKernel->profiling || mDevice->profiling; wanted != mProfiling)
    {
        mQueue = mDevice->MakeQueue(wanted);
        mProfiling = wanted;
    }
    mRow.mPacketQty = batch.count;
    mRow.mOriginStep = batch.originStep;
    mFilter->Begin(mRow);
    mWorkspace->Present(batch, mRow, mQueue);
    const BatchLaunch launch{mQueue, 1 + batch.index, batch.count};
    if (mMatch)
        mMatch->Enqueue(launch, batch.linkTypes);
    if (mModel)
        mModel->Enqueue(launch);
    mFilter->Enqueue(launch, mFilterEvent);
    mLastEvent = mFilterEvent;
    mWorkspace->Fetch(mQueue, mLastEvent);
    Check(mDevice->IsGpu() ? mQueue.flush() : mQueue.finish(), "running a batch");
}
catch (...)
{
    Abandon();
    mFailure = std::current_exception();
}

bool Lane::HasEnded() const noexcept
{
    // A failure, of the command or of this call, also ends it.
    cl_int status = CL_COMPLETE;
    if (!mFailure)
        mLastEvent.getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &status);
    return status <= CL_COMPLETE;
}

void Lane::Collect(Batch& batch)
{
    if (mFailure)
        std::rethrow_exception(std::exchange(mFailure, nullptr));
    // Only waiting makes the device's writes visible for certain (OpenCL 1.2, 5.9).
    const cl_int code = mLastEvent.wait();
    mFilter->Ended();
    Check(code, "running the packet kernel, which may have reached outside its memory");
    mWorkspace->Collect(batch);
    if (mProfiling)
        mKernel->counters.CountTimes(mFilterEvent);
}

void Lane::Abandon() noexcept
{
    mQueue.finish();
    mFilter->Ended();
}

}
