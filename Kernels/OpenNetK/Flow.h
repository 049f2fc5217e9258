// A packet's flow, state for each flow, and verdicts on a whole flow. A kernel that includes this needs flow tracking.
#ifndef OPEN_NET_K_FLOW_H
#define OPEN_NET_K_FLOW_H

#include "Kernel.h"
#include "Packet.h"

#define OPEN_NET_FLOW_ENTRY (OPEN_NET_COLUMN(OpenNet_Flow, aBufferHeader, &OPEN_NET_BATCH, FLOWS) + get_global_id(0))
#define OPEN_NET_FLOW (*(OPEN_NET_GLOBAL const OpenNet_Flow*)OPEN_NET_FLOW_ENTRY)
#define OPEN_NET_HAS_FLOW (OPEN_NET_FLOW.mSlot != 0)

#define OPEN_NET_NAME_ENTRY                                                                                            \
    (OPEN_NET_COLUMN(const OpenNet_Name, aBufferHeader, &OPEN_NET_BATCH, NAMES) + get_global_id(0))
#define OPEN_NET_NAME (&OPEN_NET_NAME_ENTRY->mText[0])
#define OPEN_NET_NAME_SIZE_byte ((unsigned int)OPEN_NET_NAME_ENTRY->mSize_byte)

// The host learns the state's size by launching this kernel.
#define OPEN_NET_FLOW_STATE(type)                                                                                      \
    typedef type OpenNet_FlowState;                                                                                    \
    OPEN_NET_KERNEL void OpenNet_MeasureFlowState(OPEN_NET_GLOBAL unsigned long* size)                                 \
    {                                                                                                                  \
        *size = sizeof(OpenNet_FlowState);                                                                             \
    }

// The packets that have no flow share the state at slot 0.
#define OPEN_NET_FLOW_DATA                                                                                             \
    (OPEN_NET_AT(OpenNet_FlowState, aBufferHeader, OPEN_NET_BATCH.mFlowStates) + OPEN_NET_FLOW.mSlot)

#define OPEN_NET_FLOW_DROP(name) OPEN_NET_FLOW_VERDICT(OpenNet_Counter_##name, OPEN_NET_VERDICT_DROP)
#define OPEN_NET_FLOW_REJECT(name) OPEN_NET_FLOW_VERDICT(OpenNet_Counter_##name, OPEN_NET_VERDICT_REJECT)
#define OPEN_NET_FLOW_VERDICT(counter, verdict)                                                                        \
    do                                                                                                                 \
    {                                                                                                                  \
        OPEN_NET_FLOW_ENTRY->mVerdict = verdict;                                                                       \
        OPEN_NET_DROP_AS(counter);                                                                                     \
    } while (0)

#define OPEN_NET_FLOW_PASS(name)                                                                                       \
    do                                                                                                                 \
    {                                                                                                                  \
        OpenNet_Count(aBufferHeader, OpenNet_Counter_##name, 1);                                                       \
        OPEN_NET_FLOW_ENTRY->mPassing |= OPEN_NET_BATCH.mPassBit;                                                      \
        lPacketInfo->mSendTo =                                                                                         \
            OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS | (lPacketInfo->mSendTo & OPEN_NET_PACKET_EVENT);      \
        return;                                                                                                        \
    } while (0)

#endif
