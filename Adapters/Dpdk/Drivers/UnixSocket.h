#pragma once

#include "OpenNet/Core/File.h"

namespace OpenNet::Internal::Dpdk
{

/// The address of a SOCK_SEQPACKET Unix socket, the kind that memif uses.
struct SocketAddress
{
    std::string path;
    bool abstract = false;
};

/// Listens at the address, replacing a stale socket file if there is one.
Descriptor ListenAt(const SocketAddress& address);
/// Returns an empty descriptor and sets errno if nobody listens, or if the backlog is full and `wait` is false.
Descriptor ConnectTo(const SocketAddress& address, bool wait);

/// These two pass a message and an optional file descriptor without blocking. They return false unless the whole
/// message was transferred.
bool SendMessage(const Descriptor& to, std::span<std::byte> bytes, const Descriptor& file);
bool ReceiveMessage(const Descriptor& from, std::span<std::byte> bytes, Descriptor& file);

}
