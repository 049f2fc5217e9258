// What the kernels of the library's own stages share.
#ifndef OPEN_NET_STAGE_H
#define OPEN_NET_STAGE_H

#include <OpenNetK/Packet.h>

OPEN_NET_INLINE global const OpenNet_Batch* BatchOf(global OpenNet_BufferHeader* header)
{
    return OPEN_NET_OWN_ROW(header);
}

// A batch's arrays. The table lies in the host's memory, so a kernel that loops looks them up only once.
typedef struct
{
    global uchar* base;
    global OpenNet_PacketInfo* infos;
    // These two are null if the column is not made.
    global const uint* selection;
    global const OpenNet_Layers* layers;
} Packets;

OPEN_NET_INLINE Packets PacketsOf(global OpenNet_BufferHeader* header)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    const Packets packets = {
        (global uchar*)header, OPEN_NET_AT(OpenNet_PacketInfo, header, batch->mInfos),
        OPEN_NET_HAS_COLUMN(batch, SELECTION) ? OPEN_NET_COLUMN(uint, header, batch, SELECTION) : 0,
        OPEN_NET_HAS_COLUMN(batch, LAYERS) ? OPEN_NET_COLUMN(OpenNet_Layers, header, batch, LAYERS) : 0};
    return packets;
}

// The packet at that place in the selection.
OPEN_NET_INLINE uint SelectedPacket(const Packets* packets, uint place)
{
    return packets->selection != 0 ? packets->selection[place] : place;
}

// The column is made only when several stages need it. A stage that is alone in that parses for itself, which spares
// a GPU a launch and a second trip to the headers. Where the column is sure to be made, HAS_LAYERS spares building the
// parser.
OPEN_NET_INLINE OpenNet_Layers LayersOf(const Packets* packets, uint packet)
{
#ifndef HAS_LAYERS
    if (packets->layers == 0)
        return Packet_Parse(packets->base, packets->infos + packet);
#endif
    return packets->layers[packet];
}

#endif
