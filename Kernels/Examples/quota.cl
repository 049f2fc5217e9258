// Cuts each connection once it has carried QUOTA bytes, in both directions together.
//   OpenNet_Tool run -r traffic.pcap --flows -k quota.cl -D QUOTA=10000 -w kept.pcap
#include <OpenNetK/Flow.h>

#ifndef QUOTA
#define QUOTA 100000000
#endif
#if QUOTA > 2000000000
#error The count has 32 bits, and must also hold the packets in flight. Use a QUOTA of up to 2000000000.
#endif

OPEN_NET_COUNTER(over_quota)

OPEN_NET_FLOW_STATE(uint)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const uint size = lPacketInfo->mSize_byte;
    if (OPEN_NET_HAS_FLOW && !OPEN_NET_FLOW.mRelated && atomic_add(OPEN_NET_FLOW_DATA, size) + size > QUOTA)
        OPEN_NET_FLOW_REJECT(over_quota);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
