#pragma once

#include <OpenNet/Buffer.h>
#include <OpenNet/EthernetAddress.h>
#include <OpenNet/Model.h>
#include <OpenNet/StatisticsProvider.h>

namespace OpenNet
{

class KernelGroup;
class NameList;
class Observer;
class PatternSet;
class Processor;
class Revision;
class SourceCode;

/// A source or a destination of packets: a capture, a replay, a Linux interface, a DPDK port or the host's own memory.
/// With a filter it receives; without one it only sends.
///
/// The System owns it. Any thread may call it; calls that change the same System take turns.
///
/// Callbacks run on packet threads, and hold the packets up until they return. What they are shown is valid until then.
/// The caller keeps each `context` alive until its callback has been removed.
class OPEN_NET_PUBLIC Adapter : public StatisticsProvider
{
public:
    /// The most queues in each direction.
    static constexpr unsigned int MAX_QUEUES = 32;

    /// The most filters in a chain.
    static constexpr unsigned int MAX_FILTERS = 16;

    /// What happens to a packet that may carry TCP or UDP which the parser did not reach.
    enum UnparsedPolicy : unsigned int
    {
        /// It passes, and counts as `rx_unparsed` only if a model or a kernel parses it.
        UNPARSED_DEFAULT,
        /// Every packet is parsed. An unparsed one counts, and passes.
        UNPARSED_PASS,
        /// The same, but it is dropped ahead of every other stage.
        UNPARSED_DROP,
    };

    enum NamePolicy : unsigned int
    {
        /// What has a listed name is dropped.
        NAME_POLICY_DROP,
        /// What has another name is dropped, and so are TLS, QUIC and HTTP whose name is absent or unreadable.
        NAME_POLICY_KEEP,
    };

    enum PatternPolicy : unsigned int
    {
        /// Matches are only counted, logged and shown to the kernels.
        PATTERN_POLICY_PASS,
        /// A packet that matches is dropped and, after System::TrackFlows, its flow too.
        PATTERN_POLICY_DROP,
    };

    enum ClassPolicy : unsigned int
    {
        /// The classes that are named are dropped.
        CLASS_POLICY_DROP,
        /// All the others are.
        CLASS_POLICY_KEEP,
    };

    /// What follows once the device has failed on a batch, which is dropped.
    enum OnFailure : unsigned int
    {
        /// The run ends.
        ON_FAILURE_STOP,
        /// Later packets are dropped, until a stage is replaced.
        ON_FAILURE_DROP,
        /// Later packets go unfiltered to every other adapter that can send, until a stage is replaced.
        ON_FAILURE_PASS,
    };

    /// A 0 leaves the choice to the library, which goes by the processor.
    struct Config
    {
        /// Batches in flight on each queue, at most 64.
        unsigned int mBufferQty;
        /// The largest frame, if lower than the System's. Larger ones count as `drop_too_large`.
        unsigned int mPacketSize_byte;
        /// The most packets in a batch, at most 32,768.
        unsigned int mBatchSize;

        struct
        {
            /// Copies each batch to the processor and back, even if it could read packets in place.
            unsigned int mStaged : 1;
            /// Never sleeps while it waits for packets, which costs a whole core for each queue.
            unsigned int mBusyPoll : 1;
            /// While one of the adapters that have this has lost its link, the others' links are taken down.
            unsigned int mLinkFollow : 1;
            unsigned int mReserved : 29;
        } mFlags;

        /// A written capture moves on to a new file before one would pass this many million bytes; 0 for never.
        unsigned int mFileSize_MB;
        /// After this many files it starts over with the first; 0 for never.
        unsigned int mFileQty;

        /// Queues in each direction, as far as the port has them. Each receive queue has a thread.
        unsigned int mQueueQty;
        /// How many of mCores count; with 0, no thread is pinned.
        unsigned int mCoreQty;
        /// Receive queue i stays on core `mCores[i % mCoreQty]`.
        uint16_t mCores[MAX_QUEUES];

