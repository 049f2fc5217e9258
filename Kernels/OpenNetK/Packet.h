// Finds a packet's layers without trusting it.
#ifndef OPEN_NET_K_PACKET_H
#define OPEN_NET_K_PACKET_H

#include "Link.h"

// Offsets count from the frame's start. Whatever was not found is 0.
typedef struct
{
    // 0, 4 or 6. If it is not 0, the fixed part of the IP header is in the frame.
    unsigned int mIpVersion;
    unsigned int mProtocol;
    // Of TCP, UDP, UDP-Lite or SCTP, in host order.
    unsigned int mSourcePort;
    unsigned int mDestinationPort;
    unsigned int mNetworkOffset_byte;
    // The IP packet's size, as far as the frame reaches.
    unsigned int mNetworkSize_byte;
    unsigned int mTransportOffset_byte;
    // What follows the outermost TCP, UDP or UDP-Lite header, as far as the IP and UDP lengths and the frame reach.
    unsigned int mPayloadOffset_byte;
    unsigned int mPayloadSize_byte;
    // Any fragment. A later one has no transport offset, ports or payload.
    bool mFragment;
    // The frame ends before its headers do, or before the IP length says.
    bool mTruncated;
    // The packet may carry TCP or UDP whose whole header was not reached.
    bool mUnparsed;
} OpenNet_Layers;

// The EtherTypes that carry no IP.
OPEN_NET_INLINE bool OpenNet_IsControlType(unsigned int type)
{
    return type == 0x0806 || type == 0x8035 || type == 0x80f3 || // ARP, RARP and AppleTalk's ARP
           type == 0x88cc || type == 0x8809 || type == 0x8808 || // LLDP, LACP and flow control
           type == 0x888e || type == 0x88f7 || type == 0x8902 || // 802.1X, PTP and fault management
           type == 0x88f5 || type == 0x88f6 || type == 0x22ea || // MVRP, MMRP and MSRP
           type == 0x8863 || type == 0x9000 || type == 0x0842 || // PPPoE discovery, loopback and wake-on-LAN
           type == 0x88b8 || type == 0x88ba || type == 0x8892 || // GOOSE, sampled values and PROFINET
           type == 0x88e1 || type == 0x6002 || type == 0x22f4;   // HomePlug, DEC's console and layer 2 IS-IS
}

// The IP protocols that carry neither TCP nor UDP. Of PIM, only a Register holds a packet (RFC 7761, 4.9.3).
OPEN_NET_INLINE bool OpenNet_IsControlProtocol(unsigned int protocol, unsigned int firstByte)
{
    return protocol == 1 || protocol == 58 || protocol == 2 || protocol == 59 ||    // ICMP, ICMPv6, IGMP and nothing
           protocol == 88 || protocol == 89 || protocol == 112 || protocol == 46 || // EIGRP, OSPF, VRRP and RSVP
           protocol == 33 || protocol == 113 ||                                     // DCCP and PGM
           (protocol == 103 && (firstByte & 15) != 1) ||                            // PIM
           ((protocol == 135 || protocol == 139 || protocol == 140) && firstByte == 59); // Mobility, HIP and Shim6
}

// Whether an extension header of that type is to be skipped (RFC 7045, 4). IPv4 has only the authentication header.
// Mobility, HIP and Shim6 are the packet's protocol if nothing follows them.
OPEN_NET_INLINE bool OpenNet_IsExtension(bool v4, unsigned int protocol, unsigned int nextHeader)
{
    if (v4 || protocol == 51)
        return protocol == 51;
    return protocol == 0 || protocol == 43 || protocol == 44 || protocol == 60 || protocol == 253 || protocol == 254 ||
           ((protocol == 135 || protocol == 139 || protocol == 140) && nextHeader != 59);
}

OPEN_NET_INLINE bool OpenNet_LeadsToIp(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size, OpenNet_Link link)
{
    return link.mOffset_byte < size && link.mType != 0 && OpenNet_TypeOfIp(frame[link.mOffset_byte]) == link.mType;
}

