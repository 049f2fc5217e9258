#pragma once

#include "Tools/OpenNet_Tool/Options/CommandLine.h"

namespace OpenNet::Tool
{

/// Reads the flags of a configuration file, in their order, with each path counted from the file's folder.
/// Docs/Tool.md describes the format. A wrong line is thrown as a UsageError with its number.
std::vector<Flag> ReadConfigFile(const std::string& path, const po::options_description& known);

}
