// Adds an 802.1Q tag, by moving the addresses 4 bytes into the free room before the frame.
//   OpenNet_Tool run -r in.pcap -k vlan_push.cl -D VLAN=100 -w out.pcap
#include <OpenNetK/Kernel.h>

#ifndef VLAN
#define VLAN 1
#endif
#if VLAN < 0 || VLAN > 4094
#error "VLAN is a number from 0 to 4094"
#endif

OPEN_NET_COUNTER(not_ethernet)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    if (lPacketInfo->mLinkType != 1 || lPacketInfo->mSize_byte < 14)
        OPEN_NET_DROP(not_ethernet);

    lPacketInfo->mOffset_byte -= 4;
    lPacketInfo->mSize_byte += 4;
    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    for (int i = 0; i < 12; ++i)
        frame[i] = frame[i + 4];
    vstore4((uchar4)(0x81, 0x00, VLAN >> 8, VLAN & 0xff), 0, frame + 12);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
