#pragma once

#include "OpenNet/Core/File.h"

namespace OpenNet::Internal::Dpdk
{

/// Of a Unix socket that keeps messages apart, as memif's does.
struct SocketAddress
{
    std::string path;
    bool abstract = false;
};

/// Takes the place of a socket file at which nobody answers.
Descriptor ListenAt(const SocketAddress& address);
/// Empty, with errno set, if nobody answers, or the listener is busy and it may not `wait`.
Descriptor ConnectTo(const SocketAddress& address, bool wait);

/// Neither waits. Both are false unless all of the message passed, with any `file` that goes with it.
bool SendMessage(const Descriptor& to, std::span<std::byte> bytes, const Descriptor& file);
bool ReceiveMessage(const Descriptor& from, std::span<std::byte> bytes, Descriptor& file);

}
