// Lets the hosts behind adapter INSIDE open connections, and lets in only the answers and their ICMP errors.
//   OpenNet_Tool run -i eth0 -i eth1 --flows --unparsed drop --on-flow-limit drop -k stateful_firewall.cl -D INSIDE=0
#include <OpenNetK/Flow.h>

#ifndef INSIDE
#define INSIDE 0
#endif

OPEN_NET_COUNTER(allowed)
OPEN_NET_COUNTER(unsolicited)

// IPv6 needs multicast listener and neighbour discovery as IPv4 needs ARP (RFC 4890, 4.4.1).
bool IsDiscovery(OPEN_NET_GLOBAL const uchar* frame, OpenNet_Layers layers)
{
    const uchar type =
        layers.mProtocol == 58 && layers.mTransportOffset_byte != 0 ? frame[layers.mTransportOffset_byte] : 0;
    return (type >= 130 && type <= 136) || type == 143;
}

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const OpenNet_Layers layers = OPEN_NET_LAYERS;
    const bool fromInside = OPEN_NET_THIS_ADAPTER == 1u << INSIDE;
    // Once a packet from inside has passed its flow, this kernel sees no more of it in either direction.
    if (fromInside && OPEN_NET_HAS_FLOW && !OPEN_NET_FLOW.mRelated)
        OPEN_NET_FLOW_PASS(allowed);
    // Dropping just the packet leaves its flow unanswered, so that a flood cannot fill the table.
    if (!fromInside && layers.mIpVersion != 0 && !IsDiscovery(lBase + lPacketInfo->mOffset_byte, layers))
        OPEN_NET_DROP(unsolicited);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
