#pragma once

#include "Adapters/Linux/Interface.h"
#include "Adapters/Linux/PacketSocket.h"
#include "Adapters/Offload/Segments.h"

#include <linux/if_packet.h>

namespace OpenNet::Internal::Linux
{

/// One send queue: a socket, whose buffer is the backlog. Linux cuts merged frames where it can be asked to.
class Sender
{
public:
    explicit Sender(const Interface& interface);

    void Send(Delivery& delivery);

private:
    static constexpr unsigned Burst = 64;

    /// All that one message of a burst points to, but the frame.
    struct Envelope
    {
        std::uint32_t packet;
        sockaddr_ll address;
        OffloadHeader offload;
        std::uint16_t checksum;
        std::array<iovec, 4> parts;
    };

    enum class Fate
    {
        Sent,
        Refused,
        /// No later frame would fare better just now.
        Blocked,
    };

    Envelope& Queue(std::uint32_t packet, std::span<const std::byte> frame);
    void Queue(std::uint32_t packet, const Segments::Request& request);
    /// These two are false once it is blocked.
    bool Flush(Delivery& delivery);
    bool SendCut(std::uint32_t packet, const Segments& segments, Delivery& delivery);
    Fate Transmit(std::span<mmsghdr>& messages, Delivery& delivery);
    [[nodiscard]] bool Fits(std::span<const std::byte> frame, std::size_t size) const;

    const Interface& mInterface;
    const Descriptor mSocket;
    std::array<Envelope, Burst> mEnvelopes{};
    std::array<mmsghdr, Burst> mMessages{};
    unsigned mQueued = 0;
    std::vector<std::byte> mSegment = std::vector<std::byte>(UINT16_MAX);
};

}
