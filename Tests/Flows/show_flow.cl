// Writes what it knows of a packet's flow over the frame's Ethernet addresses.
#include <OpenNetK/Flow.h>

#ifndef SPARE
#define SPARE 3
#endif

typedef struct
{
    uint packets;
    uint spare[SPARE];
} State;

OPEN_NET_FLOW_STATE(State)
OPEN_NET_LABEL(ssh)
OPEN_NET_LABEL(web_2_0)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    frame[0] = OPEN_NET_HAS_FLOW;
    frame[1] = OPEN_NET_FLOW.mToServer;
    frame[2] = OPEN_NET_FLOW.mState == OPEN_NET_FLOW_NEW           ? 0
               : OPEN_NET_FLOW.mState == OPEN_NET_FLOW_ESTABLISHED ? 1
                                                                   : 2;
    frame[3] = OPEN_NET_FLOW.mMidstream;
    frame[4] = OPEN_NET_FLOW.mRelated;
    frame[5] = OPEN_NET_FLOW.mPacketQty;
    frame[6] = OPEN_NET_FLOW.mClientAdapter;
    frame[7] = OPEN_NET_HAS_FLOW ? atomic_inc(&OPEN_NET_FLOW_DATA->packets) + 1 : 0;
    frame[8] = OPEN_NET_CLASS_IS(ssh) ? 1 : OPEN_NET_CLASS_IS(web_2_0) ? 2 : OPEN_NET_CLASS >= 0 ? 3 : 0;
    frame[9] = OPEN_NET_OUTPUT(OPEN_NET_CLASS) > 0.5f;
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
