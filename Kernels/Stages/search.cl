// Searches the payloads in place for many strings at once.
//
// Each string is filed under a key: four of its bytes, or all of a shorter one. Every position of a payload is tested
// against a Bloom filter of the keys, which stays in local memory. Only a position that passes looks in the hash table,
// and compares whole strings.
//
// A work-group takes SEARCH_PACKETS packets at a time, and loads their payloads tile by tile, 16 bytes for each
// work-item. Neighbours thus read whole lines, and each byte crosses PCIe once.
#include "Stage.h"
#include "search.h"

typedef struct
{
    global const uint* buckets;
    uint bucketBits;
    global const SearchEntry* entries;
    global const uchar* texts;
} Table;

// One packet's payload, as a work-item sees it in one tile. Offsets count from the arena's start.
typedef struct
{
    global const uchar* arena;
    uint begin;
    uint end;
    local const uchar* tile;
    // What turns an offset of this payload into an index of the tile.
    uint tileShift;
    local uint* qty;
    local uint* results;
} Payload;

OPEN_NET_INLINE uint4 LoadChunk(global const uchar* arena, uint2 payload, uint offset)
{
    return offset + 16 > payload.x && offset < payload.x + payload.y ? *(global const uint4*)(arena + offset) : 0;
}

// The few strings that reach out of the tile are read from the arena.
OPEN_NET_INLINE bool IsAt(const Payload* payload, uint start, const SearchEntry* entry, global const uchar* texts)
{
    if (start - payload->begin > payload->end - payload->begin || entry->size > payload->end - start)
        return false;
    for (uint i = 0; i < entry->size; ++i)
    {
        const uint index = start + i + payload->tileShift;
        const uchar byte = index < SEARCH_GROUP * 16 ? payload->tile[index] : payload->arena[start + i];
        if ((entry->isCaseless ? SearchLower(byte) : byte) != texts[entry->text + i])
            return false;
    }
    return true;
}

// A place among the results holds one plus a result, or 0 while it is free. They fill from the front.
OPEN_NET_INLINE void NoteResult(const Payload* payload, uint result)
{
    for (uint place = 0; place < OPEN_NET_MAX_MATCHES && result != SEARCH_ASK_HOST; ++place)
    {
        const uint before = atomic_cmpxchg(payload->results + place, 0, result + 1);
        if (before == 0)
            atomic_inc(payload->qty);
        if (before == 0 || before == result + 1)
            return;
    }
    atomic_or(payload->qty, SEARCH_ASK_HOST);
}

OPEN_NET_INLINE void LookUp(const Table* table, const Payload* payload, uint key, uint position)
{
    const uint bucket = SearchBucket(key, table->bucketBits);
    const uint end = table->buckets[bucket + 1];
    for (uint index = table->buckets[bucket]; index < end && *payload->qty < SEARCH_ASK_HOST; ++index)
    {
        const SearchEntry entry = table->entries[index];
        if (entry.key == key && IsAt(payload, position - entry.keyOffset, &entry, table->texts))
            NoteResult(payload, entry.result);
    }
}

// Returns a bit for each of a word's four positions whose key of that size may be in the table.
OPEN_NET_INLINE uint TestWord(local const uint* filter, uint word, uint next, uint keySize)
{
    uint passed = 0;
#pragma unroll
    for (uint i = 0; i < 4; ++i)
    {
        const uint key = SearchKey((uint)(upsample(next, word) >> 8 * i), keySize);
        passed |= (uint)((~filter[SearchFilterWord(key)] & SearchFilterBits(key)) == 0) << i;
    }
    return passed;
}

// Searches the 16 positions from `offset` on, which are in the tile together with the word that follows them.
OPEN_NET_INLINE void SearchChunk(const Table* table, const Payload* payload, local const uint* filter, uint keySizes,
                                 uint offset)
{
    local const uint* words = (local const uint*)(payload->tile + (offset + payload->tileShift));
    const uint4 own = *(local const uint4*)words;
    const uint next = words[4];
    const uint inside = (0xffffu << sub_sat(payload->begin, offset)) & (0xffffu >> sub_sat(offset + 16, payload->end));
    for (uint keySize = 1; keySize <= SEARCH_KEY_SIZE; ++keySize)
    {
        if ((keySizes >> keySize & 1) == 0)
            continue;
        uint passed = TestWord(filter, own.x, own.y, keySize) | TestWord(filter, own.y, own.z, keySize) << 4 |
                      TestWord(filter, own.z, own.w, keySize) << 8 | TestWord(filter, own.w, next, keySize) << 12;
        for (passed &= inside; passed != 0;)
        {
            const uint at = 31 - clz(passed);
            passed ^= 1u << at;
            const uint word = (uint)(upsample(words[at / 4 + 1], words[at / 4]) >> at % 4 * 8);
            LookUp(table, payload, SearchKey(word, keySize), offset + at);
        }
    }
}

