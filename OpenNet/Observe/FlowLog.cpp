// Flow records, in the layout of Suricata's EVE "flow" event.
#include "OpenNet/Core/Warning.h"
#include "OpenNet/Observe/AddressText.h"
#include "OpenNet/Observe/CommunityId.h"
#include "OpenNet/Observe/LogFile.h"
#include "OpenNet/Observe/TimeText.h"
#include "OpenNet/Stages/Flow/Icmp.h"

#include <cmath>

namespace OpenNet
{

using namespace Internal;

namespace
{

/// The texts of a record that take some work to make.
struct RecordTexts
{
    std::string_view start;
    std::string_view end;
    std::string_view communityId;
};

std::string ProtocolName(unsigned protocol)
{
    constexpr std::array<std::pair<unsigned, const char*>, 7> Names = {{{IPPROTO_TCP, "TCP"},
                                                                        {IPPROTO_UDP, "UDP"},
                                                                        {IPPROTO_ICMP, "ICMP"},
                                                                        {IPPROTO_ICMPV6, "IPv6-ICMP"},
                                                                        {IPPROTO_SCTP, "SCTP"},
                                                                        {IPPROTO_UDPLITE, "UDPLite"},
                                                                        {IPPROTO_IGMP, "IGMP"}}};
    const auto* const known = std::ranges::find(Names, protocol, &std::pair<unsigned, const char*>::first);
    return known != Names.end() ? known->second : std::to_string(protocol);
}

void AddOptionalText(LogLines& lines, std::string_view name, const char* text)
{
    text != nullptr ? lines.Text(name, text) : lines.Absent(name);
}

void AddKey(LogLines& lines, const Flow& flow)
{
    const auto addIf = [&](bool has, std::string_view name, unsigned value) {
        has ? lines.Number(name, value) : lines.Absent(name);
    };
    lines.Word("src_ip", AddressText(flow.mIpVersion, flow.mClient.mAddress).View());
    addIf(flow.mFlags.mHasPorts, "src_port", flow.mClient.mPort);
    lines.Word("dest_ip", AddressText(flow.mIpVersion, flow.mServer.mAddress).View());
    addIf(flow.mFlags.mHasPorts, "dest_port", flow.mServer.mPort);
    lines.Word("proto", ProtocolName(flow.mProtocol));
    addIf(IsIcmp(flow.mIpVersion, flow.mProtocol), "icmp_type", flow.mIcmpType);
    addIf(IsIcmp(flow.mIpVersion, flow.mProtocol), "icmp_code", flow.mIcmpCode);
    const std::array<unsigned, 3> vlans = {flow.mVlans[0], flow.mVlans[1], flow.mVlans[2]};
    vlans[0] != 0 ? lines.Numbers("vlan", {vlans.begin(), std::ranges::find(vlans, 0)}) : lines.Absent("vlan");
}

void AddTotals(LogLines& lines, const Flow& flow, const RecordTexts& texts)
{
    lines.StartGroup("flow");
    lines.Number("pkts_toserver", flow.mClient.mPacketQty);
    lines.Number("pkts_toclient", flow.mServer.mPacketQty);
    lines.Number("bytes_toserver", flow.mClient.mSize_byte);
    lines.Number("bytes_toclient", flow.mServer.mSize_byte);
    lines.Word("start", texts.start);
    lines.Word("end", texts.end);
    lines.Number("age", (flow.mEnd_ns - flow.mStart_ns) / 1'000'000'000);
    lines.Word("state", std::array{"new", "established", "closed"}.at(flow.mState));
    AddOptionalText(
        lines, "reason",
        std::array<const char*, 5>{nullptr, "timeout", "tcp_reuse", "forced", "shutdown"}.at(flow.mEndReason));
    AddOptionalText(lines, "action", std::array<const char*, 4>{nullptr, "drop", "drop", "pass"}.at(flow.mVerdict));
    lines.EndGroup();
}

void AddTcpFlags(LogLines& lines, const Flow& flow)
{
    const auto add = [&](std::string_view name, unsigned flags) {
        flow.mProtocol == IPPROTO_TCP ? lines.Word(name, fmt::format(FMT_COMPILE("{:02x}"), flags))
                                      : lines.Absent(name);
    };
    lines.StartGroup("tcp");
    add("tcp_flags", flow.mClient.mTcpFlags | flow.mServer.mTcpFlags);
    add("tcp_flags_ts", flow.mClient.mTcpFlags);
    add("tcp_flags_tc", flow.mServer.mTcpFlags);
    lines.EndGroup();
}

void AddRecord(LogLines& lines, const Flow& flow, const RecordTexts& texts)
{
    lines.Word("timestamp", texts.end);
    lines.Number("flow_id", flow.mId);
    lines.Word("event_type", "flow");
    AddKey(lines, flow);
    lines.Word("community_id", texts.communityId);
    AddOptionalText(lines, "app_proto", flow.mLabel);
    AddTotals(lines, flow, texts);
    AddTcpFlags(lines, flow);
    lines.StartGroup("opennet");
    flow.mLabel != nullptr&& std::isfinite(flow.mScore) ? lines.Number("score", flow.mScore) : lines.Absent("score");
    lines.Number("midstream", flow.mFlags.mMidstream != 0);
    AddOptionalText(lines, "drop_reason", flow.mDropReason);
    lines.EndGroup();
    lines.EndRecord();
}

}

FlowObserver::~FlowObserver() = default;

struct FlowLog::State : LogFile
{
    /// Adds the records unless the backlog is full, and returns whether it did.
    bool TryWrite(std::span<const Flow> flows)
    {
        if (AsyncWriter::Appender(Begun()).HasReached(AsyncWriter::LargeBacklog))
            return false;
        const std::span<const std::byte> bytes = LinesOf(flows);
        AsyncWriter::Appender appender(Begun());
        appender.Bytes().insert(appender.Bytes().end(), bytes.begin(), bytes.end());
        return true;
    }

    /// The bytes are valid until the next call.
    std::span<const std::byte> LinesOf(std::span<const Flow> flows)
    {
        if (!lines)
            lines.emplace(Format());
        lines->Clear();
        for (const Flow& flow : flows)
            AddRecord(*lines, flow, {start.Of(flow.mStart_ns), end.Of(flow.mEnd_ns), communityId.Of(flow)});
        return lines->Bytes();
    }

    std::optional<LogLines> lines;
    TimeText start;
    TimeText end;
    CommunityId communityId;
    bool hasWarned = false;
};

FlowLog::FlowLog() : mState(std::make_unique<State>()) {}

FlowLog::~FlowLog() = default;

Status FlowLog::Open(const char* fileName)
{
    return Guard([&] {
        LogLines header(LogLines::Format::CsvHeader);
        AddRecord(header, Flow{}, {});
        mState->Open(fileName, header.Bytes());
        mState->lines.reset();
    });
}

Status FlowLog::Observe(const Flow* flows, unsigned int count, bool mayWait)
{
    const Status status = Guard([&] {
        const std::span all(NotNull(flows), count);
        if (mayWait)
            mState->Begun().Write(mState->LinesOf(all));
        else if (!mState->TryWrite(all))
            throw Error(STATUS_CANNOT_SEND, "Its file does not keep up.");
    });
    if (status != STATUS_OK && !mayWait && !std::exchange(mState->hasWarned, true))
        Guard([] { Warn("The flow log is losing records, and the packets flow on. {}", Status_GetLastMessage()); });
    return status;
}

Status FlowLog::Close()
{
    return Guard([&] {
        mState->Begun().Begin();
        mState->Begun().Flush();
    });
}

}
