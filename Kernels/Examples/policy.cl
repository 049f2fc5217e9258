// Keeps remote login, file sharing and device management off a network, whatever ports they use.
//   OpenNet_Tool run -r traffic.pcap -m protocols.onnx -k policy.cl -w kept.pcap
#include <OpenNetK/Kernel.h>

// The places of these labels in protocols.onnx, as `OpenNet_Tool check` lists them.
#define CLASS_SMB 8
#define CLASS_SNMP 10
#define CLASS_SSH 11

#ifndef MIN_SCORE
#define MIN_SCORE 0.5f
#endif

OPEN_NET_COUNTER(smb)
OPEN_NET_COUNTER(snmp)
OPEN_NET_COUNTER(ssh)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const int protocol = OPEN_NET_SCORE >= MIN_SCORE ? OPEN_NET_CLASS : -1;
    if (protocol == CLASS_SMB)
        OPEN_NET_DROP(smb);
    if (protocol == CLASS_SNMP)
        OPEN_NET_DROP(snmp);
    if (protocol == CLASS_SSH)
        OPEN_NET_DROP(ssh);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
