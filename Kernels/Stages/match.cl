// Settles the packets of one link type that a tcpdump filter does not match.
// The host appends Matches, which it translates from the filter's BPF program into the macros below.
#include <OpenNetK/Types.h>

bool Matches(global const uchar* frame, uint size, uint wireSize);

#define PROGRAM_BEGIN(name)                                                                                            \
    bool name(global const uchar* frame, uint size, uint wireSize)                                                     \
    {                                                                                                                  \
        uint a = 0, x = 0, m[16] = {0};
#define PROGRAM_END }
#define PROGRAM_BY_BYTE_ORDER                                                                                          \
    bool Matches(global const uchar* frame, uint size, uint wireSize)                                                  \
    {                                                                                                                  \
        return frame[0] != 0 ? LittleEndian(frame, size, wireSize) : BigEndian(frame, size, wireSize);                 \
    }

// A load past the captured bytes, or a division by zero, rejects the packet (bpf(4)).
#define LOAD(into, offset, width)                                                                                      \
    if ((offset) + (width) > size)                                                                                     \
        return false;                                                                                                  \
    into = Load(frame + (offset), width)
#define DIVIDE(operator, by)                                                                                           \
    if ((by) == 0)                                                                                                     \
        return false;                                                                                                  \
    a = a operator max((uint)(by), 1u)
#define SHIFT(operator, by) a = (by) < 32 ? a operator(by) : 0

OPEN_NET_INLINE uint Load(global const uchar* bytes, uint width)
{
    uint value = 0;
    for (uint i = 0; i < width; ++i)
        value = value << 8 | bytes[i];
    return value;
}

kernel void Match(global OpenNet_BufferHeader* header, uint linkType, uint pass)
{
    global const OpenNet_Batch* batch = OPEN_NET_OWN_ROW(header);
    const uint packet = get_global_id(0);
    if (packet >= batch->mPacketQty)
        return;
    global OpenNet_PacketInfo* info = OPEN_NET_AT(OpenNet_PacketInfo, header, batch->mInfos) + packet;
    if (info->mSendTo != 0 || info->mLinkType != linkType)
        return;

    const uint missing =
        OPEN_NET_AT(OpenNet_Origin, header, batch->mOrigins)[packet * batch->mOriginStep].mMissing_byte;
    if (!Matches(OPEN_NET_AT(uchar, header, info->mOffset_byte), info->mSize_byte, info->mSize_byte + missing))
    {
        info->mSendTo = OPEN_NET_PACKET_PROCESSED | (pass ? batch->mOtherAdapters : 0);
        info->mReason = OPEN_NET_REASON_UNMATCHED;
    }
}
