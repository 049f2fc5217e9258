// Drops TCP and UDP packets to one port, and lets everything else through.
//   OpenNet_Tool run -i eth0 -i eth1 -k block_port.cl -D PORT=23
#include <OpenNetK/Kernel.h>
#include <OpenNetK/Packet.h>

#ifndef PORT
#define PORT 23
#endif
#if PORT < 1 || PORT > 65535
#error "PORT is a number from 1 to 65535"
#endif

OPEN_NET_COUNTER(blocked)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    if (Packet_Parse(lBase, lPacketInfo).mDestinationPort == PORT)
        OPEN_NET_DROP(blocked);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
