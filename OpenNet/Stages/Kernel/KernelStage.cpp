#include "OpenNet/Stages/Kernel/KernelStage.h"

#include "OpenNet/Stages/Kernel/KernelArguments.h"
#include "OpenNet/Stages/Kernel/KernelLabels.h"
#include "OpenNet/Stages/Kernel/TrialLaunch.h"

#include <OpenNet/Adapter.h>

namespace OpenNet::Internal
{

namespace
{

class KernelRunner final : public DeviceRunner, KernelCounters::Source
{
public:
    KernelRunner(const BuiltKernel& kernel, ChainPlace place, const KernelFlows& flows, const RunnerContext& context)
        : mKernel(kernel), mPlace(place), mContext(context), mArguments(kernel, context.arena),
          mEnterFlow(flows.MakeEntry(context)), mFlowStates(flows.StatesDistance(context)), mPassBit(flows.passBit)
    {
        if (place.length > 1)
        {
            mHandOver = context.device->LibraryKernel("Stages/chain.cl", "HandOver");
            const AdapterMasks& adapters = context.adapters;
            SetArguments(mHandOver, context.arena, cl_uint{place.index},
                         cl_uint{adapters.Others() != 0 ? adapters.senders : adapters.self});
        }
        mKernel.state->counters.Add(*this);
    }

    KernelRunner(const KernelRunner&) = delete;
    KernelRunner& operator=(const KernelRunner&) = delete;
    ~KernelRunner() override { mKernel.state->counters.Remove(*this); }

    void Prepare(const BatchLaunch& launch) override
    {
        HandOver(launch);
        Finish(launch.queue);
        TryKernel(mKernel, mContext);
    }

    void Describe(OpenNet_Batch& row) const override
    {
        row.mOtherAdapters = mPlace.Onward(mContext.adapters);
        row.mFlowStates = mFlowStates;
        row.mPassBit = mPassBit;
        row.mChainPlace = mPlace.index;
        std::ranges::copy(FindLabelClasses(*mKernel.program, mContext.legend.labels), row.mLabelClasses);
    }

    void Begin(Batch& batch, OpenNet_Batch& row) override
    {
        mLaunched = false;
        if (mPlace.index == 0 && batch.Alerts() != nullptr)
            std::fill_n(batch.Alerts(), batch.count, OpenNet_Alerts{});
        if (mPlace.index == 0 && batch.Assertions() != nullptr)
            std::fill_n(batch.Assertions(), batch.count, 0);
        mArguments.Begin(row);
    }

    void Enqueue(const Batch& /*batch*/, const BatchLaunch& launch) override
    {
        mProfiled = WantsProfiling();
        HandOver(launch);
        mArguments.Enqueue(launch, mProfiled ? &mEvent : launch.done);
        if (mProfiled && launch.done != nullptr)
            *launch.done = mEvent;
        mLaunched = true;
    }

    // Each kernel finds `mSendTo` at 0, so the marks of the earlier ones were put aside.
    void Collect(Batch& batch) override
    {
        for (unsigned i = 0; mPlace.index != 0 && mPlace.IsLast() && i < batch.count; ++i)
            if (batch.Chain()[i].mMarked != 0)
                batch.infos[i].mSendTo |= OPEN_NET_PACKET_EVENT;
        if (mPlace.IsLast() && batch.Alerts() != nullptr)
            CollectAlerts(batch);
        if (batch.Assertions() != nullptr)
            CollectAssertions(batch);
    }

    void End() noexcept override { mArguments.End(); }

    bool WantsProfiling() const override { return mKernel.state->profiling || mContext.device->profiling; }

    void Count(Batch& batch, unsigned decidedEarly) override
    {
        if (!mLaunched)
            return;
        const auto reachedThisKernel = [this](const OpenNet_ChainState& state) {
            return state.mKernel >= mPlace.index;
        };
        mKernel.state->counters.CountLaunch(
            (mPlace.index == 0 ? batch.count - decidedEarly
                               : std::count_if(batch.Chain(), batch.Chain() + batch.count, reachedThisKernel)) -
            CountSkipped(batch));
        if (mProfiled)
            mKernel.state->counters.CountTimes(mEvent);
    }

private:
    /// Enqueues the library's own kernels that go ahead of the user's.
    void HandOver(const BatchLaunch& launch) const
    {
        if (mHandOver() != nullptr)
            Check(launch.Enqueue(mHandOver), "handing packets to the next kernel");
        if (mEnterFlow() != nullptr)
            Check(launch.Enqueue(mEnterFlow), "finding the flows' states");
    }

    /// The whole chain shares one column of alerts.
    static void CollectAlerts(Batch& batch)
    {
        for (unsigned i = 0; i < batch.count; ++i)
        {
            const OpenNet_Alerts& raised = batch.Alerts()[i];
            const unsigned keptQty = std::min<unsigned>(raised.mQty, OPEN_NET_MAX_ALERTS);
            for (const unsigned alert : std::span(raised.mAlerts, keptQty))
                batch.findings.alerts.push_back({i, alert >> 8, alert & 0xff});
            batch.findings.lostAlertQty += raised.mQty - keptQty;
        }
    }

    void CollectAssertions(Batch& batch)
    {
        const KernelProgram& program = *mKernel.program;
        for (unsigned i = 0; i < batch.count; ++i)
            if (const std::uint32_t failed = batch.Assertions()[i];
                failed != 0 && failed % Adapter::MAX_FILTERS == mPlace.index && mSeenFailures.insert(failed).second &&
                program.NoteFailure(failed / Adapter::MAX_FILTERS))
                batch.findings.warnings.push_back(
                    {i, fmt::format("the assertion on line {} of {}{} has failed. Its later failures only count as "
                                    "assert_failures.",
                                    failed / Adapter::MAX_FILTERS, program.Name(),
                                    program.Files().size() > 1 ? ", or of a file that it includes," : "")});
    }

