#pragma once

#include "OpenNet/Port/Batch.h"

#include <optional>

namespace OpenNet::Internal
{

/// Splits a merged (GRO or GSO) TCP or UDP frame, which may be tunnelled, into the frames to put on the wire. Their
/// headers are copied from the merged frame, including any changes that the packet kernel made.
class Segments
{
public:
    /// Returns nullopt if the frame is to be sent as it is: it was not merged, or the packet kernel has changed it so
    /// that it can no longer be segmented.
    static std::optional<Segments> Of(const Batch& batch, unsigned packet)
    {
        return batch.offloads != nullptr && batch.offloads[packet].segmentSize != 0 ? Find(batch, packet)
                                                                                    : std::nullopt;
    }

    [[nodiscard]] unsigned Count() const { return DivideUp(mFrame.size() - mPayload, mSegmentSize); }
    [[nodiscard]] std::size_t LargestSize() const { return mPayload + mSegmentSize; }
    /// Writes one frame, with finished checksums, and returns its size.
    std::size_t Write(unsigned index, std::byte* to) const;

    /// The parameters with which Linux can segment the frame itself.
    struct Request
    {
        std::span<const std::byte> frame;
        bool ipv4;
        bool udp;
        /// The TCP flag CWR is set.
        bool cwr;
        std::uint16_t segmentSize;
        std::uint16_t transport;
        std::uint16_t checksumField;
        std::uint16_t payload;
        /// Linux expects this value in the checksum field.
        std::uint16_t pseudoHeaderSum;
    };

    /// Returns nullopt if a packet socket cannot segment the frame, as in a tunnel or above 64 KiB.
    [[nodiscard]] std::optional<Request> AsRequest() const;

private:
    /// The offsets of an IP header and of its payload, and the payload's protocol.
    struct Layer
    {
        std::size_t network = 0;
        std::size_t transport = 0;
        unsigned protocol = 0;
    };

    static std::optional<Segments> Find(const Batch& batch, unsigned packet);
    static void FixTunnelHeader(std::span<std::byte> segment, const Layer& outer);

    std::span<const std::byte> mFrame;
    std::size_t mPayload = 0;
    std::size_t mSegmentSize = 0;
    Layer mInner;
    std::optional<Layer> mOuter;
    /// The EtherType that follows the link header and any VLAN tags.
    unsigned mLinkPayloadType = 0;
    /// The sum of the pseudo-header, except for its length field.
    std::uint16_t mPseudoHeaderSum = 0;
};

}
