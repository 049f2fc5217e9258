#include "Adapters/Linux/Sender.h"

#include "OpenNet/Core/Error.h"

#include <linux/if_ether.h>
#include <linux/net_tstamp.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <thread>
#include <utility>

namespace OpenNet::Internal::Linux
{

namespace
{

/// With backpressure, a send is retried every 50 microseconds, but only this many times once the run is stopping.
constexpr unsigned TriesOnceStopping = 1000;

/// The const_cast is safe, because sending only reads the bytes.
iovec Part(std::span<const std::byte> bytes)
{
    return {const_cast<std::byte*>(bytes.data()), bytes.size()};
}

/// Returns whether the interface can carry the frame's link type. Raw IP has several link type numbers.
bool Carries(std::uint16_t interface, std::uint16_t frame)
{
    return frame == interface || (interface == LinkTypeRawIp && (frame == 12 || frame == 228 || frame == 229));
}

bool HasBacklog(const Descriptor& socket)
{
    int bytes = 0;
    return ioctl(socket.Get(), SIOCOUTQ, &bytes) == 0 && bytes != 0;
}

}

Sender::Sender(const Interface& interface) : mInterface(interface), mSocket(OpenPacketSocket(interface.Name()))
{
    if (interface.OwnMark() != 0 && !SetOption(mSocket, SOL_SOCKET, SO_MARK, interface.OwnMark()))
        throw Error(STATUS_ADAPTER_ERROR,
                    "Before Linux 5.17, {} also needs the capability CAP_NET_ADMIN. Grant it as you did CAP_NET_RAW.",
                    interface.Name());

    // See Documentation/networking/timestamping.rst in Linux, 1.3.4.
    SetOption(mSocket, SOL_SOCKET, SO_TIMESTAMPING, SOF_TIMESTAMPING_OPT_TSONLY);
    auto* request =
        new (mTimestampRequest.data()) cmsghdr{CMSG_LEN(sizeof(std::uint32_t)), SOL_SOCKET, SO_TIMESTAMPING};
    const std::uint32_t kind = SOF_TIMESTAMPING_TX_SOFTWARE;
    std::memcpy(CMSG_DATA(request), &kind, sizeof(kind));
}

void Sender::Send(Delivery& delivery)
{
    // Without a carrier, Linux discards frames and reports success.
    if (!mInterface.IsUp())
        return;
    if (delivery.backpressure)
        mDriverTimestamps = mInterface.HasTxTimestamps();
    const Batch& batch = delivery.batch;
    for (const std::uint32_t packet : delivery.packets)
    {
        if (!Carries(mInterface.LinkType(), batch.infos[packet].mLinkType))
            ++delivery.otherLinkType;
        else if (const auto segments = Segments::Of(batch, packet); !segments)
            Queue(packet, batch.Frame(packet));
        else if (!Fits(batch.Frame(packet), segments->LargestSize()))
            ++delivery.tooLarge;
        else if (const auto request = segments->AsRequest())
            Queue(packet, *request);
        else if (!Flush(delivery) || !SendSegments(packet, *segments, delivery))
            return;
        if (mQueued == Burst && !Flush(delivery))
            return;
    }
    Flush(delivery);
}

Sender::OutgoingMessage& Sender::Queue(std::uint32_t packet, std::span<const std::byte> frame)
{
    OutgoingMessage& message = mOutgoing[mQueued];
    message.packet = packet;
    message.address.sll_family = AF_PACKET;
    message.address.sll_ifindex = mInterface.Index();
    // For Ethernet, Linux reads the protocol from the frame.
    if (mInterface.LinkType() == LinkTypeRawIp)
        message.address.sll_protocol = htons(frame.front() >> 4 == std::byte{6} ? ETH_P_IPV6 : ETH_P_IP);
    message.offload = {};
    message.parts = {{{&message.offload, sizeof(message.offload)}, Part(frame)}};
    mMessages[mQueued++].msg_hdr = {&message.address, sizeof(message.address), message.parts.data(), 2, nullptr, 0, 0};
    return message;
}

// Other outputs read the same frame, so the checksum is substituted through an iovec instead of in place.
void Sender::Queue(std::uint32_t packet, const Segments::Request& request)
{
    const std::size_t field = request.transport + request.checksumField;
    OutgoingMessage& message = Queue(packet, request.frame.first(field));
    const std::uint8_t kind = (request.udp    ? OffloadHeader::Udp
                               : request.ipv4 ? OffloadHeader::TcpIpv4
                                              : OffloadHeader::TcpIpv6) |
                              (request.cwr ? OffloadHeader::Ecn : OffloadHeader::Ordinary);
    message.offload = {OffloadHeader::NeedsChecksum, kind, request.payload, request.segmentSize, request.transport,
                       request.checksumField};
    message.checksum = request.pseudoHeaderSum;
    message.parts[2] = {&message.checksum, sizeof(message.checksum)};
    message.parts[3] = Part(request.frame.subspan(field + sizeof(message.checksum)));
    mMessages[mQueued - 1].msg_hdr.msg_iovlen = message.parts.size();
}

bool Sender::Flush(Delivery& delivery)
{
    const unsigned count = std::exchange(mQueued, 0);
    for (std::span left = std::span(mMessages).first(count); !left.empty();)
    {
        const std::size_t first = count - left.size();
        const SendResult result = Transmit(left, delivery);
        for (std::size_t i = first; result != SendResult::Refused && i < count - left.size(); ++i)
            delivery.CountSent(mOutgoing[i].packet);
        if (result == SendResult::Blocked || result == SendResult::StillQueued)
            return false;
    }
    return true;
}

bool Sender::SendSegments(std::uint32_t packet, const Segments& segments, Delivery& delivery)
{
    for (unsigned index = 0; index < segments.Count(); ++index)
    {
        Queue(packet, std::span(mSegment).first(segments.Write(index, mSegment.data())));
        std::span one = std::span(mMessages).first(std::exchange(mQueued, 0));
        if (const SendResult result = Transmit(one, delivery); result != SendResult::Sent)
            return result == SendResult::Refused;
    }
    delivery.CountSent(packet);
    return true;
}

/// Sends from the front of `messages`, and removes those that were sent or refused. The result applies to all of the
/// removed messages.
Sender::SendResult Sender::Transmit(std::span<mmsghdr>& messages, Delivery& delivery)
{
    constexpr unsigned TriesWithoutBacklog = 20;
    if (delivery.backpressure)
    {
        messages.front().msg_hdr.msg_control = mTimestampRequest.data();
        messages.front().msg_hdr.msg_controllen = mTimestampRequest.size();
    }
    for (unsigned stopping = 0, unexplained = 0;; std::this_thread::sleep_for(std::chrono::microseconds(50)))
    {
        const int sent = sendmmsg(mSocket.Get(), messages.data(), delivery.backpressure ? 1 : messages.size(), 0);
        if (sent > 0)
        {
            messages = messages.subspan(sent);
            return delivery.backpressure ? AwaitDeparture(delivery) : SendResult::Sent;
        }
        const int error = errno;
        // ENOBUFS comes from a full queue, but also from a far end that will never take this frame.
        const bool mayPass = error == EAGAIN || error == ENOBUFS;
        if (error == ENETDOWN || error == ENXIO || (mayPass && stopping == TriesOnceStopping) ||
            (error == EAGAIN && !delivery.backpressure))
            return SendResult::Blocked;
        if (!mayPass || !delivery.backpressure || (!HasBacklog(mSocket) && ++unexplained == TriesWithoutBacklog))
        {
            delivery.tooLarge += error == EMSGSIZE;
            messages = messages.subspan(1);
            return SendResult::Refused;
        }
        *delivery.stalled = true;
        stopping += delivery.stopping;
    }
}

// A frame has left the queue when the driver has timestamped it, or when it no longer counts against the send buffer.
Sender::SendResult Sender::AwaitDeparture(Delivery& delivery)
{
    for (unsigned stopping = 0; !ReadTimestamps(); stopping += delivery.stopping)
    {
        if (!HasBacklog(mSocket))
            return ReadTimestamps() || !mDriverTimestamps ? SendResult::Sent : SendResult::Refused;
        if (stopping == TriesOnceStopping)
            return SendResult::StillQueued;
        *delivery.stalled = true;
        pollfd stamps{mSocket.Get(), 0, 0};
        constexpr timespec Pause{0, 50'000};
        ppoll(&stamps, 1, &Pause, nullptr);
    }
    return SendResult::Sent;
}

bool Sender::ReadTimestamps()
{
    std::array<mmsghdr, 4> stamps{};
    int count = 0;
    bool found = false;
    do
    {
        count = recvmmsg(mSocket.Get(), stamps.data(), stamps.size(), MSG_ERRQUEUE, nullptr);
        found |= count > 0;
    } while (count == std::ssize(stamps));
    return found;
}

/// Checks a size against the MTU. Linux does this itself, except for the segments of a merged frame.
bool Sender::Fits(std::span<const std::byte> frame, std::size_t size) const
{
    if (mInterface.LinkType() == LinkTypeRawIp)
        return size <= mInterface.Mtu();
    const bool tagged = frame[12] == std::byte{0x81} || (frame[12] == std::byte{0x88} && frame[13] == std::byte{0xa8});
    return size <= mInterface.Mtu() + EthernetHeaderSize + (tagged ? VlanTagSize : 0);
}

}
