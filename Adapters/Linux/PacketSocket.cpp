#include "Adapters/Linux/PacketSocket.h"

#include "OpenNet/Core/Error.h"

#include <linux/if_packet.h>

#include <filesystem>

namespace OpenNet::Internal::Linux
{

Descriptor OpenPacketSocket(const std::string& interface)
{
    Descriptor made(socket(AF_PACKET, SOCK_RAW | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (std::error_code unknown; !made && errno == EPERM)
        throw Error(STATUS_ADAPTER_ERROR,
                    "Opening {} needs the capability CAP_NET_RAW. Run as root, give a service AmbientCapabilities="
                    "CAP_NET_RAW, or grant it to the program: sudo setcap cap_net_raw+ep {}",
                    interface, std::filesystem::read_symlink("/proc/self/exe", unknown).string());
    Check(made && SetOption(made, SOL_PACKET, PACKET_VNET_HDR, 1), "open", interface);

    // The first two are capped by net.core.rmem_max and wmem_max. The others are not, and need CAP_NET_ADMIN.
    constexpr int BufferSize = 8 << 20;
    for (const int option : {SO_RCVBUF, SO_SNDBUF, SO_RCVBUFFORCE, SO_SNDBUFFORCE})
        SetOption(made, SOL_SOCKET, option, BufferSize);
    return made;
}

void Check(bool succeeded, const char* doing, const std::string& interface)
{
    if (!succeeded)
        throw Error(STATUS_ADAPTER_ERROR, "Cannot {} {}: {}.", doing, interface, SystemMessage());
}

}
