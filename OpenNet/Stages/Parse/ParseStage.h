#pragma once

#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

struct ParseSettings
{
    bool dropsUnparsed = false;
    bool entersTunnels = false;
    /// A later stage on the host marks or drops the unparsed packets, because it can place some of them after all.
    bool leavesUnparsed = false;
};

/// Finds each packet's layers for the stages after it, marks those that are unparsed, and may drop them.
std::shared_ptr<const Stage> MakeParseStage(const ParseSettings& settings);

}
