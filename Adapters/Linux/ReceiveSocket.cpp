#include "Adapters/Linux/ReceiveSocket.h"

#include "Adapters/Linux/PacketSocket.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/if_ether.h>
#include <linux/if_packet.h>
#include <netinet/in.h>
#include <unistd.h>

#include <utility>

namespace OpenNet::Internal::Linux
{

namespace
{

/// PACKET_FANOUT_FLAG_IGNORE_OUTGOING, which Linux heeds from 6.2.
constexpr unsigned FanoutIgnoresOutgoing = 0x4000;

/// Attaches a filter that drops outgoing frames and those marked with `ownMark`, or all frames if `open` is false.
bool SetFilter(const Descriptor& socket, bool open, std::uint32_t ownMark)
{
    constexpr auto Ancillary = static_cast<std::uint32_t>(SKF_AD_OFF);
    std::array<sock_filter, 6> program = {{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, Ancillary + SKF_AD_PKTTYPE),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, PACKET_OUTGOING, 3, 0),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, Ancillary + SKF_AD_MARK),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ownMark, ownMark != 0, 0),
        BPF_STMT(BPF_RET | BPF_K, open ? UINT32_MAX : 0),
        BPF_STMT(BPF_RET | BPF_K, 0),
    }};
    return SetOption(socket, SOL_SOCKET, SO_ATTACH_FILTER, sock_fprog{program.size(), program.data()});
}

/// Joins the fanout group, and creates it if `group` is empty.
bool Join(const Descriptor& socket, std::optional<std::uint16_t>& group)
{
    const unsigned mode = PACKET_FANOUT_HASH | FanoutIgnoresOutgoing | (group ? 0 : PACKET_FANOUT_FLAG_UNIQUEID);
    unsigned value = mode << 16 | group.value_or(0);
    socklen_t size = sizeof(value);
    const bool joined = SetOption(socket, SOL_PACKET, PACKET_FANOUT, value) &&
                        getsockopt(socket.Get(), SOL_PACKET, PACKET_FANOUT, &value, &size) == 0;
    group = value;
    return joined;
}

}

ReceiveSocket::ReceiveSocket(const Interface& interface)
    : mInterface(interface), mSocket(OpenPacketSocket(interface.Name()))
{
}

void ReceiveSocket::Bind(std::span<ReceiveSocket* const> queues)
{
    if (std::ranges::all_of(queues, &ReceiveSocket::IsBound))
        return;
    const Interface& interface = queues.front()->mInterface;
    sockaddr_ll address{};
    address.sll_family = AF_PACKET;
    address.sll_protocol = htons(ETH_P_ALL);
    address.sll_ifindex = interface.Index();

    // Index 0 would mean every interface.
    if (address.sll_ifindex == 0)
    {
        for (ReceiveSocket* receiveSocket : queues)
            receiveSocket->Adopt(OpenPacketSocket(interface.Name()));
        return;
    }

    // The sockets drop all frames until each has joined the fanout group, or a frame would arrive twice. They are new
    // sockets because a member of a group cannot be bound again.
    std::vector<Descriptor> sockets;
    for (std::optional<std::uint16_t> group; sockets.size() < queues.size();)
    {
        const Descriptor& made = sockets.emplace_back(OpenPacketSocket(interface.Name()));
        // This only spares Linux a copy that the filter would refuse.
        SetOption(made, SOL_PACKET, PACKET_IGNORE_OUTGOING, 1);
        Check(SetFilter(made, false, 0) && SetOption(made, SOL_PACKET, PACKET_AUXDATA, 1) &&
                  SetOption(made, SOL_SOCKET, SO_TIMESTAMPNS, 1) &&
                  bind(made.Get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) == 0 &&
                  (queues.size() == 1 || Join(made, group)),
              "receive from", interface.Name());
    }
    for (std::size_t i = 0; i < sockets.size(); ++i)
        queues[i]->Adopt(sockets[i]);
}

void ReceiveSocket::Listen()
{
    const std::scoped_lock lock(mMutex);
    mListening = true;
    // An interface that is gone gets new sockets when it is back.
    Check(Apply(mSocket, true) || errno == ENODEV, "listen to", mInterface.Name());
}

void ReceiveSocket::StopListening() noexcept
{
    const std::scoped_lock lock(mMutex);
    if (std::exchange(mListening, false))
        static_cast<void>(Apply(mSocket, false));
}

void ReceiveSocket::Discard() noexcept
{
    // EINVAL also means one lost frame: see Receiver::Fetch. The loop is bounded in case the filter could not be set.
    OffloadHeader header{};
    for (unsigned tries = 0; tries < 1'000'000; ++tries)
        if (recv(mSocket.Get(), &header, sizeof(header), 0) >= 0 || errno == EINVAL)
            ++mMissed;
        else if (errno != ENETDOWN)
            return;
}

std::uint64_t ReceiveSocket::Missed()
{
    // Linux resets these statistics each time they are read.
    tpacket_stats statistics{};
    socklen_t size = sizeof(statistics);
    const std::scoped_lock lock(mMutex);
    getsockopt(mSocket.Get(), SOL_PACKET, PACKET_STATISTICS, &statistics, &size);
    return mMissed += statistics.tp_drops;
}

bool ReceiveSocket::IsBound() const
{
    sockaddr_ll address{};
    socklen_t size = sizeof(address);
    return getsockname(mSocket.Get(), reinterpret_cast<sockaddr*>(&address), &size) == 0 &&
           address.sll_ifindex == mInterface.Index();
}

// A membership ends with its socket, however the process ends.
bool ReceiveSocket::Apply(const Descriptor& socket, bool listening) const
{
    const packet_mreq promiscuous{mInterface.Index(), PACKET_MR_PROMISC, 0, {}};
    return SetFilter(socket, listening, mInterface.OwnMark()) &&
           SetOption(socket, SOL_PACKET, listening ? PACKET_ADD_MEMBERSHIP : PACKET_DROP_MEMBERSHIP, promiscuous);
}

void ReceiveSocket::Adopt(const Descriptor& socket)
{
    SetFilter(mSocket, false, 0);
    Discard();
    Missed();
    const std::scoped_lock lock(mMutex);
    Check((!mListening || Apply(socket, true) || errno == ENODEV) && dup3(socket.Get(), mSocket.Get(), O_CLOEXEC) >= 0,
          "listen to", mInterface.Name());
}

}
