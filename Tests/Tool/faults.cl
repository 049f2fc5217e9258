// Forwards everything, and counts the packets in its buffer. Each definition adds a fault.
#include <OpenNetK/Kernel.h>

OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, OPEN_NET_GLOBAL uint* table)
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    const uint size = lPacketInfo->mSize_byte;
    atomic_inc(table);
    atomic_xor(table + 1, frame[0] + frame[size - 1]);
#if defined(PAST)
    table[1] = frame[size == 61 ? size : 0]; // PAST
#elif defined(BEFORE)
    table[1] = frame[size == 61 ? -1 : 0]; // BEFORE
#elif defined(FAR)
    table[1] = frame[size == 61 ? -4000 : 0]; // FAR
#elif defined(WRITE)
    frame[size == 61 ? size : 0] = 1; // WRITE
#elif defined(TABLE)
    table[1] = table[size == 61 ? 2 : 0]; // TABLE
#elif defined(ASSERT)
    OPEN_NET_ASSERT(size != 61); // ASSERT
#endif
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
