#pragma once

#include "OpenNet/Stages/Flow/PayloadReader.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

struct TrackingSettings
{
    PayloadNeeds needs;
    bool dropsUnparsed = false;
    /// The port's packets come from a file. They get no answers, and no flow of theirs was running at the start.
    bool isRecorded = false;
};

/// Finds each packet's flow, drops those of dropped flows, and selects those by which a flow is to be judged. Once a
/// batch has passed every stage, it applies the verdicts that they have asked for. The tracker must outlive it.
std::shared_ptr<const Stage> MakeTrackingStage(FlowTracker& tracker, const TrackingSettings& settings);

}
