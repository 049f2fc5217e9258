// Lets each source address send at most LIMIT packets in each second of the clock.
//   OpenNet_Tool run -r in.pcap -k rate_limit.cl -D LIMIT=100 --buffer 1=8388608 -w out.pcap
//
// A batch's packets run in any order, and may span many seconds of a capture. So each pair of source and second has a
// count of its own, in a hash table, and the totals do not depend on that order. Where the table is full, an entry
// makes way once it is KEEP_SECONDS old. A packet that finds no entry passes, and counts as `untracked`.
#include <OpenNetK/Kernel.h>
#include <OpenNetK/Packet.h>

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

#ifndef LIMIT
#define LIMIT 1000
#endif
#if LIMIT < 1 || LIMIT > 0xffffff
#error "LIMIT is a number from 1 to 16777215"
#endif
#define KEEP_SECONDS 4
#define PROBES 16

// An entry is one word, so that one atomic changes it whole: 24 bits of the source's hash, the second's low 16 bits and
// a count of 24 bits. It is 0 while free.
#define COUNT_BITS 0xfffffful

OPEN_NET_COUNTER(over_limit)
OPEN_NET_COUNTER(untracked)

ulong Mix(ulong hash, ulong value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15ul;
    return hash ^ hash >> 29;
}

// The entry that has this key, or else a free one, or else an old one; -1 for none.
int Find(OPEN_NET_GLOBAL volatile ulong* table, uint entries, ulong hash, ulong key, ulong* seen)
{
    int found = -1;
    for (uint probe = 0; probe < PROBES && probe < entries; ++probe)
    {
        const int index = (hash + probe) % entries;
        const ulong entry = table[index];
        const bool best = entry == 0 || (entry & ~COUNT_BITS) == key;
        if (best || (found < 0 && abs((short)((key >> 24) - (entry >> 24))) >= KEEP_SECONDS))
        {
            found = index;
            *seen = entry;
        }
        if (best)
            break;
    }
    return found;
}

OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, OPEN_NET_GLOBAL volatile ulong* table)
{
    OPEN_NET_KERNEL_BEGIN

    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;
    const OpenNet_Layers layers = Packet_Parse(lBase, lPacketInfo);
    if (layers.mIpVersion == 0)
        return;

    const bool v4 = layers.mIpVersion == 4;
    OPEN_NET_GLOBAL const uchar* source =
        lBase + lPacketInfo->mOffset_byte + layers.mNetworkOffset_byte + (v4 ? 12 : 8);
    const ulong second = OPEN_NET_TIMESTAMP_ns / 1000000000;
    ulong hash = Mix(layers.mIpVersion, second << 8);
    for (uint i = 0; i < (v4 ? 4 : 16); ++i)
        hash = Mix(hash, source[i]);
    const ulong key = hash >> 40 << 40 | (second & 0xffff) << 24;

    while (true)
    {
        ulong entry = 0;
        const int index = Find(table, OPEN_NET_BUFFER_SIZE_byte(1) / 8, hash, key, &entry);
        if (index < 0)
        {
            OPEN_NET_COUNT(untracked);
            return;
        }
        const ulong count = (entry & ~COUNT_BITS) == key ? entry & COUNT_BITS : 0;
        if (count >= LIMIT)
            OPEN_NET_DROP(over_limit);
        if (atom_cmpxchg(table + index, entry, key | (count + 1)) == entry)
            return;
    }

    OPEN_NET_KERNEL_END
}
