#include "Adapters/Dpdk/Drivers/Drivers.h"

#include "OpenNet/Core/Error.h"

namespace OpenNet::Internal::Dpdk
{

std::unique_ptr<EthernetDevice> MakeDevice(Arguments arguments)
{
    const auto lock = LockDeviceLists();
    arguments = EffectiveArguments(std::move(arguments));
    if (arguments.IsFor("af_packet"))
        return MakePacketDevice(std::move(arguments));
    if (arguments.IsFor("af_xdp"))
        return MakeXdpDevice(std::move(arguments));
    if (arguments.IsFor("memif"))
        return MakeMemifDevice(std::move(arguments));
    if (arguments.IsFor("null"))
        return MakeNullDevice(std::move(arguments));
    if (arguments.IsFor("pcap"))
        return MakePcapDevice(std::move(arguments));
    if (arguments.IsFor("tap"))
        return MakeTapDevice(std::move(arguments));
    if (arguments.IsFor("vhost"))
        return MakeVhostDevice(std::move(arguments));
    if (arguments.IsFor("tun"))
        throw Error(STATUS_NOT_SUPPORTED, "{} carries bare IP, and a DPDK adapter Ethernet. Use net_tap.",
                    arguments.name);
    return MakeCardDevice(std::move(arguments));
}

}
