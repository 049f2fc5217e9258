#include "OpenNet/Stages/Names/NameStage.h"

#include "OpenNet/Stages/Flow/Frames.h"
#include "OpenNet/Stages/Names/Dns.h"

namespace OpenNet::Internal
{

namespace
{

class NameRunner final : public HostRunner
{
public:
    NameRunner(FlowTracker& tracker, const NameSettings& settings, bool answers, const RunnerContext& context)
        : mTracker(tracker), mSettings(settings), mRefusesQueries(answers && tracker.config.mFlags.mReject),
          mSelf(context.adapters.self), mRejects(context.counters["flow_rejects"])
    {
    }

    void Run(Batch& batch) override
    {
        if (mSettings.list != nullptr)
            ApplyList(batch, mSettings.list->set);
        if (batch.Names() != nullptr)
            ShowToKernels(batch);
    }

    void Count(Batch& batch, unsigned /*decidedEarly*/) override
    {
        for (const FoundName& name : batch.findings.names)
        {
            if (!mRefusesQueries || !name.isOfDatagram || batch.infos[name.packet].mReason != OPEN_NET_REASON_NAME ||
                batch.IsInTunnel(name.packet) || !mTracker.MayAnswer())
                continue;
            const std::string refusal = MakeDnsRefusal(batch.Payload(name.packet, batch.Layers()[name.packet]));
            if (std::optional<MadeFrame> answer = MakeUdpAnswer(batch, name.packet, refusal, mSelf))
            {
                batch.madeFrames.push_back(std::move(*answer));
                mRejects += 1;
            }
        }
    }

private:
    // A large list does not fit the cache, so each name's part of it is fetched some names ahead.
    void ApplyList(Batch& batch, const NameSet& list) const
    {
        constexpr std::size_t Lead = 8;
        std::vector<FoundName>& names = batch.findings.names;
        for (std::size_t i = 0; i < names.size() + Lead; ++i)
        {
            if (i < names.size())
                list.Prefetch(names[i].text);
            if (i < Lead)
                continue;
            FoundName& name = names[i - Lead];
            const unsigned packet = name.packet;
            if (!batch.IsOpen(packet) || list.Covers(name.text) == mSettings.keeps)
                continue;
            batch.Decide(packet, OPEN_NET_REASON_NAME);
            if (!name.isOfDatagram)
                batch.Flows()[packet].mVerdict = mTracker.PolicyVerdict();
            // Of several queries in one segment, the one that has caused the drop is the one to report.
            std::swap(name, *std::ranges::lower_bound(names, packet, {}, &FoundName::packet));
        }
    }

    static void ShowToKernels(Batch& batch)
    {
        for (unsigned i = 0; i < batch.count; ++i)
            batch.Names()[i].mSize_byte = batch.Names()[i].mText[0] = 0;
        for (const FoundName& name : batch.findings.names)
            if (OpenNet_Name& shown = batch.Names()[name.packet]; shown.mSize_byte == 0)
            {
                shown.mSize_byte = name.text.size();
                std::memcpy(shown.mText, name.text.c_str(), name.text.size() + 1);
            }
    }

    FlowTracker& mTracker;
    const NameSettings& mSettings;
    bool mRefusesQueries;
    std::uint32_t mSelf;
    Counter& mRejects;
};

class NameStage final : public Stage
{
public:
    NameStage(FlowTracker& tracker, NameSettings settings, bool answers)
        : mTracker(tracker), mSettings(std::move(settings)), mAnswers(answers)
    {
    }

    std::string Name() const override { return "the names"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.place = Place::Host,
                .reads = Columns().set(OPEN_NET_COLUMN_LAYERS).set(OPEN_NET_COLUMN_FLOWS),
                .writes = Columns().set(OPEN_NET_COLUMN_NAMES)};
    }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<NameRunner>(mTracker, mSettings, mAnswers, context);
    }

private:
    FlowTracker& mTracker;
    NameSettings mSettings;
    bool mAnswers;
};

}

std::shared_ptr<const Stage> MakeNameStage(FlowTracker& tracker, const NameSettings& settings, bool answers)
{
    return std::make_shared<NameStage>(tracker, settings, answers);
}

}
