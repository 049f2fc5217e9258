#pragma once

#include "Kernels/OpenNetK/Packet.h"

#include <OpenNet/Adapter.h>

#include <string>

namespace OpenNet::Console
{

/// The source and the destination of a frame that has an IP header.
std::pair<std::string, std::string> AddressesOf(const unsigned char* frame, const OpenNet_Layers& layers);

/// Its layers, on one line.
std::string LayersText(const Adapter::TracedPacket& packet);
/// Its class and its verdict, on one line.
std::string FateText(const Adapter::TracedPacket& packet);

}
