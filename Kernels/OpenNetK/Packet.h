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
    // In host order.
    unsigned int mSourcePort;
    unsigned int mDestinationPort;
    unsigned int mNetworkOffset_byte;
    // The IP packet's size, as far as the frame reaches.
    unsigned int mNetworkSize_byte;
    unsigned int mTransportOffset_byte;
    // What follows the outermost TCP or UDP header, as far as the IP length and the frame reach.
    unsigned int mPayloadOffset_byte;
    unsigned int mPayloadSize_byte;
    // Any fragment. A later one has no transport offset, ports or payload.
    bool mFragment;
    // The frame ends before its headers do, or before the IP length says.
    bool mTruncated;
} OpenNet_Layers;

// Skips PPPoE (RFC 2516) and MPLS (RFC 3032).
OPEN_NET_INLINE OpenNet_Link OpenNet_SkipTunnels(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                                 OpenNet_Link link)
{
    if (link.mType == 0x8864)
    {
        link.mOffset_byte += 8;
        unsigned int protocol = link.mOffset_byte <= size ? OpenNet_Read16(frame + link.mOffset_byte - 2) : 0;
        // An odd first byte is a protocol field that was compressed to one byte (RFC 1661, 6.5).
        if (protocol & 0x100)
        {
            protocol >>= 8;
            --link.mOffset_byte;
        }
        link.mType = protocol == 0x21    ? OPEN_NET_TYPE_IPv4
                     : protocol == 0x57  ? OPEN_NET_TYPE_IPv6
                     : protocol == 0x281 ? 0x8847
                                         : 0;
    }
    if (link.mType == 0x8847 || link.mType == 0x8848)
    {
        do
            link.mOffset_byte += 4;
        while (link.mOffset_byte <= size && (frame[link.mOffset_byte - 2] & 1) == 0);
        link.mType = link.mOffset_byte < size ? OpenNet_TypeOfIp(frame[link.mOffset_byte]) : 0;
    }
    return link;
}

// Hop-by-hop, routing, fragment, authentication and destination options (RFC 8200, 4).
OPEN_NET_INLINE bool OpenNet_IsExtension(unsigned int protocol)
{
    return protocol == 0 || protocol == 43 || protocol == 44 || protocol == 51 || protocol == 60;
}

OPEN_NET_INLINE OpenNet_Layers Packet_Parse(OPEN_NET_GLOBAL const unsigned char* base,
                                            OPEN_NET_GLOBAL const OpenNet_PacketInfo* packetInfo)
{
    OPEN_NET_GLOBAL const unsigned char* frame = base + packetInfo->mOffset_byte;
    const unsigned int size = packetInfo->mSize_byte;
    const OpenNet_Link link = OpenNet_SkipTunnels(frame, size, OpenNet_FindLink(frame, size, packetInfo->mLinkType));
    const bool v4 = link.mType == OPEN_NET_TYPE_IPv4;
    const unsigned int fixedSize = v4 ? 20 : link.mType == OPEN_NET_TYPE_IPv6 ? 40 : 0;

    OpenNet_Layers layers = {0, 0, 0, 0, 0, 0, 0, 0, 0, false, link.mOffset_byte + fixedSize > size};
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
    while (!v4 && !later && OpenNet_IsExtension(layers.mProtocol) && at + 8 <= end)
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
    if (later || at > end || (!v4 && OpenNet_IsExtension(layers.mProtocol)))
        return layers;

    layers.mTransportOffset_byte = at;
    const bool tcp = layers.mProtocol == 6;
    if (!tcp && layers.mProtocol != 17)
        return layers;
    if (at + 4 <= end)
    {
        layers.mSourcePort = OpenNet_Read16(frame + at);
        layers.mDestinationPort = OpenNet_Read16(frame + at + 2);
    }
    const unsigned int transportSize = !tcp ? 8 : at + 20 <= end ? (frame[at + 12] >> 4) * 4 : 20;
    layers.mTruncated = layers.mTruncated || at + transportSize > size;
    if (at + transportSize <= end && (!tcp || transportSize >= 20))
    {
        layers.mPayloadOffset_byte = at + transportSize;
        layers.mPayloadSize_byte = end - layers.mPayloadOffset_byte;
    }
    return layers;
}

#endif
