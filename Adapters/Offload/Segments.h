#pragma once

#include "OpenNet/Port/Batch.h"

#include <optional>

namespace OpenNet::Internal
{

/// The frames that a wire carries for one merged TCP or UDP frame, which may lie in a tunnel. Their headers follow the
/// merged frame's as the kernel left them.
class Segments
{
public:
    /// None for an ordinary frame, or one that the kernel has made into something else: that is sent as it is.
    static std::optional<Segments> Of(const Batch& batch, unsigned packet)
    {
        return batch.offloads != nullptr && batch.offloads[packet].segmentSize != 0 ? Find(batch, packet)
                                                                                    : std::nullopt;
    }

    [[nodiscard]] unsigned Count() const { return DivideUp(mFrame.size() - mPayload, mSegmentSize); }
    [[nodiscard]] std::size_t LargestSize() const { return mPayload + mSegmentSize; }
    /// Writes one frame, with finished checksums, and returns its size.
    std::size_t Write(unsigned index, std::byte* to) const;

    /// What Linux needs to know to cut the frame by itself.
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
        /// To stand in the checksum's place.
        std::uint16_t pseudoHeaderSum;
    };

    /// None where a packet socket cannot be asked: in a tunnel, and past 64 KiB.
    [[nodiscard]] std::optional<Request> AsRequest() const;

private:
    /// Where an IP header starts, and what it carries.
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
    /// The type that follows the link header and any VLAN tags.
    unsigned mLinkPayloadType = 0;
    /// Without the length.
    std::uint16_t mPseudoHeaderSum = 0;
};

}