        OnFailure mOnFailure;
        /// A launch that takes longer ends the run with STATUS_LAUNCH_STUCK; 10 seconds by default.
        unsigned int mLaunchLimit_ms;
        /// The threads that share a capture's launches, or that each go through a replay; at most MAX_QUEUES. A capture
        /// keeps its order, but the kernels of several batches run at once, as on a GPU.
        unsigned int mThreadQty;

        unsigned char mReserved[148];
    };

    struct Info
    {
        EthernetAddress mEthernetAddress;

        struct
        {
            unsigned int mCanReceive : 1;
            unsigned int mCanSend : 1;
            unsigned int mReserved : 30;
        } mFlags;

        /// Words for people.
        char mComment[128];

        unsigned char mReserved[116];
    };

    struct State
    {
        struct
        {
            unsigned int mLinkUp : 1;
            /// GetFailure says how.
            unsigned int mFailed : 1;
            unsigned int mReserved : 30;
        } mFlags;

        /// ADAPTER_NO_UNKNOWN until it is connected.
        unsigned int mAdapterNo;
        /// 0 when there is no such thing.
        unsigned int mSpeed_Mb_s;
        /// The receive queues that its configuration and its port allow.
        unsigned int mQueueQty;

        unsigned char mReserved[112];
    };

    /// An Ethernet frame on its way to or from a `memory:` adapter.
    struct Packet
    {
        const void* mData;
        unsigned int mSize_byte;
        /// Since 1970. When submitting, 0 stands for now.
        uint64_t mTimestamp_ns;
    };

    /// A packet whose verdict is settled, as the kernel left it.
    struct TracedPacket
    {
        /// Of the link type below. One that was too large has no bytes.
        Packet mPacket;
        /// From 1 on its adapter.
        uint64_t mNumber;
        unsigned int mWireSize_byte;
        /// A LINKTYPE_ value of the pcap format: 1 is Ethernet.
        unsigned int mLinkType;
        /// One bit for each adapter that gets it.
        uint32_t mSendTo;
        /// Why it is dropped, as in the verdicts of OpenNet_Tool; null if it is not.
        const char* mReason;
        /// Null unless a model has classified it.
        const char* mLabel;
        /// -1 unless a model has classified it.
        int mClass;
        /// The model's output for that class, or 0.
        float mScore;

        unsigned char mReserved[56];

        /// The name that this packet has completed, or null.
        OPEN_NET_PUBLIC const char* GetName() const;
    };

    /// For EVENT_TYPE_BUFFER, `data0` is the adapter's number and `data1` a `Buffer *`.
    using Event_Callback = void (*)(void* context, OpenNetK::Event_Type type, uint64_t timestamp_us, uint32_t data0,
                                    void* data1);
    /// It runs on the thread that sends, one call at a time.
    using Packet_Callback = void (*)(void* context, const Packet* packets, unsigned int count);
    /// It returns whether it wants more.
    using Trace_Callback = bool (*)(void* context, const TracedPacket& packet);

    static constexpr unsigned int ADAPTER_NO_UNKNOWN = 0xffffffff;

    /// The description that opened it.
    const char* GetName() const;
    /// The captures that it reads. Null past the end.
    const char* GetInputFile(unsigned int index) const;
    bool IsConnected() const;
    /// Its bit in a kernel's `mSendTo`. STATUS_ADAPTER_NOT_CONNECTED before System::Adapter_Connect.
    Status GetAdapterNo(unsigned int* out) const;
    Status GetInfo(Info* out) const;
    Status GetState(State* out) const;
    /// STATUS_OK, or the device's failure on this adapter's packets. A start or the replacement of a stage clears it.
    Status GetFailure() const;

