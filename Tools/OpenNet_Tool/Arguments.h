#pragma once

#include <string>
#include <vector>

namespace OpenNet::Tool
{

/// Words of a command line.
using Arguments = std::vector<std::string>;

}
