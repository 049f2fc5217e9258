// Drops the packets whose score is outside the range that `passing` has for their class.
#include "Stage.h"

// `checksPayload` is set when the model's input starts ahead of the payload, so that a bare ACK has a class too.
kernel void ApplyClassPolicy(global OpenNet_BufferHeader* header, global const float2* passing, uint checksPayload)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    const uint packet = get_global_id(0);
    if (packet >= batch->mPacketQty)
        return;

    const Packets packets = PacketsOf(header);
    const OpenNet_Result result = OPEN_NET_COLUMN(OpenNet_Result, header, batch, RESULTS)[packet];
    if (result.mClass >= 0 && (result.mScore < passing[result.mClass].x || result.mScore > passing[result.mClass].y) &&
        (!checksPayload || LayersOf(&packets, packet).mPayloadSize_byte != 0))
    {
        packets.infos[packet].mSendTo = OPEN_NET_PACKET_PROCESSED;
        packets.infos[packet].mReason = OPEN_NET_REASON_CLASS;
    }
}
