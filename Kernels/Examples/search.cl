// Drops the packets whose payload holds a text, and marks them for the mirror. It sees one packet at a time, so it
// misses a text that is split between two.
//   OpenNet_Tool run -r in.pcap -k search.cl -D 'TEXT="password"' -w clean.pcap --mirror found.pcap
#include <OpenNetK/Kernel.h>
#include <OpenNetK/Packet.h>

#ifndef TEXT
#define TEXT "password"
#endif

OPEN_NET_CONSTANT char Text[] = TEXT;
#define TEXT_SIZE (sizeof(Text) - 1)

OPEN_NET_COUNTER(found)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const OpenNet_Layers layers = Packet_Parse(lBase, lPacketInfo);
    OPEN_NET_GLOBAL const uchar* payload = lBase + lPacketInfo->mOffset_byte + layers.mPayloadOffset_byte;
    for (uint at = 0; at + TEXT_SIZE <= layers.mPayloadSize_byte; ++at)
    {
        uint same = 0;
        while (same < TEXT_SIZE && payload[at + same] == (uchar)Text[same])
            ++same;
        if (same == TEXT_SIZE)
        {
            lPacketInfo->mSendTo = OPEN_NET_PACKET_EVENT;
            OPEN_NET_DROP(found);
        }
    }
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
