// Removes the outer 802.1Q tag. Other frames pass as they are.
//   OpenNet_Tool run -r in.pcap -k vlan_pop.cl -w out.pcap
#include <OpenNetK/Ethernet.h>
#include <OpenNetK/Kernel.h>

OPEN_NET_COUNTER(popped)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    if (lPacketInfo->mLinkType == 1 && lPacketInfo->mSize_byte >= 18 &&
        Ethernet_VlanTag(lBase, lPacketInfo) == ETHERNET_VLAN_TAG_ID_nh)
    {
        OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
        for (int i = 11; i >= 0; --i)
            frame[i + 4] = frame[i];
        lPacketInfo->mOffset_byte += 4;
        lPacketInfo->mSize_byte -= 4;
        OPEN_NET_COUNT(popped);
    }
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
