// What the receiving and the sending packet sockets share. See packet(7).
#pragma once

#include "OpenNet/Core/File.h"

#include <sys/socket.h>

#include <cstdint>

namespace OpenNet::Internal::Linux
{

/// Goes ahead of each frame, in the host's byte order. It is `virtio_net_hdr`, whose header does not compile as C++.
struct OffloadHeader
{
    static constexpr std::uint8_t NeedsChecksum = 1;
    enum : std::uint8_t
    {
        Ordinary = 0,
        TcpIpv4 = 1,
        TcpIpv6 = 4,
        Udp = 5,
        Ecn = 0x80,
    };

    std::uint8_t flags;
    std::uint8_t kind;
    std::uint16_t headersSize;
    std::uint16_t segmentSize;
    std::uint16_t checksumStart;
    std::uint16_t checksumField;
};

/// It exchanges an OffloadHeader with each frame, and receives nothing until it is bound.
Descriptor OpenPacketSocket(const std::string& interface);

template <typename T>
bool SetOption(const Descriptor& socket, int level, int option, const T& value)
{
    return setsockopt(socket.Get(), level, option, &value, sizeof(value)) == 0;
}

/// Throws with `errno`. `doing` completes "Cannot ...", up to the interface's name.
void Check(bool succeeded, const char* doing, const std::string& interface);

}
