#include "OpenNet/Stages/Flow/FlowRecord.h"

#include "OpenNet/Core/Text.h"
#include "OpenNet/Stages/Flow/Icmp.h"
#include "OpenNet/Stages/Parse/Tunnels.h"

namespace OpenNet::Internal
{

static_assert(Flow::STATE_ESTABLISHED == OPEN_NET_FLOW_ESTABLISHED && Flow::STATE_CLOSED == OPEN_NET_FLOW_CLOSED &&
              Flow::VERDICT_DROP == OPEN_NET_VERDICT_DROP && Flow::VERDICT_REJECT == OPEN_NET_VERDICT_REJECT);

namespace
{

/// Fills in what a flow's key says, with that end of it as the client.
void DescribeKey(const FlowKey& key, unsigned client, Flow& record)
{
    record.mFlags.mHasPorts = HasPorts(key.protocol);
    for (unsigned end = 0; end < 2; ++end)
    {
        Flow::Side& side = end == client ? record.mClient : record.mServer;
        std::memcpy(side.mAddress, key.addresses[end].data(), sizeof(side.mAddress));
        side.mPort = record.mFlags.mHasPorts ? key.ports[end] : 0;
    }
    std::ranges::copy(key.vlans, record.mVlans);
    record.mIpVersion = key.ipVersion;
    record.mProtocol = key.protocol;
}

}

Flow DescribePacket(const Batch& batch, unsigned packet, bool entersTunnels)
{
    // A kernel may have rewritten the frame, so it is parsed again, as a batch of its own.
    Batch alone{batch.base, batch.infos + packet, batch.origins, batch.slots + packet, 0, 1, 0, {}};
    const auto* const frame = reinterpret_cast<const unsigned char*>(batch.Frame(packet).data());
    OpenNet_Layers layers = Packet_Parse(reinterpret_cast<const unsigned char*>(batch.base), alone.infos);
    Tunnels tunnels = entersTunnels ? EnterTunnels(frame, layers) : Tunnels{};
    alone.columns[OPEN_NET_COLUMN_LAYERS] = &layers;
    alone.columns[OPEN_NET_COLUMN_TUNNELS] = &tunnels;
    FlowPacket read{};
    FlowPacketReader(alone, false).Read(0, read);

    Flow record{};
    if (!read.hasKey)
        return record;
    const bool isReply =
        batch.FlowNotes() != nullptr && batch.FlowNotes()[packet].id != 0 && batch.Flows()[packet].mToServer == 0;
    DescribeKey(read.key, read.sender ^ isReply, record);
    if (IsIcmp(layers.mIpVersion, layers.mProtocol))
    {
        record.mIcmpType = read.transport[0];
        record.mIcmpCode = read.transport[1];
    }
    return record;
}

Flow MakeRecord(const FlowEntry& entry, const NameTable& names, bool dropsMidstream, Flow::EndReason reason)
{
    const FlowKey& key = entry.key;
    const FlowState& flow = entry.flow;
    Flow record{};
    record.mId = flow.id;
    DescribeKey(key, flow.client, record);
    for (unsigned end = 0; end < 2; ++end)
    {
        Flow::Side& side = end == flow.client ? record.mClient : record.mServer;
        side.mPacketQty = flow.packets[end];
        side.mSize_byte = flow.bytes[end];
        side.mTcpFlags = flow.tcp.Flags(end);
    }
    if (flow.details != nullptr)
        CopyText(record.mName, flow.details->name);
    record.mStart_ns = flow.start_ns;
    record.mEnd_ns = flow.end_ns;
    record.mState = static_cast<Flow::State>(flow.state);
    record.mEndReason = reason;
    record.mFlags.mMidstream = key.protocol == IPPROTO_TCP && flow.tcp.IsMidstream();
    record.mIcmpType = flow.icmpType;
    record.mIcmpCode = flow.icmpCode;
    record.mClientAdapter = flow.clientAdapter;

    if (const char* const label = flow.label != 0 ? names.Text(flow.label) : ""; *label != '\0')
    {
        record.mLabel = label;
        record.mScore = flow.score;
    }
    if (flow.IsDropped() || (record.mFlags.mMidstream && dropsMidstream))
    {
        record.mVerdict = flow.verdict == OPEN_NET_VERDICT_REJECT ? Flow::VERDICT_REJECT : Flow::VERDICT_DROP;
        record.mDropReason = flow.IsDropped() ? names.Text(flow.reason) : "midstream";
    }
    else if (flow.passed != 0)
        record.mVerdict = Flow::VERDICT_PASS;
    return record;
}

}
