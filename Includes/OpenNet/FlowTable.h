#pragma once

#include <OpenNet/Flow.h>
#include <OpenNet/StatisticsProvider.h>

namespace OpenNet
{

/// The flows of all of a System's adapters: see System::TrackFlows. They outlive every change of kernel and model, and
/// end when the System stops. Its counters are `flows_started`, `flows_active` and the others that the manual lists.
///
/// The System owns it. Any thread may call it.
class OPEN_NET_PUBLIC FlowTable : public StatisticsProvider
{
public:
    static constexpr unsigned int MAX_FLOWS = 1 << 27;
    static constexpr unsigned int MAX_STREAM_DEPTH_byte = 1 << 20;

    /// What happens to a TCP flow whose handshake was missed.
    enum Midstream : unsigned int
    {
        /// It is not judged. Nor is a UDP flow that is first seen within two seconds of a live start.
        MIDSTREAM_PASS,
        /// It is judged by the first payload that is seen.
        MIDSTREAM_JUDGE,
        /// Its packets are dropped.
        MIDSTREAM_DROP,
    };

    /// A 0 stands for the default.
    struct Config
    {
        /// The most flows; 1,048,576 by default.
        unsigned int mLimit;
        /// How long an established or dropped flow may be idle. It also caps the shorter timeouts of the others.
        unsigned int mTimeout_s;
        /// How much of the start of each TCP direction may be put in order; 16 KiB by default, and at least 8 bytes.
        unsigned int mStreamDepth_byte;
        Midstream mMidstream;
        /// The memory for all of that; 256 MiB by default.
        uint64_t mStreamMemory_byte;

        struct
        {
            /// A packet for whose flow there is no room is dropped. Otherwise it goes on without a flow.
            unsigned int mDropOnLimit : 1;
            /// VLAN ids are no part of a flow's key.
            unsigned int mIgnoreVlan : 1;
            /// The model runs on every payload, and the class policy gives no flow a verdict.
            unsigned int mPerPacket : 1;
            /// The policies for classes, names and patterns, and Drop, reject a flow where they would drop it.
            unsigned int mReject : 1;
            /// Flows age by the packets' own times, as they always do if every input is a capture. This is for a
            /// program that submits recorded packets to a `memory:` adapter.
            unsigned int mPacketClock : 1;
            /// Flows get their names even where no list and no kernel needs them.
            unsigned int mReadNames : 1;
            unsigned int mReserved : 26;
        } mFlags;

        unsigned char mReserved[100];
    };

    /// It returns whether it wants more.
    using Flow_Callback = bool (*)(void* context, const Flow& flow);

    /// With the defaults filled in, except that of `mTimeout_s`, which differs by protocol.
    Status GetConfig(Config* out) const;

    /// Calls back on this thread for each flow in the table, in no particular order, while the packets go on. With a
    /// tcpdump expression, it takes the flows whose addresses, protocol, ports and VLANs match in either direction.
    Status Visit(const char* expression, Flow_Callback callback, void* context) const;
    /// Drops that flow from now on, with the reason `manual`, unless it is dropped already. STATUS_INVALID_INDEX if it
    /// is not in the table.
    Status Drop(uint64_t id);

    /// Shows the observer every flow that ends from now on. The caller keeps it alive until it has been removed, or the
    /// System has been deleted. These two may be called while packets flow, but not from a callback.
    Status AddObserver(FlowObserver* observer);
    /// Its last call has ended when this returns.
    Status RemoveObserver(FlowObserver* observer);

private:
    friend Internal::FlowTableImpl;
    FlowTable() = default;
    ~FlowTable() override = default;
};

}
