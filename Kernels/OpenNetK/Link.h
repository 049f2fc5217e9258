// Link-layer headers, for Packet.h and Ethernet.h. The numbers are those of tcpdump.org's list of link types.
// No function here reads outside the frame.
#ifndef OPEN_NET_K_LINK_H
#define OPEN_NET_K_LINK_H

#include "Types.h"

#define OPEN_NET_TYPE_IPv4 0x0800u
#define OPEN_NET_TYPE_IPv6 0x86ddu
#define OPEN_NET_TYPE_MPLS 0x8847u
#define OPEN_NET_TYPE_PPPoE 0x8864u

typedef struct
{
    // An EtherType in host order, an IEEE 802.3 length, or 0.
    unsigned int mType;
    // Where that type's data starts. It lies past the frame's end if the header is cut short.
    unsigned int mOffset_byte;
    // False for a link type that this header cannot read.
    bool mKnown;
    // The data is a control protocol of the link that has no EtherType, such as spanning tree or PPP's LCP.
    bool mControl;
} OpenNet_Link;

OPEN_NET_INLINE unsigned int OpenNet_Read16(OPEN_NET_GLOBAL const unsigned char* bytes)
{
    return (unsigned int)bytes[0] << 8 | bytes[1];
}

// The 16-bit field at `offset`, or 0 if the frame ends before it does.
OPEN_NET_INLINE unsigned int OpenNet_Field16(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                             unsigned int offset)
{
    return offset + 2 <= size ? OpenNet_Read16(frame + offset) : 0;
}

OPEN_NET_INLINE unsigned int OpenNet_TypeOfIp(unsigned int firstByte)
{
    return firstByte >> 4 == 4 ? OPEN_NET_TYPE_IPv4 : firstByte >> 4 == 6 ? OPEN_NET_TYPE_IPv6 : 0;
}

// The number for IPv6 differs among Linux, the BSDs and macOS.
OPEN_NET_INLINE unsigned int OpenNet_TypeOfFamily(unsigned int family)
{
    const bool v6 = family == 10 || family == 24 || family == 28 || family == 30;
    return family == 2 ? OPEN_NET_TYPE_IPv4 : v6 ? OPEN_NET_TYPE_IPv6 : 0;
}

// IEEE 802.1Q, 802.1ad, and the type that stacked tags had before that.
OPEN_NET_INLINE bool OpenNet_IsVlan(unsigned int type)
{
    return type == 0x8100 || type == 0x88a8 || type == 0x9100;
}

// IEEE 802.2 LLC follows an 802.3 length or, in a jumbo frame, the type 0x8870.
OPEN_NET_INLINE bool OpenNet_IsLlc(unsigned int type)
{
    return (type >= 3 && type <= 1500) || type == 0x8870;
}

// Whether the 8 bytes of an LLC header belong to spanning tree, IS-IS, NetBEUI, LLC's own tests, or Cisco's CDP, VTP,
// DTP, UDLD, PAgP or PVST+.
OPEN_NET_INLINE bool OpenNet_IsLlcControl(OPEN_NET_GLOBAL const unsigned char* llc)
{
    const unsigned int cisco =
        llc[0] == 0xaa && llc[3] == 0 && OpenNet_Read16(llc + 4) == 0x000c ? OpenNet_Read16(llc + 6) : 0;
    return llc[0] == 0x42 || llc[0] == 0x00 || llc[0] == 0xf0 || (llc[0] == 0xfe && (llc[3] & 0xfe) == 0x82) ||
           cisco == 0x2000 || cisco == 0x2003 || cisco == 0x2004 || cisco == 0x0111 || cisco == 0x0104 ||
           cisco == 0x010b;
}

// Given a type field's value and the offset of its data, skips VLAN tags and SNAP headers (RFC 1042, IEEE 802.1H).
OPEN_NET_INLINE OpenNet_Link OpenNet_SkipTags(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                              unsigned int type, unsigned int offset)
{
    OpenNet_Link link = {type, offset, true, false};
    while (OpenNet_IsVlan(link.mType) || (OpenNet_IsLlc(link.mType) && link.mOffset_byte + 8 <= size))
    {
        OPEN_NET_GLOBAL const unsigned char* header = frame + link.mOffset_byte;
        if (OpenNet_IsVlan(link.mType))
            link.mOffset_byte += 4;
        else if (OpenNet_Read16(header) == 0xaaaa && OpenNet_Read16(header + 2) == 0x0300 && header[4] == 0 &&
                 (header[5] == 0 || header[5] == 0xf8))
            link.mOffset_byte += 8;
        else
        {
            link.mControl = OpenNet_IsLlcControl(header);
            break;
        }
        link.mType = OpenNet_Field16(frame, size, link.mOffset_byte - 2);
    }
    return link;
}