    /// The packets that went around this kernel, because it has passed their flows.
    [[nodiscard]] unsigned CountSkipped(const Batch& batch) const
    {
        unsigned count = 0;
        for (unsigned i = 0; mPassBit != 0 && i < batch.count; ++i)
            count += (batch.Flows()[i].mPassed & mPassBit) != 0 && mPlace.WasReachedBy(batch, i);
        return count;
    }

    void AddTo(CounterSet::Values& totals) const override
    {
        // Statistics matter most once the device has failed, so its last answer then stands.
        try
        {
            mLatestCounts = mContext.readDeviceCounters();
        }
        catch (const Error&)
        {
        }
        for (std::size_t i = 0; i < mLatestCounts.size(); ++i)
            totals[mKernel.program->Counters()[i]] += mLatestCounts[i];
    }

    BuiltKernel mKernel;
    ChainPlace mPlace;
    RunnerContext mContext;
    KernelArguments mArguments;
    cl::Kernel mHandOver;
    cl::Kernel mEnterFlow;
    long mFlowStates;
    std::uint32_t mPassBit;
    /// These need no second look, so an assertion that always fails takes no lock.
    std::set<std::uint32_t> mSeenFailures;
    bool mLaunched = false;
    bool mProfiled = false;
    cl::Event mEvent;
    /// One thread at a time reads the counters.
    mutable std::vector<std::uint64_t> mLatestCounts;
};

/// Does what the kernel of Kernel::SetCodeToForward would, with no OpenCL build.
class HostForwarder final : public HostRunner
{
public:
    HostForwarder(KernelCounters& counters, std::uint32_t destinations)
        : mCounters(counters), mDestinations(destinations)
    {
    }

    void Run(Batch& batch) override
    {
        const std::uint32_t sendTo = OPEN_NET_PACKET_PROCESSED | mDestinations;
        for (OpenNet_PacketInfo& info : std::span(batch.infos, batch.count))
            info.mSendTo = info.mSendTo != 0 ? info.mSendTo : sendTo;
    }

    void Count(Batch& batch, unsigned decidedEarly) override { mCounters.CountLaunch(batch.count - decidedEarly); }

private:
    KernelCounters& mCounters;
    std::uint32_t mDestinations;
};

class KernelStage final : public Stage
{
public:
    KernelStage(BuiltKernel kernel, ChainPlace place, KernelFlows flows, bool followsHost)
        : mKernel(std::move(kernel)), mPlace(place), mFlows(std::move(flows)), mFollowsHost(followsHost)
    {
        if (mKernel.program->OnlyForwards() && place.length > 1)
            throw Error(STATUS_INVALID_ARGUMENT,
                        "{} only forwards, so it has no use in a chain. Replace it, or leave it out.", Name());
    }

    std::string Name() const override { return mKernel.program->Name(); }

    StageNeeds Needs(const Device& device) const override
    {
        // On a GPU the packet thread is the bottleneck, so even this kernel runs on the device. After a stage on the
        // host, that thread has each packet in hand anyway.
        const KernelProgram& program = *mKernel.program;
        if (program.OnlyForwards() && (!device.IsGpu() || mFollowsHost))
            return {.place = Place::Host};
        const Columns own = Columns()
                                .set(OPEN_NET_COLUMN_CHAIN, mPlace.length > 1)
                                .set(OPEN_NET_COLUMN_ALERTS, program.Invokes("OPEN_NET_ALERT"))
                                .set(OPEN_NET_COLUMN_ASSERTIONS, program.Invokes("OPEN_NET_ASSERT"));
        const bool readsOutputs = program.Invokes("OPEN_NET_OUTPUT");
        return {.reads = Columns(own)
                             .set(OPEN_NET_COLUMN_RESULTS)
                             .set(OPEN_NET_COLUMN_OUTPUTS, readsOutputs)
                             .set(OPEN_NET_COLUMN_FLOWS, readsOutputs || program.ReadsFlows())
                             .set(OPEN_NET_COLUMN_LAYERS, program.Invokes("OPEN_NET_LAYERS"))
                             .set(OPEN_NET_COLUMN_NAMES, program.ReadsNames())
                             .set(OPEN_NET_COLUMN_MATCH_QTYS, program.ReadsMatches())
                             .set(OPEN_NET_COLUMN_MATCHES, program.ReadsMatches()),
                .writes = own,
                .readsAfterwards = own,
                .deviceCounterQty = static_cast<unsigned>(mKernel.program->Counters().size()),
                .runsUserCode = true,
                .payloadReach = program.OnlyForwards() ? 0 : MaxPacketSize,
                .editsFrames = !program.OnlyForwards()};
    }

    void AddTo(Legend& legend) const override { legend.reasons.push_back(mKernel.program->Counters()); }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<HostForwarder>(mKernel.state->counters, context.adapters.Others());
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        return std::make_unique<KernelRunner>(mKernel, mPlace, mFlows, context);
    }

private:
    BuiltKernel mKernel;
    ChainPlace mPlace;
    KernelFlows mFlows;
    bool mFollowsHost;
};

}

std::shared_ptr<const Stage> MakeKernelStage(BuiltKernel kernel, ChainPlace place, KernelFlows flows, bool followsHost)
{
    return std::make_shared<KernelStage>(std::move(kernel), place, std::move(flows), followsHost);
}

}
