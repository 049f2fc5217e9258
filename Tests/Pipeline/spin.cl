// Forwards each packet once the word is not 0. With EARLY, it waits for more than 1, even with no packet.
#include <OpenNetK/Kernel.h>

OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, OPEN_NET_GLOBAL volatile uint* go)
{
#ifdef EARLY
    while (*go <= 1)
        continue;
#endif
    OPEN_NET_KERNEL_BEGIN

    while (*go == 0)
        continue;
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
