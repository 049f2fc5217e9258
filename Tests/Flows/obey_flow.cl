// Does what a payload's first byte says. With ALTERNATIVE, it takes its orders from the second byte.
#include <OpenNetK/Flow.h>

#ifndef ALTERNATIVE
#define ALTERNATIVE 0
#endif

OPEN_NET_COUNTER(cut)
OPEN_NET_COUNTER(refused)
OPEN_NET_COUNTER(trusted)
OPEN_NET_COUNTER(single)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const OpenNet_Layers layers = OPEN_NET_LAYERS;
    const uchar order = layers.mPayloadSize_byte > ALTERNATIVE
                            ? lBase[lPacketInfo->mOffset_byte + layers.mPayloadOffset_byte + ALTERNATIVE]
                            : 0;
    if (order == '!')
        OPEN_NET_FLOW_DROP(cut);
    if (order == '?')
        OPEN_NET_FLOW_REJECT(refused);
    if (order == '+')
        OPEN_NET_FLOW_PASS(trusted);
    if (order == '~')
        OPEN_NET_DROP(single);
    lPacketInfo->mSendTo =
        OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS | (order == '*' ? OPEN_NET_PACKET_EVENT : 0);

    OPEN_NET_KERNEL_END
}