OPEN_NET_INLINE OpenNet_Link OpenNet_SkipEthernet(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                                  unsigned int offset)
{
    return OpenNet_SkipTags(frame, size, OpenNet_Field16(frame, size, offset + 12), offset + 14);
}

// Skips PPP's protocol field at `offset`. Its odd first byte means that it was compressed to that byte, and the numbers
// from 0x8000 on are those of control protocols (RFC 1661, 2 and 6.5).
OPEN_NET_INLINE OpenNet_Link OpenNet_SkipPpp(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                             unsigned int offset)
{
    const unsigned int field = OpenNet_Field16(frame, size, offset);
    const bool compressed = (field & 0x100) != 0;
    const unsigned int protocol = compressed ? field >> 8 : field;
    const unsigned int type = protocol == 0x21    ? OPEN_NET_TYPE_IPv4
                              : protocol == 0x57  ? OPEN_NET_TYPE_IPv6
                              : protocol == 0x281 ? OPEN_NET_TYPE_MPLS
                                                  : 0;
    const OpenNet_Link link = {type, offset + (compressed ? 1 : 2), true, protocol >= 0x8000};
    return link;
}

// Linux's NFLOG has an address family, and then attributes, of which type 9 is the packet. Their lengths and types are
// in the byte order of the capturing host. Each type is below 256, which tells the order.
OPEN_NET_INLINE OpenNet_Link OpenNet_SkipNflog(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size)
{
    OpenNet_Link link = {0, 4, true, false};
    for (unsigned int length = 4; length >= 4 && link.mOffset_byte + 4 <= size; link.mOffset_byte += (length + 3) & ~3u)
    {
        OPEN_NET_GLOBAL const unsigned char* attribute = frame + link.mOffset_byte;
        const bool bigEndian = frame[6] == 0;
        length = bigEndian ? OpenNet_Read16(attribute) : (unsigned int)attribute[1] << 8 | attribute[0];
        if (OpenNet_Read16(attribute + 2) == (bigEndian ? 0x0009u : 0x0900u))
        {
            link.mType = OpenNet_TypeOfFamily(frame[0]);
            link.mOffset_byte += 4;
            break;
        }
    }
    return link;
}

// Finds what follows the link header, its VLAN tags and any SNAP header.
OPEN_NET_INLINE OpenNet_Link OpenNet_FindLink(OPEN_NET_GLOBAL const unsigned char* frame, unsigned int size,
                                              unsigned int linkType)
{
    OpenNet_Link link = {0, 0, true, false};
    if (linkType == 1) // Ethernet
        return OpenNet_SkipEthernet(frame, size, 0);

    // A serial link that is said to carry PPP may carry Cisco's HDLC, whose address is 0x0f or 0x8f (RFC 1547, 4.3.1).
    const unsigned int start = OpenNet_Field16(frame, size, 0);
    const bool serial = linkType == 9 || linkType == 50;
    const bool hdlc = linkType == 104 || (serial && (start & 0x7fff) == 0x0f00);
    if (hdlc || linkType == 113 || linkType == 276) // Linux cooked v1 and v2
    {
        const unsigned int offset = hdlc ? 4 : linkType == 113 ? 16 : 20;
        const unsigned int type = offset <= size ? OpenNet_Read16(frame + (linkType == 276 ? 0 : offset - 2)) : 0;
        // These headers have no 802.3 length. Linux's type 4 stands for LLC, and Cisco's 0x2000 for CDP.
        link = OpenNet_SkipTags(frame, size, type > 1500 || type == 4 ? type : 0, offset);
        link.mControl = link.mControl || (hdlc && type == 0x2000);
    }
    else if (serial) // HDLC-like framing is optional (RFC 1662, 3.1 and 3.2).
        link = OpenNet_SkipPpp(frame, size, start == 0xff03 ? 2 : 0);
    else if (linkType == 51) // PPPoE without Ethernet
        link.mType = OPEN_NET_TYPE_PPPoE;
    else if (linkType == 239)
        link = OpenNet_SkipNflog(frame, size);
    else if (linkType == 0 || linkType == 108) // BSD loopback: an address family, in either byte order
    {
        link.mOffset_byte = 4;
        link.mType = OpenNet_TypeOfFamily(size >= 4 ? frame[0] | frame[3] : 0);
    }
    else if (linkType == 101 || linkType == 12 || linkType == 14 || linkType == 228 || linkType == 229) // Raw IP
        link.mType = size > 0 ? OpenNet_TypeOfIp(frame[0]) : 0;
    else
        link.mKnown = false;
    return link;
}

#endif
