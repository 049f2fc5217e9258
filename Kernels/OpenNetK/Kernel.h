// The frame of a packet kernel: one work-item for each packet.
// Here and in the other headers, a name that Docs/Kernels.md does not list is the library's own, and may change.
#ifndef OPEN_NET_K_KERNEL_H
#define OPEN_NET_K_KERNEL_H

#include "Types.h"

#define OPEN_NET_BATCH (*OPEN_NET_OWN_ROW(aBufferHeader))

#define OPEN_NET_PACKET_INDEX ((unsigned int)get_global_id(0))
#define OPEN_NET_PACKET_QTY (+OPEN_NET_BATCH.mPacketQty)
#define OPEN_NET_THIS_ADAPTER (+OPEN_NET_BATCH.mThisAdapter)
#define OPEN_NET_OTHER_ADAPTERS (+OPEN_NET_BATCH.mOtherAdapters)
#define OPEN_NET_BUFFER_SIZE_byte(argument) ((argument) < 16u ? OPEN_NET_BATCH.mBufferSizes[(argument) % 16u] : 0)

#define OPEN_NET_KERNEL_DECLARE OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader)
#define OPEN_NET_FUNCTION_DECLARE(name) void name(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader)

// PoCL keeps the private memory of a whole work-group in one stack frame, and does not report its size. So the trial
// launch, which alone has no packets, measures that frame: an array whose size is known only at run time lies just
// below it. Reading the stack pointer in assembly would crash the compiler of PoCL 5.
#if defined(__x86_64__) || defined(__aarch64__)
#define OPEN_NET_MEASURE_STACK()                                                                                       \
    if (OPEN_NET_PACKET_QTY == 0)                                                                                      \
        OPEN_NET_BATCH.mStackSize_byte =                                                                               \
            (unsigned long)__builtin_frame_address(0) - (unsigned long)__builtin_alloca(OPEN_NET_BATCH.mSelectedQty);
#else
#define OPEN_NET_MEASURE_STACK()
#endif

// A packet that already has a verdict was settled by an earlier stage.
#define OPEN_NET_KERNEL_BEGIN                                                                                          \
    if (OPEN_NET_PACKET_INDEX >= OPEN_NET_PACKET_QTY)                                                                  \
    {                                                                                                                  \
        OPEN_NET_MEASURE_STACK();                                                                                      \
        return;                                                                                                        \
    }                                                                                                                  \
    OPEN_NET_GLOBAL unsigned char* lBase __attribute__((unused)) = (OPEN_NET_GLOBAL unsigned char*)aBufferHeader;      \
    OPEN_NET_GLOBAL OpenNet_PacketInfo* lPacketInfo =                                                                  \
        OPEN_NET_AT(OpenNet_PacketInfo, aBufferHeader, OPEN_NET_BATCH.mInfos) + OPEN_NET_PACKET_INDEX;                 \
    if (lPacketInfo->mSendTo != 0)                                                                                     \
        return;

#define OPEN_NET_KERNEL_END

// Not a variable that END would store, so that an early return keeps it.
#define lEvents (*OpenNet_Events(lPacketInfo))

// A kernel may assign to the whole byte, so the parser's mark first moves from there to the reason.
OPEN_NET_INLINE OPEN_NET_GLOBAL unsigned char* OpenNet_Events(OPEN_NET_GLOBAL OpenNet_PacketInfo* info)
{
    if ((info->mEvents & OPEN_NET_UNPARSED_MARK) != 0 && info->mReason == 0)
        info->mReason = OPEN_NET_REASON_NONE_BUT_UNPARSED;
    info->mEvents &= ~OPEN_NET_UNPARSED_MARK;
    return &info->mEvents;
}

#define OPEN_NET_FUNCTION_BEGIN OPEN_NET_KERNEL_BEGIN
#define OPEN_NET_FUNCTION_END OPEN_NET_KERNEL_END

