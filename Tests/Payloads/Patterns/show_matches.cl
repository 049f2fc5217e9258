// Counts the packets whose matches are as the counters' names say.
#include <OpenNetK/Patterns.h>

OPEN_NET_COUNTER(none)
OPEN_NET_COUNTER(only_7_and_9)
OPEN_NET_COUNTER(lowest_64_of_70)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    if (OPEN_NET_MATCH_QTY == 0 && !OPEN_NET_MATCHED(0))
        OPEN_NET_COUNT(none);
    if (OPEN_NET_MATCH_QTY == 2 && OPEN_NET_MATCH(0) == 7 && OPEN_NET_MATCH(1) == 9 && !OPEN_NET_MATCHED(8))
        OPEN_NET_COUNT(only_7_and_9);
    if (OPEN_NET_MATCH_QTY == 70 && OPEN_NET_MATCH(63) == 63 && OPEN_NET_MATCHED(63) && !OPEN_NET_MATCHED(64))
        OPEN_NET_COUNT(lowest_64_of_70);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED;

    OPEN_NET_KERNEL_END
}
