#include "OpenNet/Engine/Lane.h"

#include <numeric>
#include <utility>

namespace OpenNet::Internal
{

Lane::Lane(const Arena& arena, std::shared_ptr<const StageLayout> layout, RunnerContext context, LaunchPool* pool)
    : mLayout(std::move(layout)), mDevice(arena.GetDevice()), mQueue(mDevice->MakeQueue()), mPool(pool),
      mWorkspace(
          (arena.IsStaged() && mLayout->UsesDevice() ? MakeStagedWorkspace : MakeInPlaceWorkspace)(arena, *mLayout))
{
    context.arena = mWorkspace->Buffer();
    context.columns = mLayout->made;
    const std::size_t cells = mLayout->cellsPerCounter;
    for (const StageLayout::Placed& placed : mLayout->stages)
    {
        context.readDeviceCounters = [this, &placed, cells] {
            std::vector<std::uint64_t> totals(placed.needs.deviceCounterQty);
            const std::vector<std::uint64_t> parts =
                mWorkspace->ReadCounterCells(placed.firstCounter * cells, totals.size() * cells);
            for (std::size_t i = 0; i < totals.size(); ++i)
                totals[i] = std::reduce(parts.data() + i * cells, parts.data() + (i + 1) * cells);
            return totals;
        };
        const CrashScope scope(mDevice->BuildCrashReport(placed.stage->Name()));
        mHostRunners.push_back(placed.onHost ? placed.stage->MakeHostRunner(context) : nullptr);
        mDeviceRunners.push_back(placed.onHost ? nullptr : placed.stage->MakeDeviceRunner(context));

        OpenNet_Batch& row = mRows.emplace_back();
        row.mOutputQty = mLayout->outputQty;
        row.mThisAdapter = context.adapters.self;
        row.mOtherAdapters = context.adapters.Others();
        row.mCounters = static_cast<long>(placed.firstCounter * cells * sizeof(std::uint64_t));
        row.mCounterCells = cells;
        if (!placed.onHost)
            mDeviceRunners.back()->Describe(row);
    }
}

void Lane::Prepare()
{
    for (std::size_t i = 0; i < mDeviceRunners.size(); ++i)
        if (mDeviceRunners[i] != nullptr)
        {
            const CrashScope scope(mDevice->BuildCrashReport(mLayout->stages[i].stage->Name()));
            const std::scoped_lock lock(firstLaunchMutex);
            mDevice->RequireCache();
            mDeviceRunners[i]->Prepare(BatchLaunch::Preparing(*mDevice, mQueue));
            Finish(mQueue);
        }
}

Lane::~Lane()
{
    mQueue.finish();
    AbandonLaunch();
}

void Lane::Start(Batch& batch, bool bypass) noexcept
{
    batch.columns = bypass ? decltype(batch.columns)() : mWorkspace->HostColumns();
    batch.selectedQty = batch.count;
    batch.inputs = {};
    batch.joinedInputs.clear();
    batch.findings.Clear();
    mBatch = &batch;
    mNext = bypass ? mLayout->segments.size() : 0;
    mAnyOpen = true;
    mFailure = nullptr;
}

void Lane::Advance(const Lane* ahead) noexcept
try
{
    const std::vector<Segment>& segments = mLayout->segments;
    // Each look at a launch is a call into the driver. The last launch is of interest only once its batch is the
    // oldest.
    if (mLaunched != nullptr && (ahead == nullptr || mNext != segments.size()) && HasLaunchEnded())
        CollectLaunch();
    while (mLaunched == nullptr && mNext != segments.size())
    {
        const Segment& segment = segments[mNext];
        if (segment.onHost && ahead != nullptr && (ahead->mNext <= mNext || ahead->mBatch->postponedQty != 0))
            return;
        ++mNext;
        segment.onHost ? RunOnHost(segment) : LaunchOnDevice(segment);
    }
}
catch (...)
{
    mQueue.finish();
    AbandonLaunch();
    mFailure = std::current_exception();
    mLaunched = nullptr;
    mNext = mLayout->segments.size();
}

void Lane::RunOnHost(const Segment& segment)
{
    Batch& batch = *mBatch;
    for (unsigned i = segment.begin; i < segment.end; ++i)
        mHostRunners[i]->Run(batch);
    if (mNext == mLayout->segments.size() || !segment.precedesUserCode)
        return;

    mAnyOpen = std::any_of(batch.infos, batch.infos + batch.count, [](const auto& info) { return info.mSendTo == 0; });
    if (std::uint32_t* const selection = batch.Selection(); selection != nullptr && segment.listsOpenPackets)
    {
        unsigned count = 0;
        for (unsigned packet = 0; packet < batch.count; ++packet)
        {
            selection[count] = packet;
            count += batch.IsOpen(packet);
        }
        batch.selectedQty = count;
    }
}

void Lane::LaunchOnDevice(const Segment& segment)
{
    Batch& batch = *mBatch;
    const auto runners = std::span(mDeviceRunners).subspan(segment.begin, segment.end - segment.begin);
    const auto rows = std::span(mRows).subspan(segment.begin, runners.size());
    for (std::size_t i = 0; i < runners.size(); ++i)
    {
        rows[i].mPacketQty = batch.count;
        rows[i].mSelectedQty = batch.selectedQty;
        rows[i].mOriginStep = batch.originStep;
        runners[i]->Begin(batch, rows[i]);
    }
    if (segment.needsSelection ? batch.selectedQty == 0 : !mAnyOpen)
        return AbandonLaunch();

    if (const bool wanted = std::ranges::any_of(runners, &DeviceRunner::WantsProfiling); wanted != mProfiling)
    {
        mQueue = mDevice->MakeQueue(wanted);
        mProfiling = wanted;
    }
    mLaunched = &segment;
    if (mPool != nullptr)
        mPooled = mPool->Submit([this, &segment] { Enqueue(segment); });
    else
    {
        Enqueue(segment);
        if (!mDevice->IsGpu())
            CollectLaunch();
    }
}

void Lane::Enqueue(const Segment& segment)
{
    const unsigned count = segment.end - segment.begin;
    const unsigned firstRow =
        mWorkspace->Present(*mBatch, segment, std::span(mRows).subspan(segment.begin, count), mQueue);
    for (unsigned i = 0; i < count; ++i)
        mDeviceRunners[segment.begin + i]->Enqueue(
            *mBatch, {mQueue, firstRow + i, mBatch->count, i + 1 == count ? &mDone : nullptr});
    mWorkspace->Fetch(mQueue, mDone);
    Check(mDevice->IsGpu() && mPool == nullptr ? mQueue.flush() : mQueue.finish(), "running a batch");
}

void Lane::AwaitPool() const noexcept
{
    if (mPooled.valid())
        mPooled.wait_for(std::chrono::microseconds(200));
}

bool Lane::HasLaunchEnded() const
{
    if (mPooled.valid())
        return mPooled.wait_until(std::chrono::steady_clock::time_point()) == std::future_status::ready;
    // A failure, of the command or of this call, also ends it.
    cl_int status = CL_COMPLETE;
    mDone.getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &status);
    return status <= CL_COMPLETE;
}

