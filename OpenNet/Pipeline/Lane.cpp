#include "OpenNet/Pipeline/Lane.h"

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

    try
    {
        const std::scoped_lock lock(firstLaunchMutex);
        mFilter->Begin(mRow);
        Enqueue(Launch::Preparing(*mDevice, mQueue), {});
        Finish(mQueue);
        mFilter->Ended();
    }
    catch (...)
    {
        Abandon();
        throw;
    }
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
    Enqueue({mQueue, 1 + batch.index, batch.count}, batch.linkTypes);
    mLastEvent = mFilterEvent;
    mWorkspace->Fetch(mQueue, mLastEvent);
    Check(mDevice->IsGpu() ? mQueue.flush() : mQueue.finish(), "running a batch");
}
catch (...)
{
    Abandon();
    mFailure = std::current_exception();
}

bool Lane::HasEnded() const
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

void Lane::Enqueue(const Launch& launch, std::span<const std::uint16_t> linkTypes)
{
    if (mMatch)
        mMatch->Enqueue(launch, linkTypes);
    if (mModel)
        mModel->Enqueue(launch);
    mFilter->Enqueue(launch, mFilterEvent);
}

void Lane::Abandon() noexcept
{
    mQueue.finish();
    mFilter->Ended();
}

}
