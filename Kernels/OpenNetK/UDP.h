// RFC 768. These take the header's address, and trust it. Ports are in network order.
#ifndef OPEN_NET_K_UDP_H
#define OPEN_NET_K_UDP_H

#include "ByteOrder.h"

#define UDP_IP_PROTOCOL 17
#define UDP_HEADER_SIZE_byte 8

OPEN_NET_INLINE unsigned short UDP_SourcePort(OPEN_NET_GLOBAL const void* header)
{
    return OpenNet_Load16(header, 0);
}

OPEN_NET_INLINE unsigned short UDP_DestinationPort(OPEN_NET_GLOBAL const void* header)
{
    return OpenNet_Load16(header, 2);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned char* UDP_Data(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned char, header, UDP_HEADER_SIZE_byte);
}

#endif
