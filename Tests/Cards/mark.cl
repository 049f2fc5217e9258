// Sends each frame on with its last byte inverted.
#include <OpenNetK/Kernel.h>

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN
    lBase[lPacketInfo->mOffset_byte + lPacketInfo->mSize_byte - 1] ^= 0xff;
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;
    OPEN_NET_KERNEL_END
}
