#ifndef OPEN_NET_K_ETHERNET_H
#define OPEN_NET_K_ETHERNET_H

#include "ByteOrder.h"
#include "Link.h"

#define ETHERNET_VLAN_TAG_ID_nh 0x0081

#define OPEN_NET_PACKET_PARAMETERS                                                                                     \
    OPEN_NET_GLOBAL const unsigned char *base, OPEN_NET_GLOBAL const OpenNet_PacketInfo *packetInfo

OPEN_NET_INLINE OpenNet_Link OpenNet_LinkOf(OPEN_NET_PACKET_PARAMETERS)
{
    return OpenNet_FindLink(base + packetInfo->mOffset_byte, packetInfo->mSize_byte, packetInfo->mLinkType);
}

// These three skip VLAN tags and follow the link type. The type is in network order.
OPEN_NET_INLINE unsigned short Ethernet_Type(OPEN_NET_PACKET_PARAMETERS)
{
    return ByteOrder_Swap16((unsigned short)OpenNet_LinkOf(base, packetInfo).mType);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned char* Ethernet_Data(OPEN_NET_PACKET_PARAMETERS)
{
    return OPEN_NET_AT(unsigned char, base, packetInfo->mOffset_byte + OpenNet_LinkOf(base, packetInfo).mOffset_byte);
}

OPEN_NET_INLINE unsigned int Ethernet_DataSize(OPEN_NET_PACKET_PARAMETERS)
{
    return sub_sat(packetInfo->mSize_byte, OpenNet_LinkOf(base, packetInfo).mOffset_byte);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* Ethernet_Destination(OPEN_NET_PACKET_PARAMETERS)
{
    return OPEN_NET_AT(unsigned short, base, packetInfo->mOffset_byte);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* Ethernet_Source(OPEN_NET_PACKET_PARAMETERS)
{
    return OPEN_NET_AT(unsigned short, base, packetInfo->mOffset_byte + 6);
}

// The field after the addresses, in network order: ETHERNET_VLAN_TAG_ID_nh in a frame with an 802.1Q tag.
OPEN_NET_INLINE unsigned short Ethernet_VlanTag(OPEN_NET_PACKET_PARAMETERS)
{
    return OpenNet_Load16(base, packetInfo->mOffset_byte + 12);
}

// The outer tag's priority and VLAN id, in network order; 0 without a tag.
OPEN_NET_INLINE unsigned short Ethernet_Vlan(OPEN_NET_PACKET_PARAMETERS)
{
    const bool tagged =
        packetInfo->mLinkType == 1 && OpenNet_IsVlan(ByteOrder_Swap16(Ethernet_VlanTag(base, packetInfo)));
    return tagged ? OpenNet_Load16(base, packetInfo->mOffset_byte + 14) : 0;
}

#undef OPEN_NET_PACKET_PARAMETERS

#endif