    /// As it was set: a choice that was left to the library stays 0.
    Status GetConfig(Config* out) const;
    /// STATUS_ADAPTER_RUNNING unless stopped.
    Status SetConfig(const Config& config);
    /// Sets every field to 0.
    Status ResetConfig();
    /// Makes a `write:` adapter write pcapng although its name does not say so, as on a pipe. Call it before the first
    /// Start.
    Status ForcePcapng();

    /// Where its stages run: one of its own System's. STATUS_PROCESSOR_ALREADY_SET if it has one.
    Status SetProcessor(Processor* processor);
    /// STATUS_PROCESSOR_NOT_SET; STATUS_FILTER_SET until the filter has been reset.
    Status ResetProcessor();
    /// Null if it has none.
    Processor* GetProcessor() const;

    /// Builds a Kernel or a Function for this adapter's processor, while stopped. The caller keeps ownership.
    /// STATUS_ADAPTER_NOT_CONNECTED, STATUS_PROCESSOR_NOT_SET, STATUS_FILTER_ALREADY_SET; STATUS_OPEN_CL_ERROR if it
    /// does not compile.
    Status SetInputFilter(SourceCode* filter);
    /// Removes every filter. STATUS_FILTER_NOT_SET; STATUS_ADAPTER_RUNNING unless stopped.
    Status ResetInputFilter();
    /// Builds aside, then switches between two batches. On failure the old filter stays.
    /// After it returns, the old one may be destroyed.
    Status ReplaceInputFilter(SourceCode* filter);

    /// Adds a filter after those that it has, and switches as ReplaceInputFilter does. The filters of such a chain run
    /// in order. Each sees the edits of those before it, and every packet that they did not drop. The last one's
    /// destinations count. The calls that name no place in the chain act on the first filter.
    /// STATUS_FILTER_NOT_SET without a first; STATUS_INVALID_ARGUMENT past MAX_FILTERS.
    Status AppendInputFilter(SourceCode* filter);
    /// 0 once any Kernel of the chain has been destroyed, since the adapter is then left without a filter.
    unsigned int GetInputFilterCount() const;
    /// As ReplaceInputFilter, for one place in the chain, from 0. STATUS_INVALID_INDEX past its end.
    Status ReplaceInputFilterAt(unsigned int index, SourceCode* filter);

    /// It switches as ReplaceInputFilter does.
    Status SetUnparsedPolicy(UnparsedPolicy policy);
    /// Makes flows, models and logs see the innermost packet of VXLAN, Geneve, GRE, GTP-U and IP in IP. It switches as
    /// ReplaceInputFilter does.
    Status SetTunnelParsing(bool enabled);
    /// A tcpdump filter, ahead of the model and the filters. Packets that do not match are dropped as filtered or, with
    /// `passUnmatched`, go to every other adapter that can send, unseen by model and filter.
    /// It switches as ReplaceInputFilter does, and null removes it.
    Status SetMatch(const char* expression, bool passUnmatched = false);
    /// Drops flows by their names, ahead of the patterns, after System::TrackFlows. A DNS query over UDP is dropped
    /// alone. These four switch as ReplaceInputFilter does, and null removes the list or the patterns.
    Status SetNameList(const NameList* list);
    Status SetNamePolicy(NamePolicy policy);
    /// Searches each TCP and UDP payload, ahead of the model.
    Status SetPatterns(const PatternSet* patterns);
    Status SetPatternPolicy(PatternPolicy policy);
    /// Runs the model on each payload ahead of the filter, in place of any other model or group. It switches as
    /// ReplaceInputFilter does, and null removes it. The Model may then be changed or destroyed.
    Status SetModel(Model* model);
    /// As SetModel, for a group built by hand. Its first O_IN argument takes a payload in each row, and its first O_OUT
    /// argument gives a row for each packet.
    Status SetKernelGroup(KernelGroup* group);
    /// Drops packets by the model's class, ahead of the filter. `labels` names classes, with commas between them. A
    /// packet without a payload, or with a score under the threshold, passes. It switches as ReplaceInputFilter does,
    /// and null removes it. A label that the model lacks is refused, and so is a later model that lacks one.
    /// After System::TrackFlows, the model judges each flow once, and this drops the whole flow.
    Status SetClassPolicy(const char* labels, ClassPolicy policy, float threshold);
    /// Drops as SetClassPolicy does, where the model's single output is below `lowest` or above `highest`. -INFINITY
    /// and INFINITY remove it. A model that has several outputs is refused.
    Status SetScorePolicy(float lowest, float highest);
    /// Keeps each packet's input for FinishedBatch::GetInput, and refuses any model whose input has another size. While
    /// there is no model, rows that start at `from` are gathered all the same. A size of 0 ends it.
    /// Sequences take 12 bytes for each payload, and are kept for Flow::mSequence too.
    Status KeepInputs(unsigned int size_byte, Model::InputFrom from = Model::INPUT_FROM_PAYLOAD);

