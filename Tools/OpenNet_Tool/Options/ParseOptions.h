#pragma once

#include "Tools/OpenNet_Tool/Options/Options.h"

namespace OpenNet::Tool
{

/// Each gives nothing if it has printed its help instead, and throws UsageError.
std::optional<RunOptions> ParseRun(const Arguments& arguments);
std::optional<CheckOptions> ParseCheck(const Arguments& arguments);
std::optional<AttachOptions> ParseAttach(const Arguments& arguments);
/// Gives the script's file.
std::optional<std::string> ParseScript(const Arguments& arguments);

}