void Lane::CollectLaunch()
{
    if (mPooled.valid())
        mPooled.get();
    // Only waiting makes the device's writes visible for certain (OpenCL 1.2, 5.9).
    Check(mDone.wait(), "running a kernel, which may have reached outside its memory");
    mWorkspace->Collect(*mBatch);
    const Segment& segment = *std::exchange(mLaunched, nullptr);
    for (unsigned i = segment.begin; i < segment.end; ++i)
    {
        mDeviceRunners[i]->End();
        mDeviceRunners[i]->Collect(*mBatch);
    }
}

Runner& Lane::RunnerOf(std::size_t stage) const
{
    return mHostRunners[stage] != nullptr ? static_cast<Runner&>(*mHostRunners[stage]) : *mDeviceRunners[stage];
}

void Lane::Conclude()
{
    for (std::size_t i = 0; i < mRows.size(); ++i)
        RunnerOf(i).Conclude(*mBatch, mFailure != nullptr);
}

void Lane::Count(unsigned decidedEarly)
{
    for (std::size_t i = 0; i < mRows.size(); ++i)
        RunnerOf(i).Count(*mBatch, decidedEarly);
}

void Lane::AbandonLaunch() noexcept
{
    for (const auto& runner : mDeviceRunners)
        if (runner != nullptr)
            runner->End();
}

}
