#pragma once

#include "OpenNet/Port/Port.h"

namespace OpenNet::Internal
{

/// Opens the port of a description such as `read:FILE`.
std::unique_ptr<Port> OpenPort(const std::string& description, const std::string& dpdkArguments);
/// Opens captures, and folders of them, as one input.
std::unique_ptr<Port> OpenCaptures(const std::vector<std::string>& paths);

}
