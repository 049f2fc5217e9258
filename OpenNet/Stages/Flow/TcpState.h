#pragma once

#include "OpenNet/Stages/Flow/FlowPacket.h"

#include <netinet/tcp.h>

namespace OpenNet::Internal
{

/// The fields of a TCP header that tracking reads (RFC 9293, 3.1).
struct TcpSegment
{
    TcpSegment(const unsigned char* header, std::uint32_t payloadSize)
        : sequence(OpenNet_Read16(header + 4) << 16 | OpenNet_Read16(header + 6)),
          acknowledged(OpenNet_Read16(header + 8) << 16 | OpenNet_Read16(header + 10)), size(payloadSize),
          flags(header[13])
    {
    }

    explicit TcpSegment(const FlowPacket& packet)
        : TcpSegment(packet.transport, packet.payload.size() + packet.missingSize)
    {
    }

    [[nodiscard]] bool Has(unsigned flag) const { return (flags & flag) != 0; }
    /// It is a SYN or a SYN-ACK.
    [[nodiscard]] bool Opens() const { return (flags & (TH_SYN | TH_RST)) == TH_SYN; }
    /// The sequence number of its first byte of payload, and the one that follows all of it.
    [[nodiscard]] std::uint32_t PayloadStart() const { return sequence + Has(TH_SYN); }
    [[nodiscard]] std::uint32_t End() const { return PayloadStart() + size + Has(TH_FIN); }

    std::uint32_t sequence;
    std::uint32_t acknowledged;
    std::uint32_t size;
    std::uint8_t flags;
};

/// What is known of the two directions of a TCP connection. Arrays are by the ends of the flow's key. It starts as
/// zeros.
class TcpState
{
public:
    /// Whether that segment belongs to a new connection between the same ports. `state` is an OPEN_NET_FLOW_ value.
    [[nodiscard]] bool IsReusedBy(const TcpSegment& segment, unsigned sender, unsigned state) const;
    /// Takes in a segment, and returns the flow's new state. `hasAnswer` says that the other end has spoken.
    unsigned Update(const TcpSegment& segment, unsigned sender, bool fromClient, unsigned state, bool hasAnswer);

    [[nodiscard]] bool IsMidstream() const { return !mSawHandshake; }
    /// Every flag that the end has sent.
    [[nodiscard]] std::uint8_t Flags(unsigned end) const { return mFlags[end]; }
    /// The sequence number of the end's first byte of payload.
    [[nodiscard]] std::uint32_t StreamStart(unsigned end) const { return mStart[end]; }
    /// The sequence numbers that the end has used since then.
    [[nodiscard]] std::uint32_t SentSize(unsigned end) const { return mNext[end] - mStart[end]; }
    /// The first sequence number after all that the end has sent, or else the segment's own.
    [[nodiscard]] std::uint32_t Awaited(const TcpSegment& segment, unsigned end) const
    {
        return (mKnowledge[end] & KnowsNext) != 0 ? mNext[end] : segment.sequence;
    }

private:
    enum Knowledge : std::uint8_t
    {
        KnowsNext = 1,
        KnowsStart = 2,
        /// The end has sent an ACK that was no reset.
        Acknowledged = 4,
        /// Its FIN has counted.
        Finished = 8,
    };

    [[nodiscard]] bool IsRepeatedSyn(const TcpSegment& segment, unsigned sender) const;
    [[nodiscard]] bool IsInSequence(const TcpSegment& segment, unsigned sender) const;
    void TakeHandshake(const TcpSegment& segment, unsigned sender);
    void StartStream(unsigned end, std::uint32_t start);
    void Advance(unsigned end, std::uint32_t sequence, std::uint32_t furthest);

    std::array<std::uint32_t, 2> mNext;
    std::array<std::uint32_t, 2> mStart;
    std::array<std::uint8_t, 2> mFlags;
    std::array<std::uint8_t, 2> mKnowledge;
    bool mSawHandshake;
};

}
