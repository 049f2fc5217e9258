// What the host and packet kernels share. This header, Link.h and Packet.h also compile as C++.
#ifndef OPEN_NET_K_TYPES_H
#define OPEN_NET_K_TYPES_H

#ifndef __cplusplus
#define OPEN_NET_GLOBAL __global
#define OPEN_NET_CONSTANT __constant
#define OPEN_NET_SHARED __local
#define OPEN_NET_KERNEL __kernel
#else
#define OPEN_NET_GLOBAL
#endif

// Oclgrind cannot run a call that returns a structure into another such function, unless both are inlined.
#define OPEN_NET_INLINE static inline __attribute__((unused, always_inline))

#define OPEN_NET_PACKET_PROCESSED 0x80000000u
#define OPEN_NET_PACKET_EVENT 0x40000000u
#define OPEN_NET_BUFFER_EVENT 1u

// The free bytes before a frame, and after it.
#define OPEN_NET_PACKET_ROOM_byte 64u

typedef struct __attribute__((aligned(16)))
{
    unsigned int mSendTo;
    unsigned int mOffset_byte;
    unsigned int mSize_byte;
    // A LINKTYPE_ value of the pcap format: 1 is Ethernet.
    unsigned short mLinkType;

    // The rest of this header is the library's own, but for OpenNet_BufferHeader's first field.
    unsigned char mReason;
    unsigned char mEvents;
} OpenNet_PacketInfo;

// Packet_Parse sets this bit of mEvents.
#define OPEN_NET_UNPARSED_MARK 0x80u

// A reason is 0 for none, 1 plus the index of a kernel's counter, or one of these.
// The first nine settle a packet before it reaches the kernel.
#define OPEN_NET_REASON_TOO_LARGE 255
#define OPEN_NET_REASON_UNMATCHED 254
#define OPEN_NET_REASON_UNPARSED 253
#define OPEN_NET_REASON_CLASS 252
#define OPEN_NET_REASON_NAME 251
#define OPEN_NET_REASON_PATTERN 250
// The tracker does not admit it: its flow is a midstream one or, if it has none, the table is full.
#define OPEN_NET_REASON_NOT_ADMITTED 249
#define OPEN_NET_REASON_BYPASSED 248
#define OPEN_NET_REASON_FLOW 247
// The packet's flow was dropped while a kernel already had the packet.
#define OPEN_NET_REASON_FLOW_IN_FLIGHT 246
#define OPEN_NET_REASON_GREW_TOO_LARGE 245
#define OPEN_NET_REASON_INVALID 244
#define OPEN_NET_REASON_UNPROCESSED 243
#define OPEN_NET_REASON_FAILED 242
// This holds OPEN_NET_UNPARSED_MARK while a kernel uses mEvents. The host turns it back into 0.
#define OPEN_NET_REASON_NONE_BUT_UNPARSED 241
#define OPEN_NET_IS_EARLY_REASON(reason) ((reason) >= OPEN_NET_REASON_FLOW)
#define OPEN_NET_IS_FLOW_REASON(reason) ((reason) == OPEN_NET_REASON_FLOW || (reason) == OPEN_NET_REASON_FLOW_IN_FLIGHT)
// A kernel's labels are numbered together with its counters, and must be among the first of them.
#define OPEN_NET_MAX_LABELS 64
#define OPEN_NET_MAX_COUNTERS 240

typedef struct
{
    unsigned long mTimestamp_ns;
    // The length on the wire, less the bytes that were captured.
    unsigned int mMissing_byte;
    // The time's bits above those 64, which only odd captures have; -1 for a packet that has no time.
    int mEra;
} OpenNet_Origin;

typedef struct
{
    int mClass;
    float mScore;
} OpenNet_Result;

// A packet's way through a chain of kernels.
typedef struct
{
    // The frame as it was received.
    unsigned int mOffset_byte;
    unsigned int mSize_byte;
    // The place in the chain of the last kernel that saw it.
    unsigned short mKernel;
    // An earlier kernel has marked it with OPEN_NET_PACKET_EVENT.
    unsigned short mMarked;
} OpenNet_ChainState;

#define OPEN_NET_FLOW_NEW 0
#define OPEN_NET_FLOW_ESTABLISHED 1
#define OPEN_NET_FLOW_CLOSED 2

#define OPEN_NET_VERDICT_DROP 1
#define OPEN_NET_VERDICT_REJECT 2

// A packet's flow, as of that packet. All is 0 if it has none.
typedef struct __attribute__((aligned(16)))
{
    unsigned long mPacketQty;
    unsigned char mToServer;
    unsigned char mState;
    unsigned char mMidstream;
    unsigned char mRelated;
    unsigned char mClientAdapter;

    // The rest is the library's own. A stage sets this to ask for a drop or a reject of the whole flow.
    unsigned char mVerdict;
    // The flow is judged by this packet.
    unsigned char mJudged;
    // The model did not get this packet, so its outputs are stale.
    unsigned char mLacksOutputs;
    // The flow's place in the table, from 1, and how many flows have had that place.
    unsigned int mSlot;
    unsigned int mGeneration;
    // A bit for each kernel: those that had passed the flow before, and those that pass it at this packet.
    unsigned int mPassed;
    unsigned int mPassing;
} OpenNet_Flow;

