// Counts each flow's packets in its state. The adapter after this one takes them.
#include <OpenNetK/Flow.h>

OPEN_NET_COUNTER(first_packets)

OPEN_NET_FLOW_STATE(uint)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    if (atomic_inc(OPEN_NET_FLOW_DATA) == 0)
        OPEN_NET_COUNT(first_packets);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_THIS_ADAPTER << 1;

    OPEN_NET_KERNEL_END
}
