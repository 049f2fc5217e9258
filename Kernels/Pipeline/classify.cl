// Gives each packet its class and score from a row of `count` outputs of type ELEMENT, keeps the outputs as floats for
// the packet kernel, and applies the class policy.
#include <OpenNetK/Types.h>

kernel void Classify(global OpenNet_BufferHeader* header, global const uint* sizes, global const uchar* rows,
                     ulong offset, ulong stride, float scale, int zeroPoint, global const uchar* dropped,
                     float threshold)
{
    global const OpenNet_Batch* batch = &header->mBatches[get_global_id(1)];
    const size_t packet = get_global_id(0);
    if (packet >= batch->mPacketQty)
        return;

    const uint count = batch->mOutputQty;
    global const ELEMENT* row = (global const ELEMENT*)(rows + offset + packet * stride);
    global float* outputs = OPEN_NET_AT(float, header, batch->mOutputs) + packet * count;
    const bool hadInput = sizes[packet] != 0;

    OpenNet_Result result = {hadInput ? 0 : -1, 0};
    for (uint i = 0; i < count; ++i)
    {
        outputs[i] = hadInput ? (float)(row[i] - zeroPoint) * scale : 0;
        if (hadInput && (i == 0 || row[i] > row[result.mClass]))
        {
            result.mClass = i;
            result.mScore = outputs[i];
        }
    }
    OPEN_NET_AT(OpenNet_Result, header, batch->mResults)[packet] = result;

    if (hadInput && dropped[result.mClass] && result.mScore >= threshold)
    {
        global OpenNet_PacketInfo* info = OPEN_NET_AT(OpenNet_PacketInfo, header, batch->mInfos) + packet;
        info->mSendTo = OPEN_NET_PACKET_PROCESSED;
        info->mReason = OPEN_NET_REASON_CLASS;
    }
}
