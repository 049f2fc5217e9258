// Link-layer headers, for Packet.h and Ethernet.h. The numbers are those of tcpdump.org's list of link types.
#ifndef OPEN_NET_K_LINK_H
#define OPEN_NET_K_LINK_H

#include "Types.h"

#define OPEN_NET_TYPE_IPv4 0x0800u
#define OPEN_NET_TYPE_IPv6 0x86ddu

typedef struct
{
    // An EtherType in host order, or 0.
    unsigned int mType;
    // Past the frame's end if the header is cut short.
    unsigned int mOffset_byte;
    bool mKnown;
} OpenNet_Link;

OPEN_NET_INLINE unsigned int OpenNet_Read16(OPEN_NET_GLOBAL const unsigned char* bytes)
{
    return (unsigned int)bytes[0] << 8 | bytes[1];
}

OPEN_NET_INLINE unsigned int OpenNet_TypeOfIp(unsigned int firstByte)
{
    return firstByte >> 4 == 4 ? OPEN_NET_TYPE_IPv4 : firstByte >> 4 == 6 ? OPEN_NET_TYPE_IPv6 : 0;
}

// IEEE 802.1Q, 802.1ad, and the type that stacked tags had before that.
OPEN_NET_INLINE bool OpenNet_IsVlan(unsigned int type)
{
    return type == 0x8100 || type == 0x88a8 || type == 0x9100;
}

// What follows the link header and any VLAN tags. It reads nothing outside the frame.
OPEN_NET_INLINE OpenNet_Link OpenNet_FindLink(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                              unsigned int linkType)
{
    OpenNet_Link link = {0, 0, true};
    if (linkType == 1 || linkType == 113 || linkType == 276) // Ethernet, Linux cooked v1 and v2
    {
        link.mOffset_byte = linkType == 1 ? 14 : linkType == 113 ? 16 : 20;
        if (link.mOffset_byte <= size)
            link.mType = OpenNet_Read16(frame + (linkType == 276 ? 0 : link.mOffset_byte - 2));
        while (OpenNet_IsVlan(link.mType))
        {
            link.mOffset_byte += 4;
            link.mType = link.mOffset_byte <= size ? OpenNet_Read16(frame + link.mOffset_byte - 2) : 0;
        }
    }
    else if (linkType == 0 || linkType == 108) // BSD loopback: an address family, in either byte order
    {
        link.mOffset_byte = 4;
        const unsigned int family = size >= 4 ? frame[0] | frame[3] : 0;
        if (family == 2)
            link.mType = OPEN_NET_TYPE_IPv4;
        else if (family == 10 || family == 24 || family == 28 || family == 30)
            link.mType = OPEN_NET_TYPE_IPv6;
    }
    else if (linkType == 101 || linkType == 12 || linkType == 14 || linkType == 228 || linkType == 229) // Raw IP
        link.mType = size > 0 ? OpenNet_TypeOfIp(frame[0]) : 0;
    else
        link.mKnown = false;
    return link;
}

#endif
