#include "Adapters/Offload/Segments.h"

#include "Kernels/OpenNetK/Packet.h"
#include "OpenNet/Port/Checksum.h"

#include <netinet/in.h>

#include <cstring>

namespace OpenNet::Internal
{

namespace
{

using Bytes = std::span<const std::byte>;

constexpr std::size_t TcpFlags = 13;
constexpr std::byte TcpFinAndPsh{0x09};
constexpr std::byte TcpCwr{0x80};
constexpr unsigned TypePppoe = 0x8864;

unsigned Get8(Bytes bytes, std::size_t at)
{
    return std::to_integer<unsigned>(bytes[at]);
}

unsigned Get16(Bytes bytes, std::size_t at)
{
    return Get8(bytes, at) << 8 | Get8(bytes, at + 1);
}

void Put16(std::span<std::byte> bytes, std::size_t at, std::size_t value)
{
    bytes[at] = static_cast<std::byte>(value >> 8);
    bytes[at + 1] = static_cast<std::byte>(value);
}

bool IsIpv4(Bytes frame, std::size_t network)
{
    return Get8(frame, network) >> 4 == 4;
}

/// Sums the pseudo-header, except for its length field.
std::uint16_t PseudoHeaderSum(Bytes frame, std::size_t network, unsigned protocol)
{
    return OnesSum(IsIpv4(frame, network) ? frame.subspan(network + 12, 8) : frame.subspan(network + 8, 32),
                   htons(protocol));
}

std::uint16_t WithLength(std::uint16_t sum, std::size_t length)
{
    return OnesSum({}, std::uint64_t{sum} + htonl(length));
}

void SetChecksum(std::span<std::byte> covered, std::size_t field, std::uint16_t pseudoHeaderSum)
{
    std::memcpy(&covered[field], &pseudoHeaderSum, 2);
    FinishChecksum(covered, field);
}

void FixIpHeader(std::span<std::byte> segment, std::size_t network, unsigned index)
{
    const std::span<std::byte> ip = segment.subspan(network);
    if (!IsIpv4(ip, 0))
        return Put16(ip, 4, ip.size() - 40);
    Put16(ip, 2, ip.size());
    Put16(ip, 4, Get16(ip, 4) + index);
    SetChecksum(ip.first(Get8(ip, 0) % 16 * 4), 10, 0);
}

/// Finds the inner IP header of any kind of tunnel. It must end at `transport`, and its length must reach exactly to
/// the end of the frame.
std::optional<std::size_t> FindInnerIp(Bytes frame, std::size_t from, std::size_t transport, unsigned protocol)
{
    for (std::size_t size = 20; size <= 60 && from + size <= transport && transport < frame.size(); size += 4)
    {
        const Bytes ip = frame.subspan(transport - size);
        if ((Get8(ip, 0) == 0x40 + size / 4 && Get8(ip, 9) == protocol && Get16(ip, 2) == ip.size()) ||
            (size == 40 && Get8(ip, 0) >> 4 == 6 && Get8(ip, 6) == protocol && Get16(ip, 4) == ip.size() - 40))
            return transport - size;
    }
    return std::nullopt;
}

bool MayBeTunnel(unsigned protocol)
{
    return protocol == IPPROTO_UDP || protocol == IPPROTO_GRE || protocol == IPPROTO_IPIP || protocol == IPPROTO_IPV6;
}

}

std::optional<Segments> Segments::Find(const Batch& batch, unsigned packet)
{
    const OpenNet_PacketInfo& info = batch.infos[packet];
    const Offload& offload = batch.offloads[packet];
    const auto* base = reinterpret_cast<const unsigned char*>(batch.base);
    const OpenNet_Layers layers = Packet_Parse(base, &info);
    if (layers.mTransportOffset_byte == 0 || layers.mFragment || layers.mTruncated)
        return std::nullopt;

    Segments found;
    const Bytes frame = found.mFrame = batch.Frame(packet).first(layers.mNetworkOffset_byte + layers.mNetworkSize_byte);
    found.mSegmentSize = offload.segmentSize;
    found.mLinkPayloadType = OpenNet_FindLink(base + info.mOffset_byte, info.mSize_byte, info.mLinkType).mType;
    const Layer first{layers.mNetworkOffset_byte, layers.mTransportOffset_byte, layers.mProtocol};
    const unsigned protocol = offload.udp ? IPPROTO_UDP : IPPROTO_TCP;
    // Pushing or popping headers moves the frame's start, and leaves the transport header where it was.
    const std::size_t transport = std::size_t{batch.slots[packet].offset} + offload.transport - info.mOffset_byte;

    if (first.protocol == protocol && (first.transport == transport || !offload.udp))
        found.mInner = first;
    else if (const auto network = FindInnerIp(frame, first.transport, transport, protocol);
             network && MayBeTunnel(first.protocol))
    {
        found.mInner = {*network, transport, protocol};
        found.mOuter = first;
    }
    else
        return std::nullopt;

    const Layer& inner = found.mInner;
    const Bytes carried = frame.subspan(inner.transport);
    const std::size_t headerSize = offload.udp ? 8 : carried.size() > 12 ? Get8(carried, 12) / 16 * 4 : 0;
    found.mPayload = inner.transport + headerSize;
    const bool extended = !IsIpv4(frame, inner.network) && inner.transport != inner.network + 40;
    // No segment may keep a jumbogram's option (RFC 2675).
    if (headerSize < (offload.udp ? 8 : 20) || found.LargestSize() >= frame.size() ||
        found.LargestSize() > UINT16_MAX || (extended && Get16(frame, inner.network + 4) == 0))
        return std::nullopt;

    // A routing header changes the pseudo-header (RFC 8200, 8.1), so its sum is recovered from the frame's checksum.
    found.mPseudoHeaderSum =
        extended ? ~WithLength(OnesSum(carried), carried.size()) : PseudoHeaderSum(frame, inner.network, protocol);
    return found;
}

std::size_t Segments::Write(unsigned index, std::byte* to) const
{
    const std::size_t before = index * mSegmentSize;
    const Bytes payload = mFrame.subspan(mPayload + before, std::min(mSegmentSize, mFrame.size() - mPayload - before));
    std::memcpy(to, mFrame.data(), mPayload);
    std::memcpy(to + mPayload, payload.data(), payload.size());
    const std::span segment(to, mPayload + payload.size());

    FixIpHeader(segment, mInner.network, index);
    const std::span carried = segment.subspan(mInner.transport);
    const bool udp = mInner.protocol == IPPROTO_UDP;
    if (udp)
        Put16(carried, 4, carried.size());
    else
    {
        const std::size_t sequence = (Get16(carried, 4) << 16 | Get16(carried, 6)) + before;
        Put16(carried, 4, sequence >> 16);
        Put16(carried, 6, sequence);
        carried[TcpFlags] &=
            ~((index != 0 ? TcpCwr : std::byte()) | (index + 1 != Count() ? TcpFinAndPsh : std::byte()));
    }
    SetChecksum(carried, udp ? UdpChecksumField : TcpChecksumField, WithLength(mPseudoHeaderSum, carried.size()));

    if (mOuter)
    {
        FixIpHeader(segment, mOuter->network, index);
        FixTunnelHeader(segment, *mOuter);
    }
    if (const std::size_t network = mOuter.value_or(mInner).network; mLinkPayloadType == TypePppoe)
        Put16(segment, network - 4, segment.size() - network + 2);
    return segment.size();
}

void Segments::FixTunnelHeader(std::span<std::byte> segment, const Layer& outer)
{
    const std::span carried = segment.subspan(outer.transport);
    if (outer.protocol == IPPROTO_UDP)
    {
        Put16(carried, 4, carried.size());
        if (Get16(carried, UdpChecksumField) != 0)
            SetChecksum(carried, UdpChecksumField,
                        WithLength(PseudoHeaderSum(segment, outer.network, IPPROTO_UDP), carried.size()));
    }
    // GRE's first bit says whether it has a checksum (RFC 2784).
    else if (outer.protocol == IPPROTO_GRE && (Get8(carried, 0) & 0x80) != 0)
        SetChecksum(carried, 4, 0);
}

std::optional<Segments::Request> Segments::AsRequest() const
{
    if (mOuter || mFrame.size() > UINT16_MAX ||
        (mLinkPayloadType != OPEN_NET_TYPE_IPv4 && mLinkPayloadType != OPEN_NET_TYPE_IPv6))
        return std::nullopt;
    const bool udp = mInner.protocol == IPPROTO_UDP;
    return Request{mFrame,
                   IsIpv4(mFrame, mInner.network),
                   udp,
                   !udp && (mFrame[mInner.transport + TcpFlags] & TcpCwr) == TcpCwr,
                   static_cast<std::uint16_t>(mSegmentSize),
                   static_cast<std::uint16_t>(mInner.transport),
                   static_cast<std::uint16_t>(udp ? UdpChecksumField : TcpChecksumField),
                   static_cast<std::uint16_t>(mPayload),
                   WithLength(mPseudoHeaderSum, mFrame.size() - mInner.transport)};
}

}
