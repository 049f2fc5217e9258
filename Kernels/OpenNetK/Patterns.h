// The ids of the patterns that a packet has matched. Without patterns, there are none.
#ifndef OPEN_NET_K_PATTERNS_H
#define OPEN_NET_K_PATTERNS_H

#include "Kernel.h"

#define OPEN_NET_MATCH_QTY OpenNet_MatchQty(aBufferHeader)
#define OPEN_NET_MATCH(index) OpenNet_Match(aBufferHeader, (index))
#define OPEN_NET_MATCHED(id) OpenNet_Matched(aBufferHeader, (id))

OPEN_NET_INLINE unsigned int OpenNet_MatchQty(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader)
{
    if (OPEN_NET_PACKET_INDEX >= OPEN_NET_PACKET_QTY || !OPEN_NET_HAS_COLUMN(&OPEN_NET_BATCH, MATCH_QTYS))
        return 0;
    return OPEN_NET_COLUMN(unsigned int, aBufferHeader, &OPEN_NET_BATCH, MATCH_QTYS)[OPEN_NET_PACKET_INDEX];
}

OPEN_NET_INLINE OPEN_NET_GLOBAL const unsigned int* OpenNet_MatchIds(
    OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader)
{
    return OPEN_NET_COLUMN(unsigned int, aBufferHeader, &OPEN_NET_BATCH, MATCHES) +
           get_global_id(0) * OPEN_NET_MAX_MATCHES;
}

OPEN_NET_INLINE unsigned int OpenNet_Match(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, unsigned int index)
{
    return index < OPEN_NET_MAX_MATCHES && index < OPEN_NET_MATCH_QTY ? OpenNet_MatchIds(aBufferHeader)[index] : 0;
}

OPEN_NET_INLINE bool OpenNet_Matched(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, unsigned int id)
{
    const unsigned int qty = min(OPEN_NET_MATCH_QTY, (unsigned int)OPEN_NET_MAX_MATCHES);
    for (unsigned int index = 0; index < qty; ++index)
        if (OpenNet_MatchIds(aBufferHeader)[index] == id)
            return true;
    return false;
}

#endif
