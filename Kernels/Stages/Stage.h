// What the kernels of the library's own stages share.
#ifndef OPEN_NET_STAGE_H
#define OPEN_NET_STAGE_H

#include <OpenNetK/Packet.h>

OPEN_NET_INLINE global const OpenNet_Batch* BatchOf(global OpenNet_BufferHeader* header)
{
    return &header->mBatches[get_global_id(1)];
}

OPEN_NET_INLINE global OpenNet_PacketInfo* InfoOf(global OpenNet_BufferHeader* header, uint packet)
{
    return OPEN_NET_AT(OpenNet_PacketInfo, header, BatchOf(header)->mInfos) + packet;
}

// The packet at that place in the selection.
OPEN_NET_INLINE uint SelectedPacket(global OpenNet_BufferHeader* header, uint place)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    return OPEN_NET_HAS_COLUMN(batch, SELECTION) ? OPEN_NET_COLUMN(uint, header, batch, SELECTION)[place] : place;
}

// The column is made only when several stages need it. A stage that is alone in that parses for itself, which spares
// a GPU a launch and a second trip to the headers.
OPEN_NET_INLINE OpenNet_Layers LayersOf(global OpenNet_BufferHeader* header, uint packet)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    if (OPEN_NET_HAS_COLUMN(batch, LAYERS))
        return OPEN_NET_COLUMN(OpenNet_Layers, header, batch, LAYERS)[packet];
    return Packet_Parse((global uchar*)header, InfoOf(header, packet));
}

#endif
