#pragma once

#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Finds each packet's layers for the stages after it, marks those that are unparsed, and may drop them.
std::shared_ptr<const Stage> MakeParseStage(bool dropsUnparsed);

}
