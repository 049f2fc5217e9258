#include "OpenNet/Stages/Kernel/KernelStage.h"

#include "OpenNet/Stages/Kernel/KernelArguments.h"
#include "OpenNet/Stages/Kernel/TrialLaunch.h"

namespace OpenNet::Internal
{

namespace
{

struct ChainPlace
{
    unsigned index;
    unsigned length;

    [[nodiscard]] bool IsLast() const { return index + 1 == length; }
};

class KernelRunner final : public DeviceRunner, KernelCounters::Source
{
public:
    KernelRunner(const BuiltKernel& kernel, ChainPlace place, const RunnerContext& context)
        : mKernel(kernel), mPlace(place), mContext(context), mArguments(kernel, context.arena)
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

    void Prepare(const Launch& launch) override
    {
        HandOver(launch);
        Finish(launch.queue);
        TryKernel(mKernel, mContext);
    }

    void Begin(Batch& /*batch*/, OpenNet_Batch& row) override
    {
        // Sending to no adapter is a drop, so a kernel that passes packets on needs some adapter to name.
        if (!mPlace.IsLast() && row.mOtherAdapters == 0)
            row.mOtherAdapters = row.mThisAdapter;
        mLaunched = false;
        mArguments.Begin(row);
    }

    void Enqueue(const Batch& /*batch*/, const Launch& launch) override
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
    }

    void End() noexcept override { mArguments.End(); }

    bool WantsProfiling() const override { return mKernel.state->profiling || mContext.device->profiling; }

    void Count(const Batch& batch, unsigned decidedEarly) override
    {
        if (!mLaunched)
            return;
        const auto reachedThisKernel = [this](const OpenNet_ChainState& state) {
            return state.mKernel >= mPlace.index;
        };
        mKernel.state->counters.CountLaunch(
            mPlace.index == 0 ? batch.count - decidedEarly
                              : std::count_if(batch.Chain(), batch.Chain() + batch.count, reachedThisKernel));
        if (mProfiled)
            mKernel.state->counters.CountTimes(mEvent);
    }

private:
    void HandOver(const Launch& launch) const
    {
        if (mHandOver() != nullptr)
            Check(launch.Enqueue(mHandOver), "handing packets to the next kernel");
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

    void Count(const Batch& batch, unsigned decidedEarly) override
    {
        mCounters.CountLaunch(batch.count - decidedEarly);
    }

private:
    KernelCounters& mCounters;
    std::uint32_t mDestinations;
};

class KernelStage final : public Stage
{
public:
    KernelStage(BuiltKernel kernel, ChainPlace place) : mKernel(std::move(kernel)), mPlace(place)
    {
        if (mKernel.program->ForwardsOnHost() && place.length > 1)
            throw Error(STATUS_INVALID_ARGUMENT,
                        "{} only forwards, so it has no use in a chain. Replace it, or leave it out.", Name());
    }

    std::string Name() const override { return mKernel.program->Name(); }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        if (mKernel.program->ForwardsOnHost())
            return {.place = Place::Host};
        const Columns chain = Columns().set(OPEN_NET_COLUMN_CHAIN, mPlace.length > 1);
        return {.reads = Columns(chain)
                             .set(OPEN_NET_COLUMN_RESULTS)
                             .set(OPEN_NET_COLUMN_OUTPUTS, mKernel.program->Uses("OPEN_NET_OUTPUT")),
                .writes = chain,
                .readsAfterwards = chain,
                .deviceCounterQty = static_cast<unsigned>(mKernel.program->Counters().size()),
                .runsUserCode = true};
    }

    void AddTo(Legend& legend) const override { legend.reasons.push_back(mKernel.program->Counters()); }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<HostForwarder>(mKernel.state->counters, context.adapters.Others());
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        return std::make_unique<KernelRunner>(mKernel, mPlace, context);
    }

private:
    BuiltKernel mKernel;
    ChainPlace mPlace;
};

}

std::shared_ptr<const Stage> MakeKernelStage(BuiltKernel kernel, unsigned place, unsigned chainLength)
{
    return std::make_shared<KernelStage>(std::move(kernel), ChainPlace{place, chainLength});
}

}
