#include "OpenNet/Stages/Flow/FlowClassStage.h"

#include "OpenNet/Stages/Flow/SequenceJudge.h"

namespace OpenNet::Internal
{

namespace
{

/// A flow keeps its label and not its class, since another model may have the same label in another place.
struct ClassMap
{
    ClassMap(NameTable& names, const ModelSnapshot& model)
    {
        // A kernel group has no labels, so its classes get names that read as empty.
        const std::size_t classQty = std::max<std::size_t>({model.labels.size(), model.function->OutputSize(), 1});
        for (std::size_t i = 0; i < classQty; ++i)
            labels.push_back(names.Number(
                i < model.labels.size() && !model.labels[i].empty() ? model.labels[i] : '\0' + std::to_string(i)));
        classes.assign(std::ranges::max(labels) + 1, -1);
        for (std::size_t i = classQty; i-- != 0;)
            classes[labels[i]] = static_cast<int>(i);
    }

    [[nodiscard]] OpenNet_Result ResultOf(const FlowNote& note) const
    {
        const int index = note.label < classes.size() ? classes[note.label] : -1;
        return {index, index >= 0 ? note.score : 0};
    }

    /// By class, and by label.
    std::vector<std::uint32_t> labels;
    std::vector<int> classes;
};

class FlowClassStage final : public Stage
{
public:
    FlowClassStage(FlowTracker& tracker, const ModelSnapshot& model, std::vector<ScoreRange> passing)
        : mTracker(tracker), mModel(model), mMap(tracker.names, model), mPassing(std::move(passing))
    {
        mPassing.resize(mMap.labels.size());
    }

    std::string Name() const override { return "the flows' classes"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        const Columns columns =
            Columns().set(OPEN_NET_COLUMN_RESULTS).set(OPEN_NET_COLUMN_FLOWS).set(OPEN_NET_COLUMN_FLOW_NOTES);
        return {.place = Place::Host, .reads = columns, .writes = columns};
    }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        if (mModel.inputFrom == Model::INPUT_FROM_SEQUENCE && !mModel.labels.empty())
            std::call_once(mJudgeMade, [&] {
                const auto judge = std::make_shared<SequenceJudge>(mModel, mTracker.names, context);
                mJudge = std::make_shared<FlowTracker::Judge>([judge](EndedFlows& ended) { judge->Judge(ended); });
                mTracker.AddJudge(mJudge);
            });
        return std::make_unique<StatelessRunner>([this](Batch& batch) { Run(batch); });
    }

private:
    void Run(Batch& batch) const
    {
        for (unsigned i = 0; i < batch.count; ++i)
        {
            FlowNote& note = batch.FlowNotes()[i];
            OpenNet_Result& result = batch.Results()[i];
            if (batch.Flows()[i].mJudged != 0 && result.mClass >= 0)
                GiveLabel(note, result);
            else if (note.awaitsLabel && note.label == 0)
                mTracker.Revisit(note.handle, [&](const FlowState& flow) {
                    note.label = flow.label;
                    note.score = flow.score;
                });
            result = mMap.ResultOf(note);
            if (result.mClass >= 0 && mPassing[result.mClass].Excludes(result.mScore) && batch.IsOpen(i))
            {
                batch.Decide(i, OPEN_NET_REASON_CLASS);
                batch.Flows()[i].mVerdict = mTracker.PolicyVerdict();
            }
        }
    }

    void GiveLabel(FlowNote& note, const OpenNet_Result& result) const
    {
        note.label = mMap.labels.at(result.mClass);
        note.score = result.mScore;
        mTracker.Revisit(note.handle, [&](FlowState& flow) {
            flow.label = flow.IsDropped() ? 0 : note.label;
            flow.score = note.score;
        });
    }

    FlowTracker& mTracker;
    ModelSnapshot mModel;
    ClassMap mMap;
    /// By class.
    std::vector<ScoreRange> mPassing;
    /// The first runner brings the device that this needs.
    mutable std::once_flag mJudgeMade;
    mutable std::shared_ptr<const FlowTracker::Judge> mJudge;
};

}

std::shared_ptr<const Stage> MakeFlowClassStage(FlowTracker& tracker, const ModelSnapshot& model,
                                                std::vector<ScoreRange> passing)
{
    return std::make_shared<FlowClassStage>(tracker, model, std::move(passing));
}

}