#define OPEN_NET_TIMESTAMP_ns                                                                                          \
    (+OPEN_NET_AT(OpenNet_Origin, aBufferHeader,                                                                       \
                  OPEN_NET_BATCH.mOrigins)[OPEN_NET_PACKET_INDEX * OPEN_NET_BATCH.mOriginStep]                         \
          .mTimestamp_ns)

#define OPEN_NET_RESULT                                                                                                \
    (OPEN_NET_COLUMN(OpenNet_Result, aBufferHeader, &OPEN_NET_BATCH, RESULTS)[OPEN_NET_PACKET_INDEX])
#define OPEN_NET_OUTPUT_QTY (+OPEN_NET_BATCH.mOutputQty)
#define OPEN_NET_CLASS (OPEN_NET_OUTPUT_QTY != 0 ? OPEN_NET_RESULT.mClass : -1)
#define OPEN_NET_SCORE (OPEN_NET_OUTPUT_QTY != 0 ? OPEN_NET_RESULT.mScore : 0.0f)
#define OPEN_NET_OUTPUT(index) OpenNet_Output(aBufferHeader, (index))

OPEN_NET_INLINE float OpenNet_Output(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, unsigned int index)
{
    OPEN_NET_GLOBAL const OpenNet_Batch* batch = &OPEN_NET_BATCH;
    const size_t packet = get_global_id(0);
    if (index >= batch->mOutputQty || packet >= batch->mPacketQty || !OPEN_NET_HAS_COLUMN(batch, OUTPUTS) ||
        (OPEN_NET_HAS_COLUMN(batch, FLOWS) &&
         OPEN_NET_COLUMN(OpenNet_Flow, aBufferHeader, batch, FLOWS)[packet].mLacksOutputs))
        return 0.0f;
    return OPEN_NET_COLUMN(float, aBufferHeader, batch, OUTPUTS)[packet * batch->mOutputQty + index];
}

// The host reads a label's index and name as it does a counter's, and looks its class up in each model.
#define OPEN_NET_LABEL(name) OPEN_NET_LABEL_EXPAND(__COUNTER__, name)
#define OPEN_NET_LABEL_EXPAND(index, name) OPEN_NET_LABEL_DECLARE(index, name)
#define OPEN_NET_LABEL_DECLARE(index, name)                                                                            \
    enum                                                                                                               \
    {                                                                                                                  \
        OpenNet_Label_##name = index                                                                                   \
    };                                                                                                                 \
    OPEN_NET_KERNEL void OpenNet_Label_##index##_##name(void) {}

#define OPEN_NET_CLASS_IS(name) OPEN_NET_CLASS_IS_EXPANDED(name)
#define OPEN_NET_CLASS_IS_EXPANDED(name) (OPEN_NET_CLASS == OPEN_NET_BATCH.mLabelClasses[OpenNet_Label_##name])

// The host reads a counter's index and name from the name of an empty kernel.
#define OPEN_NET_COUNTER(name) OPEN_NET_COUNTER_EXPAND(__COUNTER__, _##name)
#define OPEN_NET_COUNTER_EXPAND(index, name) OPEN_NET_COUNTER_DECLARE(index, name)
#define OPEN_NET_COUNTER_DECLARE(index, name)                                                                          \
    enum                                                                                                               \
    {                                                                                                                  \
        OpenNet_Counter##name = index                                                                                  \
    };                                                                                                                 \
    OPEN_NET_KERNEL void OpenNet_Counter_##index##name(void) {}

#define OPEN_NET_COUNT(name) OpenNet_Count(aBufferHeader, OpenNet_Counter_##name, 1)
#define OPEN_NET_COUNT_ADD(name, amount) OpenNet_Count(aBufferHeader, OpenNet_Counter_##name, (amount))

