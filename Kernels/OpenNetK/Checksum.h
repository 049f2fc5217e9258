// The Internet checksum. Words and checksums are in network order, as loaded and as stored.
#ifndef OPEN_NET_K_CHECKSUM_H
#define OPEN_NET_K_CHECKSUM_H

#include "ByteOrder.h"

// Adds bytes to a sum that starts at 0. Only the last part may have an odd size (RFC 1071).
OPEN_NET_INLINE unsigned long Checksum_Add(unsigned long sum, OPEN_NET_GLOBAL const void* data, unsigned int size_byte)
{
    for (unsigned int i = 0; i + 1 < size_byte; i += 2)
        sum += OpenNet_Load16(data, i);
    return size_byte % 2 != 0 ? sum + *OPEN_NET_AT(unsigned char, data, size_byte - 1) : sum;
}

OPEN_NET_INLINE unsigned short Checksum_Finish(unsigned long sum)
{
    while (sum > 0xffff)
        sum = (sum & 0xffff) + (sum >> 16);
    return (unsigned short)~sum;
}

// 0 for data that holds its own correct checksum.
OPEN_NET_INLINE unsigned short Checksum_Compute(OPEN_NET_GLOBAL const void* data, unsigned int size_byte)
{
    return Checksum_Finish(Checksum_Add(0, data, size_byte));
}

// The checksum after one word has changed (RFC 1624, equation 3).
OPEN_NET_INLINE unsigned short Checksum_Update16(unsigned short checksum, unsigned short before, unsigned short after)
{
    return Checksum_Finish((unsigned long)(unsigned short)~checksum + (unsigned short)~before + after);
}

OPEN_NET_INLINE unsigned short Checksum_Update32(unsigned short checksum, unsigned int before, unsigned int after)
{
    return Checksum_Finish((unsigned long)(unsigned short)~checksum + ~before + after);
}

#endif