// Returns the payload's offset and size, or zeros if the packet has none or has its verdict. PoCL 3.1's compiler
// crashes if the parser's loops stand in a function that has barriers.
__attribute__((noinline)) uint2 LocatePayload(const Packets* packets, uint packet)
{
    global const OpenNet_PacketInfo* info = packets->infos + packet;
    if (info->mSendTo != 0)
        return 0;
    const OpenNet_Layers layers = LayersOf(packets, packet);
    return layers.mPayloadSize_byte != 0
               ? (uint2)(info->mOffset_byte + layers.mPayloadOffset_byte, layers.mPayloadSize_byte)
               : (uint2)0;
}

kernel __attribute__((reqd_work_group_size(SEARCH_GROUP, 1, 1))) void SearchStrings(
    global OpenNet_BufferHeader* header, global const uint4* wholeFilter, uint keySizes, global const uint* buckets,
    uint bucketBits, global const SearchEntry* entries, global const uchar* texts)
{
    local uint4 filter[SEARCH_FILTER_WORDS / 4];
    local uint4 tile[SEARCH_GROUP + 1];
    local uint4 results[SEARCH_PACKETS * OPEN_NET_MAX_MATCHES / 4];
    local uint qtys[SEARCH_PACKETS];
    local uint2 payloads[SEARCH_PACKETS];
    // The 128-byte lines of the payloads stand one after another. This has each one's first chunk, and then their sum.
    local uint firstChunks[SEARCH_PACKETS + 1];
    const uint item = get_local_id(0);
    const Packets packets = PacketsOf(header);
    const Table table = {buckets, bucketBits, entries, texts};
    const uint packetQty = BatchOf(header)->mPacketQty;
    global uint* qtyColumn = OPEN_NET_COLUMN(uint, header, BatchOf(header), MATCH_QTYS);
    global uint4* resultColumn = OPEN_NET_COLUMN(uint4, header, BatchOf(header), MATCHES);
    for (uint i = item; i < SEARCH_FILTER_WORDS / 4; i += SEARCH_GROUP)
        filter[i] = wholeFilter[i];

    for (uint first = get_group_id(0) * SEARCH_PACKETS; first < packetQty; first += get_num_groups(0) * SEARCH_PACKETS)
    {
        const uint count = min(packetQty - first, (uint)SEARCH_PACKETS);
        // Brings each frame's first line into the cache, so that parsing it costs no crossing of its own.
        if (item < count * 8 && packets.layers == 0)
        {
            const uint4 info = *(global const uint4*)(packets.infos + first + item / 8);
            tile[item] =
                LoadChunk(packets.base, (uint2)(info.y, info.x == 0 ? info.z : 0), (info.y & ~127u) + item % 8 * 16);
        }
        for (uint i = item; i < SEARCH_PACKETS * OPEN_NET_MAX_MATCHES / 4; i += SEARCH_GROUP)
            results[i] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < SEARCH_PACKETS)
        {
            payloads[item] = item < count ? LocatePayload(&packets, first + item) : (uint2)0;
            qtys[item] = 0;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item <= SEARCH_PACKETS)
        {
            uint sum = 0;
            for (uint i = 0; i < item; ++i)
                sum += (payloads[i].x % 128 + payloads[i].y + 127) / 128 * 8;
            firstChunks[item] = sum;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        const uint chunkQty = firstChunks[SEARCH_PACKETS];
        for (uint start = 0; start < chunkQty; start += SEARCH_GROUP)
        {
            uint packet = 0;
#pragma unroll
            for (uint step = SEARCH_PACKETS / 2; step != 0; step /= 2)
                packet += firstChunks[packet + step] <= start + item ? step : 0;
            const uint2 place = payloads[packet];
            const uint offset = (place.x & ~127u) + (start + item - firstChunks[packet]) * 16;
            tile[item] = LoadChunk(packets.base, place, offset);
            if (item == SEARCH_GROUP - 1)
                tile[SEARCH_GROUP] = LoadChunk(packets.base, place, offset + 16);
            barrier(CLK_LOCAL_MEM_FENCE);

            const Payload payload = {packets.base,
                                     place.x,
                                     place.x + place.y,
                                     (local const uchar*)tile,
                                     item * 16 - offset,
                                     qtys + packet,
                                     (local uint*)results + packet * OPEN_NET_MAX_MATCHES};
            if (offset + 16 > payload.begin && offset < payload.end)
                SearchChunk(&table, &payload, (local const uint*)filter, keySizes, offset);
            barrier(CLK_LOCAL_MEM_FENCE);
        }

        if (item < count)
            qtyColumn[first + item] = qtys[item];
        for (uint i = item; i < count * OPEN_NET_MAX_MATCHES / 4; i += SEARCH_GROUP)
        {
            const uint qty = qtys[i * 4 / OPEN_NET_MAX_MATCHES];
            if (qty < SEARCH_ASK_HOST && i * 4 % OPEN_NET_MAX_MATCHES < qty)
                resultColumn[first * OPEN_NET_MAX_MATCHES / 4 + i] = results[i] - 1;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
