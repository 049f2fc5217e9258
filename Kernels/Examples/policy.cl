// Keeps remote login, file sharing and device management off a network, whatever ports they use.
//   OpenNet_Tool run -r traffic.pcap --flows -m protocols.onnx -k policy.cl -w kept.pcap
// With --flows, each packet has the class of its whole connection. This drops packets, and so works without flows too.
// OPEN_NET_FLOW_DROP would give the whole flow a verdict, which its record then shows.
#include <OpenNetK/Kernel.h>

OPEN_NET_LABEL(smb)
OPEN_NET_LABEL(snmp)
OPEN_NET_LABEL(ssh)

#ifndef MIN_SCORE
#define MIN_SCORE 0.5f
#endif

OPEN_NET_COUNTER(smb)
OPEN_NET_COUNTER(snmp)
OPEN_NET_COUNTER(ssh)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    if (OPEN_NET_SCORE >= MIN_SCORE)
    {
        if (OPEN_NET_CLASS_IS(smb))
            OPEN_NET_DROP(smb);
        if (OPEN_NET_CLASS_IS(snmp))
            OPEN_NET_DROP(snmp);
        if (OPEN_NET_CLASS_IS(ssh))
            OPEN_NET_DROP(ssh);
    }
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
