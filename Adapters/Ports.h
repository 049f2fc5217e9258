#pragma once

#include "OpenNet/Port/Port.h"

namespace OpenNet::Internal
{

std::unique_ptr<Port> OpenReadPort(const std::string& path);
std::unique_ptr<Port> OpenWritePort(const std::string& path);
std::unique_ptr<Port> OpenReplayPort(const std::string& path);
std::unique_ptr<Port> OpenMemoryPort();
std::unique_ptr<Port> OpenInterfacePort(const std::string& name);
std::unique_ptr<Port> OpenDpdkPort(const std::string& deviceArguments, const std::string& runtimeArguments);

}
