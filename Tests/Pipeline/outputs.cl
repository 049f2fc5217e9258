// Writes the class, the score and the outputs after each frame, as floats.
#include <OpenNetK/Kernel.h>

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uchar* end = lBase + lPacketInfo->mOffset_byte + lPacketInfo->mSize_byte;
    const uint count = min(OPEN_NET_OUTPUT_QTY, 14u);
    vstore8(as_uchar8((float2)(OPEN_NET_CLASS, OPEN_NET_SCORE)), 0, end);
    for (uint i = 0; i < count; ++i)
        vstore4(as_uchar4(OPEN_NET_OUTPUT(i)), 2 + i, end);
    lPacketInfo->mSize_byte += 8 + 4 * count;
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
