#pragma once

#include <OpenNet/FlowTable.h>

#include <cstdint>

namespace OpenNet
{

class Adapter;
class Kernel;
class Processor;

/// The processors and adapters of one appliance, and the threads that move its packets.
///
/// The caller owns it; it owns its adapters and processors. Any thread may call it, and calls that change it take
/// turns. Code that the packet threads call (SetUserKernelArgs, for one) may read statistics and use user buffers, but
/// a call from there that would change the System gives STATUS_ADAPTER_RUNNING.
class OPEN_NET_PUBLIC System
{
public:
    struct Config
    {
        /// The largest frame: from 64 bytes to 256 KiB, which it is at first.
        unsigned int mPacketSize_byte;
        /// Each run ends once its adapters have received this many packets in all; 0 for no limit.
        uint64_t mPacketLimit;

        unsigned char mReserved[112];
    };

    struct Info
    {
        /// Never 0.
        unsigned int mSystemId;

        unsigned char mReserved[60];
    };

    struct State
    {
        struct
        {
            /// From Start to Stop, even once the inputs have ended.
            unsigned int mRunning : 1;
            unsigned int mReserved : 31;
        } mFlags;

        /// The time spent running, over all runs, each from when its packets could first move.
        uint64_t mRunTime_ns;

        unsigned char mReserved[112];
    };

    /// Accepted by Start, and not needed.
    static constexpr unsigned int START_FLAG_LOOPBACK = 1;

    /// Finds the OpenCL devices, GPUs first, and opens the adapters that the environment variable OPENNET_ADAPTERS
    /// describes, separated by `;`. Null on failure: see Status_GetLastMessage.
    /// The first call sets POCL_DEVICES for a moment, so no other thread may be using the environment.
    static System* Create();
    /// Stops first, if need be. Its adapters and processors go with it. No other thread may be using any of them.
    void Delete();

    System(const System&) = delete;
    System& operator=(const System&) = delete;

    unsigned int Processor_GetCount() const;
    /// GPUs come first. Null past the end.
    Processor* Processor_Get(unsigned int index);
    unsigned int Adapter_GetCount() const;
    /// In the order in which they were opened. Null past the end.
    Adapter* Adapter_Get(unsigned int index);
    unsigned int Kernel_GetCount() const;
    /// The kernels that adapters have as filters, and that of a Function whose build has just failed. They stay their
    /// owners'. Null past the end.
    Kernel* Kernel_Get(unsigned int index);

    /// `read:FILE`, `write:FILE`, `replay:FILE`, `interface:NAME`, `dpdk:DEVARGS` or `memory:NAME`. The file `-` is
    /// standard input or output. A file to be written is not touched before Start or Packet_Send.
    Status Adapter_Open(const char* description, Adapter** out);
    /// Opens any number of captures, or folders of them, as one adapter that receives their packets in time order.
    Status Adapter_OpenCaptures(const char* const* fileNames, unsigned int count, Adapter** out);
    /// While stopped, gives the adapter the next number, 0 to 29: its bit in a kernel's `mSendTo`.
    /// STATUS_INVALID_ADAPTER, STATUS_ADAPTER_ALREADY_CONNECTED, STATUS_TOO_MANY_ADAPTERS.
    Status Adapter_Connect(Adapter* adapter);

    /// Fails if a file would be written and also read, or written twice, among these and those of the adapters and
    /// their filters. Each list ends with null.
    Status CheckFiles(const char* const* read, const char* const* written) const;

    /// From here to Transaction_Commit, this thread's changes to the stages of any adapters are only noted, and its
    /// revisions show them. The other threads' changes wait, except Stop. Start and a second Begin are refused.
    Status Transaction_Begin();
    /// Switches all those adapters between the same two batches or, on failure, none. It ends the transaction either
    /// way.
    Status Transaction_Commit();
    /// Forgets the changes, and ends the transaction.
    Status Transaction_Abort();

    /// Has every adapter track flows from now on, in one table. Call it once, while stopped, and before an adapter gets
    /// a kernel that includes `OpenNetK/Flow.h`. STATUS_SYSTEM_ALREADY_STARTED; STATUS_INVALID_ARGUMENT the second
    /// time.
    Status TrackFlows(const FlowTable::Config& config = {});
    /// Null until TrackFlows.
    FlowTable* GetFlowTable();

    /// Options for DPDK's runtime, which starts once in a process, with the first DPDK port. After that they have no
    /// effect, and a port that `OPENNET_ADAPTERS` names opens in Create already.
    Status SetDpdkArguments(const char* text);

    Status GetConfig(Config* out) const;
    /// STATUS_PACKET_TOO_SMALL, STATUS_PACKET_TOO_LARGE; STATUS_SYSTEM_ALREADY_STARTED unless stopped.
    Status SetConfig(const Config& config);
    Status GetInfo(Info* out) const;
    Status GetState(State* out) const;

    /// Each connected adapter that has a filter starts to receive. After a Stop, captures go on where they were.
    /// STATUS_NO_ADAPTER_CONNECTED, STATUS_SYSTEM_ALREADY_STARTED.
    Status Start(unsigned int flags = 0);
    /// STATUS_OK once every finite input is drained or the packet limit is reached; otherwise STATUS_TIMEOUT, or the
    /// failure that ended the run. A run with no finite input and no limit ends only by failure or Stop.
    Status Wait(unsigned int timeout_ms);
    /// Finishes the packets in flight and flushes the outputs, without waiting for another thread's build. It stops in
    /// any case, and returns a failure of the run that Wait has not returned, or one that an adapter has been dropping
    /// or passing packets for. After STATUS_LAUNCH_STUCK the System cannot start again, and keeps its memory and ports
    /// even after Delete.
    Status Stop();

    Status Display(FILE* out) const;

private:
    friend Internal::SystemImpl;
    System() = default;
    ~System() = default;
};

}
