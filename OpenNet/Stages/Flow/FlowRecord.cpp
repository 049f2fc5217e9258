#include "OpenNet/Stages/Flow/FlowRecord.h"

namespace OpenNet::Internal
{

static_assert(Flow::STATE_ESTABLISHED == OPEN_NET_FLOW_ESTABLISHED && Flow::STATE_CLOSED == OPEN_NET_FLOW_CLOSED &&
              Flow::VERDICT_DROP == OPEN_NET_VERDICT_DROP && Flow::VERDICT_REJECT == OPEN_NET_VERDICT_REJECT);

Flow MakeRecord(const FlowEntry& entry, const NameTable& names, bool dropsMidstream, Flow::EndReason reason)
{
    const FlowKey& key = entry.key;
    const FlowState& flow = entry.flow;
    Flow record{};
    record.mId = flow.id;
    record.mFlags.mHasPorts = HasPorts(key.protocol);
    for (unsigned end = 0; end < 2; ++end)
    {
        Flow::Side& side = end == flow.client ? record.mClient : record.mServer;
        std::memcpy(side.mAddress, key.addresses[end].data(), sizeof(side.mAddress));
        side.mPacketQty = flow.packets[end];
        side.mSize_byte = flow.bytes[end];
        side.mPort = record.mFlags.mHasPorts ? key.ports[end] : 0;
        side.mTcpFlags = flow.tcp.Flags(end);
    }
    record.mStart_ns = flow.start_ns;
    record.mEnd_ns = flow.end_ns;
    record.mState = static_cast<Flow::State>(flow.state);
    record.mEndReason = reason;
    record.mFlags.mMidstream = key.protocol == IPPROTO_TCP && flow.tcp.IsMidstream();
    std::ranges::copy(key.vlans, record.mVlans);
    record.mIpVersion = key.ipVersion;
    record.mProtocol = key.protocol;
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
