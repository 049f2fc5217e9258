// Drops every packet, under a reason that tells which version of it runs and what its table holds.
#include <OpenNetK/Kernel.h>

#include "version.h"

OPEN_NET_COUNTER(seen)
OPEN_NET_COUNTER(first)
OPEN_NET_COUNTER(second)
OPEN_NET_COUNTER(listed)
OPEN_NET_COUNTER(mixed)

OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, OPEN_NET_GLOBAL const uchar* table)
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_COUNT_ADD(seen, STEP);
    if (table[0] != table[OPEN_NET_BUFFER_SIZE_byte(1) - 1])
        OPEN_NET_DROP(mixed);
    if (table[0] == 'y')
        OPEN_NET_DROP(listed);
    if (VERSION == 1)
        OPEN_NET_DROP(first);
    OPEN_NET_DROP(second);

    OPEN_NET_KERNEL_END
}
