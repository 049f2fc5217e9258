// Kernel number PLACE of a chain. It appends its digit to the frame, and then follows its order in the frame.
#include <OpenNetK/Kernel.h>

#if PLACE == 1
OPEN_NET_COUNTER(second_says)
#endif
OPEN_NET_COUNTER(others_say)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    OPEN_NET_ASSERT(PLACE == 0 || frame[lPacketInfo->mSize_byte - 1] == '0' + PLACE - 1);
    frame[lPacketInfo->mSize_byte++] = '0' + PLACE;

    const uchar order = frame[20 + PLACE];
#if PLACE == 1
    if (order == 'd')
        OPEN_NET_DROP(second_says);
#endif
    if (order == 'd')
        OPEN_NET_DROP(others_say);
    if (order == 'u')
        return;
    if (order == 'w')
        lPacketInfo->mOffset_byte += 1u << 30;
    // Only the last kernel's destinations count.
    const uint destinations = order == 'n' ? 0 : PLACE == 2 ? OPEN_NET_OTHER_ADAPTERS : OPEN_NET_THIS_ADAPTER;
    lPacketInfo->mSendTo |= OPEN_NET_PACKET_PROCESSED | destinations | (order == 'm' ? OPEN_NET_PACKET_EVENT : 0);

    OPEN_NET_KERNEL_END
}
