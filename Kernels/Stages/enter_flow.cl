// Runs ahead of a user's kernel that passes flows or keeps state for them.
#include "Stage.h"

// OpenCL 1.2's fence need only order the stores for one work-group, and on NVIDIA it does no more.
#ifdef __NV_CL_C_VERSION
#define OPEN_NET_DEVICE_FENCE() asm volatile("membar.gl;" ::: "memory")
#else
#define OPEN_NET_DEVICE_FENCE() mem_fence(CLK_GLOBAL_MEM_FENCE)
#endif

// A slot's tag is twice the generation of the flow whose state it holds, and is odd while a work-item clears that.
// Launches that run side by side may meet a new flow at once, so all but one of them wait here. Returns false if the
// slot has gone to a later flow while this packet was in flight.
OPEN_NET_INLINE bool ClaimState(volatile global uint* tag, volatile global uchar* state, uint size, uint generation)
{
    const uint wanted = generation * 2;
    uint seen = *tag;
    while (seen != wanted && seen - wanted - 2 > 2048)
    {
        if (seen % 2 == 0 && atomic_cmpxchg(tag, seen, wanted + 1) == seen)
        {
            for (uint at = 0; at < size; ++at)
                state[at] = 0;
            OPEN_NET_DEVICE_FENCE();
            atomic_xchg(tag, wanted);
        }
        seen = *tag;
    }
    return seen == wanted;
}

// `size` is that of one flow's state, or 0 if the kernel keeps none.
kernel void EnterFlow(global OpenNet_BufferHeader* header, global uint* tags, global uchar* states, uint size)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    const uint packet = get_global_id(0);
    if (packet >= batch->mPacketQty)
        return;
    global OpenNet_PacketInfo* info = PacketsOf(header).infos + packet;
    global OpenNet_Flow* entry = OPEN_NET_COLUMN(OpenNet_Flow, header, batch, FLOWS) + packet;
    const uint slot = entry->mSlot;
    if ((entry->mPassed & batch->mPassBit) != 0)
    {
        if (info->mSendTo == 0)
            info->mSendTo = OPEN_NET_PACKET_PROCESSED | batch->mOtherAdapters;
    }
    else if (size != 0 &&
             !ClaimState(tags + slot, states + (size_t)slot * size, size, slot != 0 ? entry->mGeneration : 1))
        entry->mSlot = 0;
}
