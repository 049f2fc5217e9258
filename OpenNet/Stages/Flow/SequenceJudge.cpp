#include "OpenNet/Stages/Flow/SequenceJudge.h"

#include "OpenNet/Core/RunWithDeadline.h"

namespace OpenNet::Internal
{

SequenceJudge::SequenceJudge(ModelSnapshot model, NameTable& names, const RunnerContext& context)
    : mModel(std::move(model)), mAdapter(std::countr_zero(context.adapters.self)), mIsOnGpu(context.device->IsGpu()),
      mLaunchLimit(context.launchLimit + CodeGenerationTime),
      mInference(std::make_shared<Neural::BatchInference>(*mModel.function, context.device, 1))
{
    for (const std::string& label : mModel.labels)
        mLabels.push_back(names.Text(names.Number(label)));
    const std::scoped_lock lock(firstLaunchMutex);
    Run(std::vector<float>(mModel.function->InputSize() / sizeof(float)), 1);
}

// A kernel that does not end holds up all of a GPU, and the thread that watches for that may be the caller.
std::vector<float> SequenceJudge::Run(std::vector<float> rows, std::size_t rowQty)
{
    const auto outputs = std::make_shared<std::vector<float>>(rowQty * mModel.function->OutputSize());
    const auto run = [inference = mInference, rows = std::move(rows), rowQty, outputs] {
        inference->Run(rows.data(), rowQty, outputs->data());
    };
    if (!mIsOnGpu)
        run();
    else
        RunWithDeadline("opennet-judge", 0, run, [this](std::chrono::milliseconds waited) {
            if (waited <= mLaunchLimit)
                return;
            mInference.reset();
            throw StuckLaunch(mModel.origin.name, mLaunchLimit);
        });
    return std::move(*outputs);
}

void SequenceJudge::Judge(EndedFlows& ended)
{
    const std::size_t length = mModel.function->InputSize() / SequenceEntrySize;
    std::vector<Flow*> records;
    std::vector<float> rows;
    for (EndedFlows::Sequence& sequence : ended.sequences)
    {
        if (sequence.adapter != mAdapter || !std::exchange(sequence.awaitsLabel, false))
            continue;
        records.push_back(&ended.records[sequence.record]);
        // An earlier model may have taken another length.
        const std::size_t own = sequence.row.size() / 3;
        for (std::size_t part = 0; part < 3; ++part)
            for (std::size_t i = 0; i < length; ++i)
                rows.push_back(i < own ? sequence.row[part * own + i] : 0);
    }
    if (records.empty() || mInference == nullptr)
        return;

    const std::size_t width = mModel.function->OutputSize();
    const std::vector<float> outputs = Run(std::move(rows), records.size());
    for (std::size_t row = 0; row < records.size(); ++row)
    {
        const std::span scores(&outputs[row * width], width);
        std::size_t best = std::ranges::max_element(scores) - scores.begin();
        float score = scores[best];
        if (const std::optional<float> boundary = mModel.Boundary(); boundary && (best = score > *boundary) == 0)
            score = 2 * *boundary - score;
        records[row]->mLabel = mLabels[best];
        records[row]->mScore = score;
    }
}

}
