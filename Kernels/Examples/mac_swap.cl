// Sends each frame back where it came from, with its Ethernet addresses exchanged.
//   OpenNet_Tool run --dpdk net_null0 -k mac_swap.cl --duration 2
// With -D SEND_TO=OPEN_NET_OTHER_ADAPTERS it sends the frames on instead.
#include <OpenNetK/Ethernet.h>
#include <OpenNetK/Kernel.h>

#ifndef SEND_TO
#define SEND_TO OPEN_NET_THIS_ADAPTER
#endif

OPEN_NET_COUNTER(not_ethernet)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    if (lPacketInfo->mLinkType != 1 || lPacketInfo->mSize_byte < 14)
        OPEN_NET_DROP(not_ethernet);

    OPEN_NET_GLOBAL ushort* addresses = Ethernet_Destination(lBase, lPacketInfo);
    // On a GPU each store crosses PCIe by itself, so one wide store is much faster than six narrow ones.
    if ((size_t)addresses % 16 == 0)
    {
        OPEN_NET_GLOBAL uint4* start = (OPEN_NET_GLOBAL uint4*)addresses;
        *start = as_uint4(as_ushort8(*start).s34501267);
    }
    else
        for (int i = 0; i < 3; ++i)
        {
            const ushort part = addresses[i];
            addresses[i] = addresses[i + 3];
            addresses[i + 3] = part;
        }
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | SEND_TO;

    OPEN_NET_KERNEL_END
}
