#pragma once

#include "Adapters/Linux/Interface.h"
#include "Adapters/Linux/PacketSocket.h"
#include "Adapters/Offload/Segments.h"

#include <linux/if_packet.h>

namespace OpenNet::Internal::Linux
{

/// One send queue, backed by a packet socket. It leaves the segmentation of merged frames to Linux (GSO) if it can.
///
/// A queueing discipline such as fq_codel silently drops frames when its backlog grows. With backpressure, the sender
/// therefore sends one frame at a time, and counts it as sent only after it has left the queue.
class Sender
{
public:
    explicit Sender(const Interface& interface);

    void Send(Delivery& delivery);

private:
    static constexpr unsigned Burst = 64;

    /// Everything that one message of a sendmmsg call points to, except the frame itself.
    struct OutgoingMessage
    {
        std::uint32_t packet;
        sockaddr_ll address;
        OffloadHeader offload;
        std::uint16_t checksum;
        std::array<iovec, 4> parts;
    };

    enum class SendResult
    {
        Sent,
        Refused,
        /// The queue is full or the link is down, so later frames need not be tried.
        Blocked,
        /// Linux accepted the frame, but we stopped waiting for it to leave the queue. Later frames are not tried.
        StillQueued,
    };

    OutgoingMessage& Queue(std::uint32_t packet, std::span<const std::byte> frame);
    void Queue(std::uint32_t packet, const Segments::Request& request);
    /// These two return false if the socket is blocked.
    bool Flush(Delivery& delivery);
    bool SendSegments(std::uint32_t packet, const Segments& segments, Delivery& delivery);
    SendResult Transmit(std::span<mmsghdr>& messages, Delivery& delivery);
    SendResult AwaitDeparture(Delivery& delivery);
    /// Takes the driver's timestamps from the socket, and returns whether there were any.
    bool ReadTimestamps();
    [[nodiscard]] bool Fits(std::span<const std::byte> frame, std::size_t size) const;

    const Interface& mInterface;
    const Descriptor mSocket;
    std::array<OutgoingMessage, Burst> mOutgoing{};
    std::array<mmsghdr, Burst> mMessages{};
    unsigned mQueued = 0;
    /// The control message that asks for a timestamp when the driver takes a frame.
    alignas(cmsghdr) std::array<std::byte, CMSG_SPACE(sizeof(std::uint32_t))> mTimestampRequest{};
    /// The driver timestamps what it sends, so a frame that leaves the queue without a timestamp was dropped.
    bool mDriverTimestamps = false;
    std::vector<std::byte> mSegment = std::vector<std::byte>(UINT16_MAX);
};

}
