#include "OpenNet/Stages/Parse/Tunnels.h"

#include <netinet/in.h>

#include <optional>

namespace OpenNet::Internal
{

namespace
{

constexpr unsigned MaxTunnelDepth = 4;
constexpr unsigned TypeEthernet = 0x6558;

/// What a tunnel's header says about the packet inside it.
struct InnerPacket
{
    unsigned type;
    unsigned offset;
    std::optional<std::uint32_t> networkId{};
};

/// A frame up to the end of the tunnel's packet. Bytes past that read as 0.
struct TunnelBytes
{
    const unsigned char* frame;
    unsigned end;

    [[nodiscard]] unsigned Byte(unsigned at) const { return at < end ? frame[at] : 0; }
    [[nodiscard]] unsigned Field16(unsigned at) const { return OpenNet_Field16(frame, end, at); }
    [[nodiscard]] unsigned Field24(unsigned at) const { return Field16(at) << 8 | Byte(at + 2); }
};

/// RFC 2784 and RFC 2890, with NVGRE (RFC 7637) and the three types of ERSPAN (draft-foschiano-erspan).
std::optional<InnerPacket> EnterGre(const TunnelBytes& bytes, unsigned at)
{
    const unsigned flags = bytes.Field16(at);
    const unsigned type = bytes.Field16(at + 2);
    // Neither source routing nor PPTP's version 1 is read.
    if ((flags & 0x4007) != 0)
        return std::nullopt;
    const bool hasKey = (flags & 0x2000) != 0;
    const bool hasSequence = (flags & 0x1000) != 0;
    const unsigned key = at + ((flags & 0x8000) != 0 ? 8 : 4);
    const unsigned inner = key + (hasKey ? 4 : 0) + (hasSequence ? 4 : 0);
    if (type == 0x88be)
        return InnerPacket{TypeEthernet, inner + (hasSequence ? 8 : 0)};
    if (type == 0x22eb)
    {
        const unsigned last = bytes.Field16(inner + 10);
        const unsigned mirrored = inner + ((last & 1) != 0 ? 20 : 12);
        return InnerPacket{(last >> 10 & 31) == 2 ? OpenNet_TypeOfIp(bytes.Byte(mirrored)) : TypeEthernet, mirrored};
    }
    return InnerPacket{type, inner, type == TypeEthernet && hasKey ? std::optional(bytes.Field24(key)) : std::nullopt};
}

/// 3GPP TS 29.281, 5.1 and 5.2. Only a G-PDU of version 1 holds a packet.
std::optional<InnerPacket> EnterGtp(const TunnelBytes& bytes, unsigned at)
{
    const unsigned flags = bytes.Byte(at);
    if ((flags & 0xf0) != 0x30 || bytes.Byte(at + 1) != 255)
        return std::nullopt;
    unsigned inner = at + ((flags & 7) != 0 ? 12 : 8);
    while ((flags & 4) != 0 && bytes.Byte(inner - 1) != 0 && bytes.Byte(inner) != 0)
        inner += 4 * bytes.Byte(inner);
    return InnerPacket{OpenNet_TypeOfIp(bytes.Byte(inner)), inner};
}

/// A reply from a server's own port to one of these is no tunnel, so the headers' fixed bits must be right too.
std::optional<InnerPacket> EnterUdp(const TunnelBytes& bytes, unsigned at, unsigned port)
{
    const unsigned flags = bytes.Byte(at);
    // RFC 7348, 5. Linux's default port is older than that.
    if ((port == 4789 || port == 8472) && (flags & 0x7f) == 0x08 && bytes.Byte(at + 7) == 0)
        return InnerPacket{TypeEthernet, at + 8, bytes.Field24(at + 4)};
    // RFC 8926, 3.4.
    if (const unsigned type = bytes.Field16(at + 2);
        port == 6081 && flags >> 6 == 0 &&
        (type == TypeEthernet || type == OPEN_NET_TYPE_IPv4 || type == OPEN_NET_TYPE_IPv6))
        return InnerPacket{type, at + 8 + 4 * flags, bytes.Field24(at + 4)};
    return port == 2152 ? EnterGtp(bytes, at) : std::nullopt;
}

std::optional<InnerPacket> FindInnerPacket(const TunnelBytes& bytes, const OpenNet_Layers& layers)
{
    const unsigned at = layers.mTransportOffset_byte;
    if (at == 0)
        return std::nullopt;
    if (layers.mProtocol == IPPROTO_UDP && layers.mPayloadSize_byte >= 8)
        return EnterUdp(bytes, layers.mPayloadOffset_byte, layers.mDestinationPort);
    if (layers.mProtocol == IPPROTO_IPIP || layers.mProtocol == IPPROTO_IPV6)
        return InnerPacket{layers.mProtocol == IPPROTO_IPIP ? OPEN_NET_TYPE_IPv4 : OPEN_NET_TYPE_IPv6, at};
    return layers.mProtocol == IPPROTO_GRE ? EnterGre(bytes, at) : std::nullopt;
}

}

Tunnels EnterTunnels(const unsigned char* frame, OpenNet_Layers& layers)
{
    Tunnels tunnels{};
    while (true)
    {
        const TunnelBytes bytes{frame, layers.mPayloadOffset_byte != 0
                                           ? layers.mPayloadOffset_byte + layers.mPayloadSize_byte
                                           : layers.mNetworkOffset_byte + layers.mNetworkSize_byte};
        const std::optional<InnerPacket> inner = FindInnerPacket(bytes, layers);
        if (!inner)
            return tunnels;
        if (tunnels.depth == MaxTunnelDepth)
        {
            layers.mUnparsed = true;
            return tunnels;
        }
        ++tunnels.depth;
        // An id has 24 bits, so a single one is kept exactly, and differs from none.
        if (inner->networkId)
            tunnels.id = tunnels.id * 0x9e3779b1 + (*inner->networkId | 1 << 24);
        if (layers.mFragment && tunnels.fragmentedAt == 0)
            tunnels.fragmentedAt = layers.mNetworkOffset_byte + 1;
        if (inner->type == TypeEthernet)
            tunnels.ethernetOffset = inner->offset;
        layers =
            OpenNet_ParseFromLink(frame, bytes.end,
                                  inner->type == TypeEthernet ? OpenNet_SkipEthernet(frame, bytes.end, inner->offset)
                                                              : OpenNet_Link{inner->type, inner->offset, true, false});
    }
}

}
