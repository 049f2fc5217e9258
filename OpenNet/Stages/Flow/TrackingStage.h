#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

struct TrackingSettings
{
    /// The bytes of input that the model takes which judges flows here, or 0 without one.
    unsigned modelWidth = 0;
    /// That input is the payload, so short TCP payloads can be joined for it.
    bool modelTakesPayload = true;
    bool dropsUnparsed = false;
    /// The port's packets come from a file. They get no answers, and no flow of theirs was running at the start.
    bool isRecorded = false;
};

/// Finds each packet's flow, drops those of dropped flows, and selects those by which a flow is to be judged. Once a
/// batch has passed every stage, it applies the verdicts that they have asked for. The tracker must outlive it.
std::shared_ptr<const Stage> MakeTrackingStage(FlowTracker& tracker, const TrackingSettings& settings);

}
