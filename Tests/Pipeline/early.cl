// Counts, asserts and scribbles ahead of OPEN_NET_KERNEL_BEGIN, where the trial launch runs code too.
#include <OpenNetK/Kernel.h>

OPEN_NET_COUNTER(early)

OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, OPEN_NET_GLOBAL uint* table)
{
    OPEN_NET_COUNT(early);
    OPEN_NET_ASSERT(OPEN_NET_BUFFER_SIZE_byte(1) == 1024 && OPEN_NET_PACKET_INDEX < OPEN_NET_PACKET_QTY);
    if (OPEN_NET_PACKET_QTY == 0)
        OPEN_NET_AT(uint, aBufferHeader, 1024)[OPEN_NET_PACKET_INDEX % 30000] = ~0u;

    OPEN_NET_KERNEL_BEGIN
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;
    OPEN_NET_KERNEL_END
}
