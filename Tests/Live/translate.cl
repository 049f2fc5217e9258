// Shows host 192.0.2.1 as 192.0.2.77 and port 80 as 5201 to the far side, mending the checksums as for any capture.
#include <OpenNetK/Checksum.h>
#include <OpenNetK/Kernel.h>
#include <OpenNetK/Packet.h>

void Translate(OPEN_NET_GLOBAL ushort* word, ushort from, ushort to, OPEN_NET_GLOBAL ushort* first,
               OPEN_NET_GLOBAL ushort* second)
{
    from = rotate(from, (ushort)8);
    to = rotate(to, (ushort)8);
    if (*word != from)
        return;
    *word = to;
    *first = Checksum_Update16(*first, from, to);
    if (second)
        *second = Checksum_Update16(*second, from, to);
}

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const OpenNet_Layers layers = Packet_Parse(lBase, lPacketInfo);
    OPEN_NET_GLOBAL ushort* frame = (OPEN_NET_GLOBAL ushort*)(lBase + lPacketInfo->mOffset_byte);
    OPEN_NET_GLOBAL ushort* ip = frame + layers.mNetworkOffset_byte / 2;
    OPEN_NET_GLOBAL ushort* tcp = frame + layers.mTransportOffset_byte / 2;
    if (layers.mIpVersion == 4 && layers.mProtocol == 6)
    {
        const bool outward = OPEN_NET_THIS_ADAPTER == 1;
        Translate(ip + (outward ? 7 : 9), outward ? 0x0201 : 0x024d, outward ? 0x024d : 0x0201, tcp + 8, ip + 5);
        Translate(tcp + (outward ? 1 : 0), outward ? 80 : 5201, outward ? 5201 : 80, tcp + 8, 0);
    }
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
