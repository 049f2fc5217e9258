// RFC 826, on Ethernet. These take the header's address, and trust it. The addresses are the protocol's.
#ifndef OPEN_NET_K_ARP_H
#define OPEN_NET_K_ARP_H

#include "ByteOrder.h"

#define ARP_ETHERNET_TYPE_nh 0x0608
#define ARP_ETHERNET_TYPE ARP_ETHERNET_TYPE_nh

OPEN_NET_INLINE unsigned short ARP_Protocol(OPEN_NET_GLOBAL const void* header)
{
    return OpenNet_Load16(header, 2);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* ARP_Source(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned short, header, 14);
}

OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned short* ARP_Destination(OPEN_NET_GLOBAL const void* header)
{
    return OPEN_NET_AT(unsigned short, header, 24);
}

#endif
