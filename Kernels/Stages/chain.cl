// Runs ahead of each kernel of a chain, and hands it the packets that the kernel before did not drop.
#include "Stage.h"

// `destinations` are the adapters to which the kernel before may send.
kernel void HandOver(global OpenNet_BufferHeader* header, uint place, uint destinations)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    const uint packet = get_global_id(0);
    if (packet >= batch->mPacketQty)
        return;
    global OpenNet_PacketInfo* info = PacketsOf(header).infos + packet;
    global OpenNet_ChainState* state = OPEN_NET_COLUMN(OpenNet_ChainState, header, batch, CHAIN) + packet;
    if (place == 0)
    {
        const OpenNet_ChainState received = {info->mOffset_byte, info->mSize_byte, 0, 0};
        *state = received;
        return;
    }
    if (state->mKernel != place - 1 || OPEN_NET_IS_EARLY_REASON(info->mReason))
        return;

    // These are the host's checks, made early so that no kernel gets a frame that lies outside its room.
    const uint sendTo = info->mSendTo;
    const long start = (long)info->mOffset_byte - state->mOffset_byte;
    const bool inRoom = start >= -(long)OPEN_NET_PACKET_ROOM_byte &&
                        start + info->mSize_byte <= (long)state->mSize_byte + OPEN_NET_PACKET_ROOM_byte &&
                        (info->mSize_byte != 0 || state->mSize_byte == 0);
    if ((sendTo & OPEN_NET_PACKET_PROCESSED) == 0)
        // Any value but 0 keeps the later kernels away, and the host counts it as unprocessed.
        info->mSendTo = sendTo | 1;
    else if (inRoom && (sendTo & destinations) != 0)
    {
        state->mKernel = place;
        state->mMarked |= (sendTo & OPEN_NET_PACKET_EVENT) != 0;
        info->mSendTo = 0;
    }
}
