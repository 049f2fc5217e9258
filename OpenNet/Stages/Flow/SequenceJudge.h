#pragma once

#include "OpenNet/Core/NameTable.h"
#include "OpenNet/Model/Runtime/BatchInference.h"
#include "OpenNet/Model/Snapshot.h"
#include "OpenNet/Stages/Flow/EndedFlows.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Runs one adapter's model on the flows that end before their sequences are full. No packet is left to take them
/// through the stages, so it has a runner of its own. One thread uses it at a time.
class SequenceJudge
{
public:
    SequenceJudge(ModelSnapshot model, NameTable& names, const RunnerContext& context);

    /// Labels the records of its adapter's sequences that still await that.
    void Judge(EndedFlows& ended);

private:
    std::vector<float> Run(std::vector<float> rows, std::size_t rowQty);

    ModelSnapshot mModel;
    /// The model's labels, which live as long as the records do.
    std::vector<const char*> mLabels;
    unsigned mAdapter;
    bool mIsOnGpu;
    std::chrono::milliseconds mLaunchLimit;
    /// Null once a launch has not ended.
    std::shared_ptr<Neural::BatchInference> mInference;
};

}