// The name that a packet completes. A zero byte follows it.
typedef struct
{
    unsigned char mSize_byte;
    unsigned char mText[255];
} OpenNet_Name;

// The ids of a packet's matches that a kernel is given.
#define OPEN_NET_MAX_MATCHES 64

#define OPEN_NET_MAX_ALERTS 7

// The alerts that the kernels have raised on a packet. Each is a kernel's place in the chain times 256, plus the index
// of its counter.
typedef struct
{
    unsigned short mQty;
    unsigned short mAlerts[OPEN_NET_MAX_ALERTS];
} OpenNet_Alerts;

// The columns: arrays that the stages share, with an entry for each packet.
// OpenNet_Result.
#define OPEN_NET_COLUMN_RESULTS 0
// The indexes of the packets that a stage is to work on, in rising order.
#define OPEN_NET_COLUMN_SELECTION 1
// OpenNet_Layers, as received.
#define OPEN_NET_COLUMN_LAYERS 2
// mOutputQty floats.
#define OPEN_NET_COLUMN_OUTPUTS 3
// OpenNet_ChainState.
#define OPEN_NET_COLUMN_CHAIN 4
// OpenNet_Flow.
#define OPEN_NET_COLUMN_FLOWS 5
// Only the host has these two.
#define OPEN_NET_COLUMN_FLOW_NOTES 6
#define OPEN_NET_COLUMN_TUNNELS 7
// OpenNet_Name.
#define OPEN_NET_COLUMN_NAMES 8
// The number of ids that match, and room for OPEN_NET_MAX_MATCHES of them.
#define OPEN_NET_COLUMN_MATCH_QTYS 9
#define OPEN_NET_COLUMN_MATCHES 10
// OpenNet_Alerts.
#define OPEN_NET_COLUMN_ALERTS 11
// The first assertion that has failed on the packet, or 0: its line times 16, plus its kernel's place in the chain.
#define OPEN_NET_COLUMN_ASSERTIONS 12
#define OPEN_NET_COLUMN_QTY 13

// One stage's launch on one batch. Offsets count from the OpenNet_BufferHeader.
typedef struct __attribute__((aligned(64)))
{
    unsigned int mPacketQty;
    // The entries of the selection or, without that column, mPacketQty.
    unsigned int mSelectedQty;
    unsigned int mInfos;
    unsigned int mOrigins;
    // 0 if all packets share the first origin, otherwise 1.
    unsigned int mOriginStep;
    // 0 without a model.
    unsigned int mOutputQty;
    unsigned int mThisAdapter;
    unsigned int mOtherAdapters;
    // These three may lie in other buffers. A column that the device does not have has offset 0.
    long mColumns[OPEN_NET_COLUMN_QTY];
    long mCounters;
    long mFlowStates;
    unsigned int mCounterCells;
    // The kernel's bit in a flow's mPassed.
    unsigned int mPassBit;
    unsigned int mChainPlace;
    // By argument.
    unsigned int mBufferSizes[16];
    // A trial launch writes this: see OPEN_NET_MEASURE_STACK.
    unsigned long mStackSize_byte;
    // By the index of a label that the kernel declares: the model's class, or a value that no packet has.
    int mLabelClasses[OPEN_NET_MAX_LABELS];
} OpenNet_Batch;

#define OPEN_NET_MAX_BATCHES 64

// The start of the arena. A launch's global offset in dimension 1 is its row of this table. That is never 0, since PoCL
// compiles a kernel again for a zero offset.
typedef struct
{
    // The largest packet configured.
    unsigned int mPacketSize_byte;
    __extension__ OpenNet_Batch mBatches[];
} OpenNet_BufferHeader;

// Oclgrind would take an index into mBatches for one past the end of an empty array.
#define OPEN_NET_OWN_ROW(header) ((OPEN_NET_GLOBAL OpenNet_Batch*)((header) + 1) + get_global_id(1))

#define OPEN_NET_HAS_COLUMN(batch, column) ((batch)->mColumns[OPEN_NET_COLUMN_##column] != 0)
#define OPEN_NET_COLUMN(type, header, batch, column)                                                                   \
    OPEN_NET_AT(type, header, (batch)->mColumns[OPEN_NET_COLUMN_##column])

#define OPEN_NET_AT(type, header, offset) ((OPEN_NET_GLOBAL type*)((OPEN_NET_GLOBAL unsigned char*)(header) + (offset)))

#endif