// Skips an MPLS label stack (RFC 3032). Nothing names what follows it, so this goes by the first four bits (RFC 4385,
// 2): 4 or 6 for IP, and 0 for a pseudowire's control word. A pseudowire without one starts with an Ethernet address,
// which may have any of these. Where both readings lead to IP, `*ambiguous` is set.
OPEN_NET_INLINE OpenNet_Link OpenNet_SkipMpls(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                              unsigned int offset, bool* ambiguous)
{
    do
        offset += 4;
    while (offset <= size && (frame[offset - 2] & 1) == 0);
    OpenNet_Link link = {offset < size ? OpenNet_TypeOfIp(frame[offset]) : 0, offset, true, false};
    if (offset >= size)
        return link;

    const OpenNet_Link bare = OpenNet_SkipEthernet(frame, size, offset);
    if (frame[offset] >> 4 == 0)
        link = OpenNet_SkipEthernet(frame, size, offset + 4);
    else if (link.mType == 0)
        return bare;
    if (!OpenNet_LeadsToIp(frame, size, bare))
        return link;
    *ambiguous = *ambiguous || OpenNet_LeadsToIp(frame, size, link);
    return OpenNet_LeadsToIp(frame, size, link) ? link : bare;
}

// Reads the ports and finds the payload. The transport header starts at or before `end`, where the IP packet ends.
OPEN_NET_INLINE void OpenNet_ParseTransport(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                            unsigned int end, OpenNet_Layers* layers)
{
    const unsigned int at = layers->mTransportOffset_byte;
    const bool tcp = layers->mProtocol == 6;
    const bool udp = layers->mProtocol == 17;
    const bool sctp = layers->mProtocol == 132;
    if (!tcp && !udp && !sctp && layers->mProtocol != 136)
    {
        layers->mUnparsed = !OpenNet_IsControlProtocol(layers->mProtocol, at < end ? frame[at] : 1);
        return;
    }
    if (at + 4 <= end)
    {
        layers->mSourcePort = OpenNet_Read16(frame + at);
        layers->mDestinationPort = OpenNet_Read16(frame + at + 2);
    }
    const unsigned int headerSize = sctp ? 12 : !tcp ? 8 : at + 20 <= end ? (frame[at + 12] >> 4) * 4 : 20;
    layers->mTruncated = layers->mTruncated || at + headerSize > size;
    if (at + headerSize > end || (tcp && headerSize < 20))
        return;

    // A jumbogram's UDP length is 0 (RFC 2675, 4).
    const unsigned int length = udp ? OpenNet_Read16(frame + at + 4) : 0;
    layers->mUnparsed = length != 0 && length < headerSize;
    if (sctp || layers->mUnparsed)
        return;
    layers->mPayloadOffset_byte = at + headerSize;
    layers->mPayloadSize_byte = (length != 0 && at + length < end ? at + length : end) - layers->mPayloadOffset_byte;
}

