// What the receiving and the sending packet sockets share. See packet(7).
#pragma once

#include "OpenNet/Core/File.h"

#include <sys/socket.h>

#include <cstdint>

namespace OpenNet::Internal::Linux
{

/// Precedes each frame, in host byte order. It mirrors `virtio_net_hdr`, whose header file does not compile as C++.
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

/// Opens a socket on which each frame has an OffloadHeader. It receives nothing until it is bound.
Descriptor OpenPacketSocket(const std::string& interface);

template <typename T>
bool SetOption(const Descriptor& socket, int level, int option, const T& value)
{
    return setsockopt(socket.Get(), level, option, &value, sizeof(value)) == 0;
}

/// Unless `succeeded`, throws "Cannot <doing> <interface>" with the text of `errno`.
void Check(bool succeeded, const char* doing, const std::string& interface);

}
