// RFC 9293. These take the header's address, and trust it. Ports are in network order.
#ifndef OPEN_NET_K_TCP_H
#define OPEN_NET_K_TCP_H

#include "ByteOrder.h"

#define TCP_IP_PROTOCOL 6
#define TCP_HEADER_SIZE_byte 20

OPEN_NET_INLINE unsigned short TCP_SourcePort(OPEN_NET_GLOBAL const void* header)
{
    return OpenNet_Load16(header, 0);
}

OPEN_NET_INLINE unsigned short TCP_DestinationPort(OPEN_NET_GLOBAL const void* header)
{
    return OpenNet_Load16(header, 2);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned char* TCP_Data(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned char, header, (*OPEN_NET_AT(unsigned char, header, 12) >> 4) * 4);
}

#endif
