// Forwards each packet after ROUNDS steps of arithmetic. With a STAMP, it writes that over the source address's end.
#include <OpenNetK/Kernel.h>

#ifndef ROUNDS
#define ROUNDS 0
#endif

OPEN_NET_COUNTER(noise)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    uint state = lPacketInfo->mSize_byte;
    for (int i = 0; i < ROUNDS; ++i)
        state = state * state + 12345;
    OPEN_NET_COUNT_ADD(noise, state);
#ifdef STAMP
    lBase[lPacketInfo->mOffset_byte + 11] = STAMP;
#endif
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
