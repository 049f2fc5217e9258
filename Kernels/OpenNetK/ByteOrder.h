#ifndef OPEN_NET_K_BYTE_ORDER_H
#define OPEN_NET_K_BYTE_ORDER_H

#include "Types.h"

OPEN_NET_INLINE unsigned short ByteOrder_Swap16(unsigned short value)
{
    return (unsigned short)(value << 8 | value >> 8);
}

OPEN_NET_INLINE unsigned int ByteOrder_Swap32(unsigned int value)
{
    return (unsigned int)ByteOrder_Swap16((unsigned short)value) << 16 |
           ByteOrder_Swap16((unsigned short)(value >> 16));
}

// A field in network order, as a 16-bit load would give it. Byte by byte, since a GPU faults on an odd address.
OPEN_NET_INLINE unsigned short OpenNet_Load16(OPEN_NET_GLOBAL const void* header, unsigned int offset)
{
    OPEN_NET_GLOBAL const unsigned char* bytes = OPEN_NET_AT(const unsigned char, header, offset);
    return (unsigned short)(bytes[0] | bytes[1] << 8);
}

#endif
