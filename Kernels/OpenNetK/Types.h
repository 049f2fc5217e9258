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
// The first four settle a packet before it reaches the kernel.
#define OPEN_NET_REASON_TOO_LARGE 255
#define OPEN_NET_REASON_UNMATCHED 254
#define OPEN_NET_REASON_UNPARSED 253
#define OPEN_NET_REASON_CLASS 252
#define OPEN_NET_REASON_GREW_TOO_LARGE 251
#define OPEN_NET_REASON_INVALID 250
#define OPEN_NET_REASON_UNPROCESSED 249
#define OPEN_NET_REASON_FAILED 248
// This holds OPEN_NET_UNPARSED_MARK while a kernel uses mEvents. The host turns it back into 0.
#define OPEN_NET_REASON_NONE_BUT_UNPARSED 247
#define OPEN_NET_IS_EARLY_REASON(reason) ((reason) >= OPEN_NET_REASON_CLASS)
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

// The columns: arrays that the stages share, with an entry for each packet.
// OpenNet_Layers, as received.
#define OPEN_NET_COLUMN_LAYERS 0
// The indexes of the packets that a stage is to work on, in rising order.
#define OPEN_NET_COLUMN_SELECTION 1
// OpenNet_Result.
#define OPEN_NET_COLUMN_RESULTS 2
// mOutputQty floats.
#define OPEN_NET_COLUMN_OUTPUTS 3
// OpenNet_ChainState.
#define OPEN_NET_COLUMN_CHAIN 4
#define OPEN_NET_COLUMN_QTY 5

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
    // The counters and the columns may lie in other buffers. A column that is not made has offset 0.
    long mCounters;
    long mColumns[OPEN_NET_COLUMN_QTY];
    unsigned int mCounterCells;
    // By argument.
    unsigned int mBufferSizes[16];
    // A trial launch writes this: see OPEN_NET_MEASURE_STACK.
    unsigned long mStackSize_byte;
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

#define OPEN_NET_HAS_COLUMN(batch, column) ((batch)->mColumns[OPEN_NET_COLUMN_##column] != 0)
#define OPEN_NET_COLUMN(type, header, batch, column)                                                                   \
    OPEN_NET_AT(type, header, (batch)->mColumns[OPEN_NET_COLUMN_##column])

#define OPEN_NET_AT(type, header, offset) ((OPEN_NET_GLOBAL type*)((OPEN_NET_GLOBAL unsigned char*)(header) + (offset)))

#endif