#define OPEN_NET_DROP(name) OPEN_NET_DROP_AS(OpenNet_Counter_##name)
#define OPEN_NET_DROP_AS(counter)                                                                                      \
    do                                                                                                                 \
    {                                                                                                                  \
        OpenNet_Count(aBufferHeader, counter, 1);                                                                      \
        if (lPacketInfo->mReason == OPEN_NET_REASON_NONE_BUT_UNPARSED)                                                 \
            lPacketInfo->mEvents |= OPEN_NET_UNPARSED_MARK;                                                            \
        lPacketInfo->mReason = 1 + counter;                                                                            \
        lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | (lPacketInfo->mSendTo & OPEN_NET_PACKET_EVENT);             \
        return;                                                                                                        \
    } while (0)

#define OPEN_NET_ASSERT(condition) ((condition) ? (void)0 : OpenNet_FailAssertion(aBufferHeader, __LINE__))

#ifdef OPEN_NET_SHARED_CELLS
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif

// A counter is the sum of its cells. Each place in a batch owns one, or, where batches are large, warps share a few.
OPEN_NET_INLINE void OpenNet_Count(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, unsigned int counter,
                                   unsigned long amount)
{
    // Code ahead of OPEN_NET_KERNEL_BEGIN also runs for work-items that have no packet.
    if (OPEN_NET_PACKET_INDEX >= OPEN_NET_PACKET_QTY)
        return;
    OPEN_NET_GLOBAL unsigned long* cells = OPEN_NET_AT(unsigned long, aBufferHeader, OPEN_NET_BATCH.mCounters);
#ifdef OPEN_NET_SHARED_CELLS
    atom_add(cells + counter * OPEN_NET_SHARED_CELLS + get_group_id(0) % OPEN_NET_SHARED_CELLS, amount);
#else
    cells[counter * OPEN_NET_BATCH.mCounterCells + get_global_id(0)] += amount;
#endif
}

#define OPEN_NET_ALERT(name) OpenNet_Alert(aBufferHeader, OpenNet_Counter_##name)

OPEN_NET_INLINE void OpenNet_Alert(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, unsigned int counter)
{
    OpenNet_Count(aBufferHeader, counter, 1);
    if (OPEN_NET_PACKET_INDEX >= OPEN_NET_PACKET_QTY || !OPEN_NET_HAS_COLUMN(&OPEN_NET_BATCH, ALERTS))
        return;
    OPEN_NET_GLOBAL OpenNet_Alerts* alerts =
        OPEN_NET_COLUMN(OpenNet_Alerts, aBufferHeader, &OPEN_NET_BATCH, ALERTS) + OPEN_NET_PACKET_INDEX;
    const unsigned short qty = alerts->mQty;
    if (qty < OPEN_NET_MAX_ALERTS)
        alerts->mAlerts[qty] = OPEN_NET_BATCH.mChainPlace << 8 | counter;
    alerts->mQty = add_sat(qty, (unsigned short)1);
}

OPEN_NET_COUNTER(assert_failures)

OPEN_NET_INLINE void OpenNet_FailAssertion(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, unsigned int line)
{
    OPEN_NET_COUNT(assert_failures);
    if (OPEN_NET_PACKET_INDEX >= OPEN_NET_PACKET_QTY || !OPEN_NET_HAS_COLUMN(&OPEN_NET_BATCH, ASSERTIONS))
        return;
    OPEN_NET_GLOBAL unsigned int* failed =
        OPEN_NET_COLUMN(unsigned int, aBufferHeader, &OPEN_NET_BATCH, ASSERTIONS) + OPEN_NET_PACKET_INDEX;
    if (*failed == 0)
        *failed = line * 16 + OPEN_NET_BATCH.mChainPlace;
}

// Work-items past a batch's end leave early, so these would wait for ever or give wrong results.
#undef barrier
#undef work_group_barrier
#undef wait_group_events
#define barrier(flags) a_packet_kernel_may_not_call_barrier
#define work_group_barrier(flags) a_packet_kernel_may_not_call_barrier
#define wait_group_events(count, events) a_packet_kernel_may_not_call_wait_group_events

#endif
