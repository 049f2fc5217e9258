// Flow records, in the layout of Suricata's EVE "flow" event.
#include "OpenNet/Core/Error.h"
#include "OpenNet/Observe/CommunityId.h"
#include "OpenNet/Observe/EveFields.h"
#include "OpenNet/Observe/LogFile.h"
#include "OpenNet/Observe/TimeText.h"

#include <netinet/in.h>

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
    AddFlowKey(lines, flow);
    lines.Word("community_id", texts.communityId);
    AddOptionalText(lines, "app_proto", flow.mLabel);
    AddTotals(lines, flow, texts);
    AddTcpFlags(lines, flow);
    lines.StartGroup("opennet");
    AddOptionalText(lines, "name", flow.mName[0] != 0 ? flow.mName : nullptr);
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

Status FlowLog::Reopen()
{
    return Guard([&] { mState->Reopen(); });
}

Status FlowLog::Observe(const Flow* flows, unsigned int count, bool mayWait)
{
    return Guard([&] { mState->Add([&] { return mState->LinesOf({NotNull(flows), count}); }, mayWait, "flow log"); });
}

Status FlowLog::Close()
{
    return Guard([&] { mState->Close(); });
}

}
