#pragma once

#include "Adapters/Dpdk/EthernetDevice.h"

namespace OpenNet::Internal::Dpdk
{

/// Creates the device class that suits the port's driver, without probing the port. If DPDK already has a port of that
/// name, the device borrows it and keeps its arguments.
std::unique_ptr<EthernetDevice> MakeDevice(Arguments arguments);

std::unique_ptr<EthernetDevice> MakeCardDevice(Arguments arguments);
std::unique_ptr<EthernetDevice> MakeMemifDevice(Arguments arguments);
std::unique_ptr<EthernetDevice> MakeNullDevice(Arguments arguments);
std::unique_ptr<EthernetDevice> MakePacketDevice(Arguments arguments);
std::unique_ptr<EthernetDevice> MakePcapDevice(Arguments arguments);
std::unique_ptr<EthernetDevice> MakeTapDevice(Arguments arguments);
std::unique_ptr<EthernetDevice> MakeVhostDevice(Arguments arguments);
std::unique_ptr<EthernetDevice> MakeXdpDevice(Arguments arguments);

}
