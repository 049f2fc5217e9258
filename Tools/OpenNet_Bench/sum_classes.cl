// Forwards every packet, and adds up the classes so that the host can check them all.
#include <OpenNetK/Kernel.h>

OPEN_NET_COUNTER(class_sum)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_COUNT_ADD(class_sum, OPEN_NET_CLASS);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
