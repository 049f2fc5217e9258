// Puts each frame into GRE with a checksum, behind new Ethernet and IPv4 headers.
#include <OpenNetK/Checksum.h>
#include <OpenNetK/Kernel.h>

OPEN_NET_CONSTANT uchar Headers[] = {2,    0, 0,   0, 0,   4, 2,    0, 0,    0,    0, 3, 8,   0,
                                     0x45, 0, 0,   0, 0,   0, 0,    0, 64,   47,   0, 0, 203, 0,
                                     113,  1, 203, 0, 113, 2, 0x80, 0, 0x65, 0x58, 0, 0, 0,   0};

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    lPacketInfo->mOffset_byte -= sizeof(Headers);
    lPacketInfo->mSize_byte += sizeof(Headers);
    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    for (uint i = 0; i < sizeof(Headers); ++i)
        frame[i] = Headers[i];
    const uint length = lPacketInfo->mSize_byte - 14;
    vstore2((uchar2)(length >> 8, length & 0xff), 0, frame + 16);
    *(OPEN_NET_GLOBAL ushort*)(frame + 24) = Checksum_Compute(frame + 14, 20);
    *(OPEN_NET_GLOBAL ushort*)(frame + 38) = Checksum_Compute(frame + 34, length - 20);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
