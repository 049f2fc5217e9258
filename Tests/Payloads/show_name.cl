// Raises an alert for the name a.org, and drops each packet with another name.
#include <OpenNetK/Flow.h>

OPEN_NET_COUNTER(seen_a)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const bool isA = OPEN_NET_NAME_SIZE_byte == 5 && OPEN_NET_NAME[0] == 'a' && OPEN_NET_NAME[4] == 'g';
    if (isA)
        OPEN_NET_ALERT(seen_a);
    lPacketInfo->mSendTo =
        OPEN_NET_PACKET_PROCESSED | (isA || OPEN_NET_NAME_SIZE_byte == 0 ? OPEN_NET_OTHER_ADAPTERS : 0);

    OPEN_NET_KERNEL_END
}
