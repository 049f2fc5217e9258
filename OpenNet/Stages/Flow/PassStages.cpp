#include "OpenNet/Stages/Flow/PassStages.h"

namespace OpenNet::Internal
{

namespace
{

class PassStage final : public Stage
{
public:
    PassStage(FlowTracker& tracker, std::uint32_t passBit, ChainPlace place)
        : mTracker(tracker), mBit(passBit), mPlace(place)
    {
    }

    std::string Name() const override { return "the passing of flows"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.place = Place::Host,
                .reads =
                    Columns().set(OPEN_NET_COLUMN_FLOWS).set(OPEN_NET_COLUMN_FLOW_NOTES).set(OPEN_NET_COLUMN_CHAIN)};
    }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<StatelessRunner>(
            [this, onward = mPlace.Onward(context.adapters)](Batch& batch) { Run(batch, onward); });
    }

private:
    void Run(Batch& batch, std::uint32_t onward) const
    {
        for (unsigned i = 0; i < batch.count; ++i)
        {
            OpenNet_Flow& shown = batch.Flows()[i];
            FlowNote& note = batch.FlowNotes()[i];
            if (note.id == 0 || (shown.mPassed & mBit) != 0 || !mPlace.WasReachedBy(batch, i))
                continue;
            mTracker.Revisit(note.handle, [&](FlowState& flow) {
                note.passedInFlight |= flow.passed & mBit;
                flow.passed |= shown.mPassing & mBit;
            });
            if ((note.passedInFlight & mBit) == 0)
                continue;
            const bool wasMarked = batch.Chain() != nullptr && batch.Chain()[i].mMarked != 0;
            batch.Decide(i, 0, onward | (wasMarked ? OPEN_NET_PACKET_EVENT : 0));
            shown.mVerdict = 0;
        }
    }

    FlowTracker& mTracker;
    std::uint32_t mBit;
    ChainPlace mPlace;
};

class BypassRunner final : public HostRunner
{
public:
    BypassRunner(std::uint32_t passBits, const RunnerContext& context)
        : mBits(passBits), mOthers(context.adapters.Others()), mBypassed(context.counters["forwarded_bypassed"])
    {
    }

    void Run(Batch& batch) override
    {
        for (unsigned i = 0; i < batch.count; ++i)
            if (AreAll(batch.Flows()[i].mPassed) && batch.IsOpen(i))
                batch.Decide(i, OPEN_NET_REASON_BYPASSED, mOthers);
    }

    // The packets that were in flight when their flow was passed count too, so the total does not depend on the
    // batches.
    void Count(Batch& batch, unsigned /*decidedEarly*/) override
    {
        unsigned count = 0;
        for (unsigned i = 0; i < batch.count; ++i)
            count += AreAll(batch.Flows()[i].mPassed | batch.FlowNotes()[i].passedInFlight) &&
                     batch.Flows()[i].mJudged == 0 && (batch.infos[i].mSendTo & DestinationBits) != 0;
        mBypassed += count;
    }

private:
    [[nodiscard]] bool AreAll(std::uint32_t passed) const { return (passed & mBits) == mBits; }

    std::uint32_t mBits;
    std::uint32_t mOthers;
    Counter& mBypassed;
};

class BypassStage final : public Stage
{
public:
    explicit BypassStage(std::uint32_t passBits) : mBits(passBits) {}

    std::string Name() const override { return "the bypass"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.place = Place::Host, .reads = Columns().set(OPEN_NET_COLUMN_FLOWS)};
    }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<BypassRunner>(mBits, context);
    }

private:
    std::uint32_t mBits;
};

}

std::shared_ptr<const Stage> MakePassStage(FlowTracker& tracker, std::uint32_t passBit, ChainPlace place)
{
    return std::make_shared<PassStage>(tracker, passBit, place);
}

std::shared_ptr<const Stage> MakeBypassStage(std::uint32_t passBits)
{
    return std::make_shared<BypassStage>(passBits);
}

}
