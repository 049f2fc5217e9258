#pragma once

#include "Adapters/Linux/Interface.h"
#include "Adapters/Linux/PacketSocket.h"
#include "Adapters/Offload/Segments.h"

#include <linux/if_packet.h>

namespace OpenNet::Internal::Linux
{

/// One send queue: a socket, whose buffer is the backlog. Linux cuts merged frames where it can be asked to.
///
/// A queue discipline such as fq_codel drops frames without an error when its backlog grows. So a sender that can wait
/// never lets one build up: it sends a frame once the one before has left the queue, and counts it only then.
class Sender
{
public:
    explicit Sender(const Interface& interface);

    void Send(Delivery& delivery);

private:
    static constexpr unsigned Burst = 64;

    /// All that one message of a burst points to, but the frame.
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
        /// No later frame would fare better just now.
        Blocked,
        /// Linux has taken the frame, but the wait for it to leave was given up. The sender is blocked too.
        StillQueued,
    };

    OutgoingMessage& Queue(std::uint32_t packet, std::span<const std::byte> frame);
    void Queue(std::uint32_t packet, const Segments::Request& request);
    /// These two are false once it is blocked.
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
    /// The driver stamps frames, so one that goes without a stamp was dropped.
    bool mDriverTimestamps = false;
    std::vector<std::byte> mSegment = std::vector<std::byte>(UINT16_MAX);
};

}
