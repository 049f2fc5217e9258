// The flags that each command has, and the rules on which go together. Options.h says what they mean.
#pragma once

#include "Tools/OpenNet_Tool/Options/CommandLine.h"

namespace OpenNet::Tool
{

po::options_description RunFlags();
po::options_description CheckFlags();
po::options_description AttachFlags();

/// Whether `--on` can give that flag to one adapter.
bool IsStageFlag(const std::string& name);

/// These two throw UsageError. The first is given all the flags of `run`, and the second the stage flags of one
/// adapter.
void CheckCombination(const CommandLine& line);
void CheckStageCombination(const CommandLine& line);
/// Whether some flag turns flow tracking on.
bool TracksFlows(const CommandLine& line);
/// With a model, whose file may ask for flows, CheckCombination leaves this to its caller.
void CheckFlowFlags(const CommandLine& line, bool tracksFlows);

}
