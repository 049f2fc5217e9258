// Sends each packet to the adapter after this one.
#include <OpenNetK/Kernel.h>

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_THIS_ADAPTER << 1;

    OPEN_NET_KERNEL_END
}
