// Fills the column of layers, if there is one, and with `drop` drops the packets that are unparsed.
#include "Stage.h"

kernel void Parse(global OpenNet_BufferHeader* header, uint drop)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    const uint packet = get_global_id(0);
    global OpenNet_PacketInfo* info = PacketsOf(header).infos + packet;
    if (packet >= batch->mPacketQty || info->mSendTo != 0)
        return;

    const OpenNet_Layers layers = Packet_Parse((global uchar*)header, info);
    if (OPEN_NET_HAS_COLUMN(batch, LAYERS))
        OPEN_NET_COLUMN(OpenNet_Layers, header, batch, LAYERS)[packet] = layers;
    if (drop && layers.mUnparsed)
    {
        info->mSendTo = OPEN_NET_PACKET_PROCESSED;
        info->mReason = OPEN_NET_REASON_UNPARSED;
    }
}
