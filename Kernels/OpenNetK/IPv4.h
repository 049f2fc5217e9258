// RFC 791. These take the header's address, and trust it.
#ifndef OPEN_NET_K_IPV4_H
#define OPEN_NET_K_IPV4_H

#include "ByteOrder.h"

#define IPv4_ETHERNET_TYPE_nh 0x0008
#define IPv4_ETHERNET_TYPE IPv4_ETHERNET_TYPE_nh

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* IPv4_Source(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned short, header, 12);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* IPv4_Destination(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned short, header, 16);
}

OPEN_NET_INLINE unsigned char IPv4_Protocol(OPEN_NET_GLOBAL const void* header)
{
    return *OPEN_NET_AT(unsigned char, header, 9);
}

OPEN_NET_INLINE unsigned int IPv4_HeaderSize(OPEN_NET_GLOBAL const void* header)
{
    return (*OPEN_NET_AT(unsigned char, header, 0) & 15) * 4;
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned char* IPv4_Data(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned char, header, IPv4_HeaderSize(header));
}

OPEN_NET_INLINE unsigned int IPv4_DataSize(OPEN_NET_GLOBAL const void* header)
{
    return sub_sat((unsigned int)ByteOrder_Swap16(OpenNet_Load16(header, 2)), IPv4_HeaderSize(header));
}

#endif
