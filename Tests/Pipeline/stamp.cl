// Writes STAMP and a word from each buffer over the Ethernet addresses.
#include <OpenNetK/Kernel.h>

#ifndef STAMP
#define STAMP 0
#endif

OPEN_NET_COUNTER(stamped)

OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader,
                            OPEN_NET_GLOBAL uint* table, // Read (only), once
                            OPEN_NET_GLOBAL uint* tally)
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uint* words = (OPEN_NET_GLOBAL uint*)(lBase + lPacketInfo->mOffset_byte);
    words[0] = STAMP;
    words[1] = *table;
    atomic_inc(tally);
    OPEN_NET_COUNT(stamped);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
