// Sends each frame on as it is.
#include <OpenNetK/Kernel.h>

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;
    OPEN_NET_KERNEL_END
}
