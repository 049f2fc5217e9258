#include "Adapters/Dpdk/Drivers/UnixSocket.h"

#include "OpenNet/Core/Error.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <filesystem>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// Calls `bind` or `connect`.
bool Apply(const auto& call, const Descriptor& socket, const SocketAddress& address)
{
    sockaddr_un name{AF_UNIX, {}};
    if (address.path.empty() || address.path.size() >= sizeof(name.sun_path))
        throw Error(STATUS_INVALID_ARGUMENT, "'{}' cannot name a socket. Give a path of 1 to {} bytes.", address.path,
                    sizeof(name.sun_path) - 1);
    address.path.copy(name.sun_path + address.abstract, address.path.size());
    return call(socket.Get(), reinterpret_cast<const sockaddr*>(&name),
                offsetof(sockaddr_un, sun_path) + address.path.size() + 1) == 0;
}

Descriptor NewSocket(bool waits)
{
    return Descriptor(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | (waits ? 0 : SOCK_NONBLOCK), 0));
}

struct alignas(cmsghdr) FileSpace
{
    std::array<char, CMSG_SPACE(sizeof(int))> bytes{};
};

}

Descriptor ListenAt(const SocketAddress& address)
{
    std::error_code absent;
    const bool isFile = !address.abstract && std::filesystem::exists(address.path, absent);
    if (isFile && !std::filesystem::is_socket(address.path, absent))
        throw Error(STATUS_ADAPTER_ERROR, "{} exists, and is no socket. Name another with socket=PATH.", address.path);
    if (isFile && !ConnectTo(address, false) && errno == ECONNREFUSED)
        unlink(address.path.c_str());

    Descriptor made = NewSocket(false);
    if (Apply(bind, made, address) && listen(made.Get(), SOMAXCONN) == 0)
        return made;
    if (errno == EADDRINUSE)
        throw Error(STATUS_ADAPTER_ERROR,
                    "Another program still answers at {}. End it, or name another socket with socket=PATH.",
                    address.path);
    throw Error(STATUS_ADAPTER_ERROR, "Cannot listen at {}: {}. Name a place that you may write to with socket=PATH.",
                address.path, SystemMessage());
}

Descriptor ConnectTo(const SocketAddress& address, bool wait)
{
    Descriptor made = NewSocket(wait);
    return Apply(connect, made, address) ? std::move(made) : Descriptor();
}

bool SendMessage(const Descriptor& to, std::span<std::byte> bytes, const Descriptor& file)
{
    iovec part{bytes.data(), bytes.size()};
    FileSpace space;
    const msghdr message{nullptr, 0, &part, 1, space.bytes.data(), file ? space.bytes.size() : 0, 0};
    if (cmsghdr* header = CMSG_FIRSTHDR(&message))
    {
        header->cmsg_len = CMSG_LEN(sizeof(int));
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        const int number = file.Get();
        std::memcpy(CMSG_DATA(header), &number, sizeof(number));
    }
    return sendmsg(to.Get(), &message, MSG_DONTWAIT | MSG_NOSIGNAL) == std::ssize(bytes);
}

bool ReceiveMessage(const Descriptor& from, std::span<std::byte> bytes, Descriptor& file)
{
    iovec part{bytes.data(), bytes.size()};
    FileSpace space;
    // CMSG_SPACE would include padding, which has room for an unwanted second descriptor.
    msghdr message{nullptr, 0, &part, 1, space.bytes.data(), CMSG_LEN(sizeof(int)), 0};
    const ssize_t size = recvmsg(from.Get(), &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    if (const cmsghdr* header = CMSG_FIRSTHDR(&message);
        size >= 0 && header != nullptr && header->cmsg_type == SCM_RIGHTS)
    {
        int number = -1;
        std::memcpy(&number, CMSG_DATA(header), sizeof(number));
        file = Descriptor(number);
    }
    return size == std::ssize(bytes);
}

}
