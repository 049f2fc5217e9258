// RFC 8200. These take the header's address, and trust it. Extension headers count as data: Packet_Parse skips them.
#ifndef OPEN_NET_K_IPV6_H
#define OPEN_NET_K_IPV6_H

#include "ByteOrder.h"

#define IPv6_ETHERNET_TYPE_nh 0xdd86
#define IPv6_ETHERNET_TYPE IPv6_ETHERNET_TYPE_nh
#define IPv6_HEADER_SIZE_byte 40

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* IPv6_Source(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned short, header, 8);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* IPv6_Destination(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned short, header, 24);
}

OPEN_NET_INLINE unsigned char IPv6_Protocol(OPEN_NET_GLOBAL const void* header)
{
    return *OPEN_NET_AT(unsigned char, header, 6);
}

OPEN_NET_INLINE unsigned int IPv6_HeaderSize(OPEN_NET_GLOBAL const void* header)
{
    return IPv6_HEADER_SIZE_byte;
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned char* IPv6_Data(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned char, header, IPv6_HEADER_SIZE_byte);
}

OPEN_NET_INLINE unsigned int IPv6_DataSize(OPEN_NET_GLOBAL const void* header)
{
    return ByteOrder_Swap16(OpenNet_Load16(header, 4));
}

#endif
