// Does what each packet says, in the words after its number.
#include <OpenNetK/Kernel.h>

OPEN_NET_COUNTER(seen)
OPEN_NET_COUNTER(large)
OPEN_NET_COUNTER(told_to_drop)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    const int4 order = as_int4(vload16(0, frame + 46));
    const int size = lPacketInfo->mSize_byte;
    OPEN_NET_COUNT(seen);
    OPEN_NET_COUNT_ADD(large, 1ul << 33);
    OPEN_NET_ASSERT(order.w != 'a');
    OPEN_NET_ASSERT(OPEN_NET_PACKET_INDEX < OPEN_NET_PACKET_QTY && OPEN_NET_CLASS == -1 && OPEN_NET_OUTPUT(0) == 0);

    for (int i = 1; i <= 64; ++i)
    {
        frame[-i] = '<';
        frame[size + i - 1] = '>';
    }
    if (order.w == 'd')
        OPEN_NET_DROP(told_to_drop);
    if (order.w == 'e')
    {
        lEvents |= OPEN_NET_BUFFER_EVENT;
        lPacketInfo->mSendTo = order.x;
        return;
    }
    if (order.w == 'f')
        vstore4(
            as_uchar4(OPEN_NET_THIS_ADAPTER << 24 | OPEN_NET_OTHER_ADAPTERS << 20 | aBufferHeader->mPacketSize_byte), 0,
            frame);
    if (order.w == 't')
        vstore8(as_uchar8(OPEN_NET_TIMESTAMP_ns), 0, frame);
    lPacketInfo->mSendTo = order.x;
    lPacketInfo->mOffset_byte += order.y;
    lPacketInfo->mSize_byte += order.z;

    OPEN_NET_KERNEL_END
}