    /// The filter that it has now. This does not wait for a change that is under way.
    Status GetFilterRevision(Revision* out) const;
    /// The same for its model or group, its list of names, and its patterns.
    Status GetModelRevision(Revision* out) const;
    Status GetNameListRevision(Revision* out) const;
    Status GetPatternsRevision(Revision* out) const;
    /// Puts back what this adapter or another had, and switches as ReplaceInputFilter does. A filter's Kernel must
    /// still exist; its text stays as it is, and its present buffers serve.
    Status Restore(const Revision& revision);
    /// These two are the same for one place in the chain. Past its end, the revision has no name.
    Status GetFilterRevisionAt(unsigned int index, Revision* out) const;
    Status RestoreAt(unsigned int index, const Revision& revision);

    /// Sends one Ethernet frame of at least 14 bytes, also while the System is stopped. STATUS_CANNOT_SEND if the
    /// adapter only receives, is disabled or has no room.
    Status Packet_Send(const void* data, unsigned int size_byte);
    /// An adapter starts enabled.
    Status Tx_Enable();
    /// Until Tx_Enable, packets count as `tx_dropped`.
    Status Tx_Disable();

    /// For a running `memory:` adapter: copies packets in, as if received. It waits for room, unless `accepted` is
    /// given, which then gets how many from the front were taken. A callback must give it. Stop processes all that
    /// were taken.
    Status Packet_Submit(const Packet* packets, unsigned int count, unsigned int* accepted = nullptr);
    /// For a `memory:` adapter: who is handed the packets sent to it. Without a callback they count as `tx_dropped`.
    /// Null unregisters, and the old callback has ended when the call returns.
    Status Packet_RegisterCallback(Packet_Callback callback, void* context);
    /// Who is shown the packets that the filter marks. Null unregisters, and the old callback has ended when the call
    /// returns.
    Status Event_RegisterCallback(Event_Callback callback, void* context);

    /// Shows the callback each received packet that matches a tcpdump expression, or all for null, one at a time, until
    /// it wants no more. Several traces may be on; with none, a batch costs one load. Not from a callback.
    Status Trace_Start(const char* expression, Trace_Callback callback, void* context);
    /// Ends the traces with that context, if there are any. Their callbacks have ended when it returns.
    Status Trace_Stop(void* context);

    /// Shows the observer every batch from now on. The caller keeps it alive until it has been removed, or the System
    /// has been deleted. These two may be called while packets flow, but not from a callback.
    Status AddObserver(Observer* observer);
    /// Its last call has ended when this returns.
    Status RemoveObserver(Observer* observer);
    /// While stopped: `mirror` also gets the packets that a filter marks or a policy drops. It need not be
    /// connected. If it fails, the run goes on with a warning, and Stop returns the failure. Null removes it.
    Status SetMirror(Adapter* mirror);

    Status Display(FILE* out) const;

private:
    friend Internal::AdapterImpl;
    Adapter() = default;
    ~Adapter() override = default;
};

}
