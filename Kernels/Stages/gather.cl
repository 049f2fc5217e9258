// Copies the start of each selected packet's payload into a row of `width` bytes, padded with zeros, and notes in
// `sizes` how many bytes it had. `from` is a Model::InputFrom. The host writes over the rows of sequences.
#include "Stage.h"

// Finds the input of the packet at that place in the selection: its offset in the arena, and its size.
OPEN_NET_INLINE uint2 Locate(const Packets* packets, uint place, uint from, uint width)
{
    const uint packet = SelectedPacket(packets, place);
    global const OpenNet_PacketInfo* info = packets->infos + packet;
    // A flow is judged even by a packet that its name or a pattern has dropped. Only then is such a one selected.
    if (info->mSendTo != 0 && info->mReason != OPEN_NET_REASON_NAME && info->mReason != OPEN_NET_REASON_PATTERN)
        return 0;

    uint2 input = (uint2)(0, info->mSize_byte);
    if (from != 2)
    {
        const OpenNet_Layers layers = LayersOf(packets, packet);
        input = from == 0 ? (uint2)(layers.mPayloadOffset_byte, layers.mPayloadSize_byte)
                          : (uint2)(layers.mNetworkOffset_byte, layers.mNetworkSize_byte);
    }
    return (uint2)(info->mOffset_byte + input.x, min(input.y, width));
}

// The first `count` bytes, then zeros.
OPEN_NET_INLINE uchar16 Keep(uchar16 bytes, uint count)
{
    const uchar16 places = (uchar16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return bytes & as_uchar16(places < (uchar16)(min(count, 16u)));
}

#ifndef WIDE

#if defined(__x86_64__) && !defined(OPEN_NET_GPU)
// PoCL's vload16 and vstore16 go byte by byte.
typedef uchar16 __attribute__((aligned(1))) Chunk;
#define LOAD_16(from) (*(global const Chunk*)(from))
#define STORE_16(bytes, to) (*(global Chunk*)(to) = (bytes))
#else
#define LOAD_16(from) vload16(0, from)
#define STORE_16(bytes, to) vstore16(bytes, 0, to)
#endif

// One work-item for each packet. Reading up to 15 bytes past an input stays within the frame's free room.
kernel void Gather(global OpenNet_BufferHeader* header, uint from, uint width, global uchar* rows, ulong offset,
                   ulong stride, global uint* sizes)
{
    const uint packet = get_global_id(0);
    if (packet >= BatchOf(header)->mSelectedQty)
        return;
    const Packets packets = PacketsOf(header);
    const uint2 input = Locate(&packets, packet, from, width);
    global const uchar* source = OPEN_NET_AT(uchar, header, input.x);
    global uchar* row = rows + offset + packet * stride;
    sizes[packet] = input.y;

    uint at = 0;
    for (; at + 16 <= input.y; at += 16)
        STORE_16(LOAD_16(source + at), row + at);
    if (at < input.y && at + 16 <= width)
    {
        STORE_16(Keep(LOAD_16(source + at), input.y - at), row + at);
        at += 16;
    }
    for (; at + 16 <= width; at += 16)
        STORE_16((uchar16)0, row + at);
    for (; at < width; ++at)
        row[at] = at < input.y ? source[at] : 0;
}

#else

// Bytes `shift` to `shift` + 15 of the two chunks.
OPEN_NET_INLINE uint4 Funnel(uint4 low, uint4 high, uint shift)
{
    uint8 words = (uint8)(low, high);
    words = shift & 8 ? words.s23456777 : words;
    words = shift & 4 ? words.s12345677 : words;
    const uint bits = shift % 4 * 8;
    return bits == 0 ? words.s0123 : words.s0123 >> bits | words.s1234 << (32 - bits);
}

OPEN_NET_INLINE uint4 LoadChunk(global OpenNet_BufferHeader* header, uint2 input, uint chunk)
{
    const uint at = (input.x & ~127u) + chunk * 16;
    return input.y != 0 && at + 16 > input.x && at < input.x + input.y ? *OPEN_NET_AT(uint4, header, at) : 0;
}

// For a device that reads the arena over PCIe, where only whole lines read by neighbours are fast. A work-group takes
// PACKETS packets at a time. Each work-item loads an aligned 16-byte chunk, and shifts in what it needs of its
// neighbour's, so that every byte crosses once. Rows are aligned to 16 bytes, and have room for their last chunk.
kernel __attribute__((reqd_work_group_size(WIDE, 1, 1))) void Gather(global OpenNet_BufferHeader* header, uint from,
                                                                     uint width, global uchar* rows, ulong offset,
                                                                     ulong stride, global uint* sizes)
{
    local uint2 inputs[PACKETS];
    local uint4 chunks[WIDE + 1];
    const uint item = get_local_id(0);
    const Packets packets = PacketsOf(header);
    const uint packetQty = BatchOf(header)->mSelectedQty;
    // Whole 128-byte lines, enough for a row at any alignment.
    const uint perPacket = (width + 127 + 127) / 128 * 8;

    for (uint first = get_group_id(0) * PACKETS; first < packetQty; first += get_num_groups(0) * PACKETS)
    {
        const uint count = min(packetQty - first, (uint)PACKETS);

        // Brings each frame's first line into the cache, so that parsing it costs no crossing of its own.
        if (item < count * 8)
        {
            const uint4 info = *(global const uint4*)(packets.infos + SelectedPacket(&packets, first + item / 8));
            chunks[item] = LoadChunk(header, (uint2)(info.y, info.x == 0 ? info.z : 0), item % 8);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < count)
        {
            inputs[item] = Locate(&packets, first + item, from, width);
            sizes[first + item] = inputs[item].y;
        }

        for (uint start = 0; start < count * perPacket; start += WIDE)
        {
            const uint packet = (start + item) / perPacket;
            const uint chunk = (start + item) % perPacket;
            barrier(CLK_LOCAL_MEM_FENCE);
            const uint2 input = packet < count ? inputs[packet] : 0;
            const uint4 own = LoadChunk(header, input, chunk);
            chunks[item] = own;
            if (item == WIDE - 1)
                chunks[WIDE] = LoadChunk(header, input, chunk + 1);
            barrier(CLK_LOCAL_MEM_FENCE);

            const uint at = chunk * 16 - (input.x & 0x70);
            if (packet < count && at < width)
                *(global uint4*)(rows + offset + (first + packet) * stride + at) =
                    as_uint4(Keep(as_uchar16(Funnel(own, chunks[item + 1], input.x & 15)), sub_sat(input.y, at)));
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}

#endif