// Parses the IP packet that `link` leads to, if it leads to one.
OPEN_NET_INLINE OpenNet_Layers OpenNet_ParseNetwork(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                                    OpenNet_Link link)
{
    const bool v4 = link.mType == OPEN_NET_TYPE_IPv4;
    const unsigned int fixedSize = v4 ? 20 : link.mType == OPEN_NET_TYPE_IPv6 ? 40 : 0;

    // A packet stays unparsed unless a step below shows that nothing was missed.
    OpenNet_Layers layers = {0, 0, 0, 0, 0, 0, 0, 0, 0, false, link.mOffset_byte + fixedSize > size, true};
    if (fixedSize == 0)
        layers.mUnparsed = !link.mControl && !OpenNet_IsControlType(link.mType);
    if (fixedSize == 0 || layers.mTruncated)
        return layers;
    OPEN_NET_GLOBAL const unsigned char* ip = frame + link.mOffset_byte;
    const unsigned int headerSize = v4 ? (ip[0] & 15) * 4 : 40;
    if (OpenNet_TypeOfIp(ip[0]) != link.mType || headerSize < fixedSize)
        return layers;

    layers.mIpVersion = v4 ? 4 : 6;
    layers.mNetworkOffset_byte = link.mOffset_byte;
    layers.mProtocol = ip[v4 ? 9 : 6];

    // Segmentation offload and jumbograms leave the length at 0.
    const unsigned int length = OpenNet_Read16(ip + (v4 ? 2 : 4));
    const unsigned int stated = length == 0 ? size : link.mOffset_byte + (v4 ? 0 : 40) + length;
    const unsigned int end = stated < size ? stated : size;
    layers.mNetworkSize_byte = end - link.mOffset_byte;
    layers.mTruncated = stated > size;

    unsigned int at = link.mOffset_byte + headerSize;
    unsigned int fragment = v4 ? OpenNet_Read16(ip + 6) & 0x3fff : 0;
    bool later = (fragment & 0x1fff) != 0;
    while (!later && layers.mProtocol != 6 && layers.mProtocol != 17 && at + 8 <= end &&
           OpenNet_IsExtension(v4, layers.mProtocol, frame[at]))
    {
        const unsigned int kind = layers.mProtocol;
        if (kind == 44)
        {
            fragment |= OpenNet_Read16(frame + at + 2) & 0xfff9;
            later = fragment > 1;
        }
        layers.mProtocol = frame[at];
        at += kind == 44 ? 8 : kind == 51 ? (frame[at + 1] + 2) * 4 : (frame[at + 1] + 1) * 8;
    }
    layers.mFragment = fragment != 0;
    layers.mTruncated = layers.mTruncated || at > size;
    // An IPv4 fragment only joins those of its own protocol. In IPv6 the first fragment decides (RFC 8200, 4.5).
    if (later)
        layers.mUnparsed = !v4 || !OpenNet_IsControlProtocol(layers.mProtocol, 1);
    if (later || at > end || OpenNet_IsExtension(v4, layers.mProtocol, 59))
        return layers;

    layers.mTransportOffset_byte = at;
    OpenNet_ParseTransport(frame, size, end, &layers);
    return layers;
}

// Parses what follows a link header and its tags.
OPEN_NET_INLINE OpenNet_Layers OpenNet_ParseFromLink(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                                     OpenNet_Link link)
{
    bool ambiguous = false;
    // MPLS has a second type, for multicast. PPPoE's header has 6 bytes (RFC 2516, 4).
    while (link.mType == OPEN_NET_TYPE_PPPoE || link.mType == OPEN_NET_TYPE_MPLS || link.mType == 0x8848)
        link = link.mType == OPEN_NET_TYPE_PPPoE ? OpenNet_SkipPpp(frame, size, link.mOffset_byte + 6)
                                                 : OpenNet_SkipMpls(frame, size, link.mOffset_byte, &ambiguous);

    OpenNet_Layers layers = OpenNet_ParseNetwork(frame, size, link);
    layers.mUnparsed = layers.mUnparsed || ambiguous;
    return layers;
}

OPEN_NET_INLINE OpenNet_Layers Packet_Parse(OPEN_NET_GLOBAL const unsigned char* base,
                                            OPEN_NET_GLOBAL const OpenNet_PacketInfo* packetInfo)
{
    OPEN_NET_GLOBAL const unsigned char* frame = base + packetInfo->mOffset_byte;
    const unsigned int size = packetInfo->mSize_byte;
    const OpenNet_Layers layers =
        OpenNet_ParseFromLink(frame, size, OpenNet_FindLink(frame, size, packetInfo->mLinkType));
#ifndef __cplusplus
    // The host counts this mark as rx_unparsed, so a packet counts once however many stages parse it.
    if (layers.mUnparsed)
        ((OPEN_NET_GLOBAL OpenNet_PacketInfo*)packetInfo)->mEvents |= OPEN_NET_UNPARSED_MARK;
#endif
    return layers;
}

// The layers that the library's stages saw, before any kernel edited the frame.
#define OPEN_NET_LAYERS                                                                                                \
    (OPEN_NET_COLUMN(const OpenNet_Layers, aBufferHeader, &OPEN_NET_BATCH, LAYERS)[get_global_id(0)])

#endif
