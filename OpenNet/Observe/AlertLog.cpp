// Alerts, in the layout of Suricata's EVE "alert" event.
#include "OpenNet/Observe/CommunityId.h"
#include "OpenNet/Observe/EveFields.h"
#include "OpenNet/Observe/FinishedBatch.h"
#include "OpenNet/Observe/LogFile.h"
#include "OpenNet/Observe/TimeText.h"
#include "OpenNet/Stages/Flow/FlowRecord.h"

namespace OpenNet
{

using namespace Internal;

namespace
{

struct Alert
{
    unsigned packet;
    /// A pattern's, or 0.
    std::uint32_t id;
    const char* signature;
};

/// What an alert says about its packet. A null text is absent.
struct AlertedPacket
{
    std::string_view time;
    Flow key;
    const char* communityId;
    const char* direction;
    const char* label;
    std::uint64_t number;
    unsigned adapter;
    bool isBlocked;
};

/// Returns them in packet order, and each packet's in the order of the stages.
std::vector<Alert> ListAlerts(const FinishedBatchImpl& finished)
{
    const Batch& batch = finished.batch;
    const Legend& legend = finished.legend;
    std::vector<Alert> alerts;
    for (const FoundMatch& match : batch.findings.matches)
        if (!match.isRepeat)
            alerts.push_back({match.packet, match.id, legend.signatureOf(match.id)});
    for (unsigned i = 0; i < batch.count; ++i)
        if (batch.infos[i].mReason == OPEN_NET_REASON_NAME)
            alerts.push_back({i, 0, finished.Name(i) != nullptr ? finished.Name(i) : "(no name)"});
        else if (batch.infos[i].mReason == OPEN_NET_REASON_CLASS && finished.Result(i) != nullptr)
            alerts.push_back({i, 0, legend.labels[finished.Result(i)->mClass].c_str()});
    for (const auto& [packet, kernel, counter] : batch.findings.alerts)
        if (!OPEN_NET_IS_FLOW_REASON(batch.infos[packet].mReason) && kernel < legend.reasons.size() &&
            counter < legend.reasons[kernel].size())
            alerts.push_back({packet, 0, legend.reasons[kernel][counter].c_str()});
    std::ranges::stable_sort(alerts, {}, &Alert::packet);
    return alerts;
}

void AddAlert(LogLines& lines, const AlertedPacket& packet, const Alert& alert)
{
    lines.Word("timestamp", packet.time);
    packet.key.mId != 0 ? lines.Number("flow_id", packet.key.mId) : lines.Absent("flow_id");
    lines.Word("event_type", "alert");
    AddFlowKey(lines, packet.key);
    AddOptionalText(lines, "community_id", packet.communityId);
    AddOptionalText(lines, "app_proto", packet.label);
    AddOptionalText(lines, "direction", packet.direction);
    lines.Number("pcap_cnt", packet.number);
    lines.StartGroup("alert");
    lines.Word("action", packet.isBlocked ? "blocked" : "allowed");
    lines.Number("signature_id", alert.id);
    AddOptionalText(lines, "signature", alert.signature);
    lines.EndGroup();
    lines.StartGroup("opennet");
    lines.Number("adapter", packet.adapter);
    lines.EndGroup();
    lines.EndRecord();
}

/// Formats the alerts of one batch.
class AlertLines
{
public:
    AlertLines(const FinishedBatchImpl& finished, LogLines::Format format) : mFinished(finished), mLines(format) {}

    /// The bytes are valid until the next call.
    std::span<const std::byte> Of(std::span<const Alert> alerts)
    {
        mLines.Clear();
        AlertedPacket packet{};
        for (const Alert& alert : alerts)
        {
            if (packet.number != mFinished.Number(alert.packet))
                packet = Describe(alert.packet);
            AddAlert(mLines, packet, alert);
        }
        return mLines.Bytes();
    }

private:
    AlertedPacket Describe(unsigned packet)
    {
        const Batch& batch = mFinished.batch;
        const OpenNet_Origin& origin = batch.Origin(packet);
        const OpenNet_Result* const result = mFinished.Result(packet);
        Flow key = DescribePacket(batch, packet, mFinished.legend.entersTunnels);
        key.mId = mFinished.GetFlowId(packet);
        return {mTime.Of(origin.mEra == 0 ? origin.mTimestamp_ns : 0),
                key,
                key.mIpVersion != 0 ? mCommunityId.Of(key).data() : nullptr,
                key.mId == 0                           ? nullptr
                : batch.Flows()[packet].mToServer != 0 ? "to_server"
                                                       : "to_client",
                result != nullptr ? mFinished.legend.labels[result->mClass].c_str() : nullptr,
                mFinished.Number(packet),
                mFinished.adapterNo,
                mFinished.IsBlocked(packet)};
    }

    const FinishedBatchImpl& mFinished;
    LogLines mLines;
    TimeText mTime;
    CommunityId mCommunityId;
};

}

struct AlertLog::State : LogFile
{
};

AlertLog::AlertLog() : mState(std::make_unique<State>()) {}

AlertLog::~AlertLog() = default;

Status AlertLog::Open(const char* fileName)
{
    return Guard([&] {
        LogLines header(LogLines::Format::CsvHeader);
        AddAlert(header, {}, {});
        mState->Open(fileName, header.Bytes());
    });
}

Status AlertLog::Reopen()
{
    return Guard([&] { mState->Reopen(); });
}

Status AlertLog::Observe(const FinishedBatch& batch)
{
    return Guard([&] {
        // One batch can have far more alerts than the backlog holds.
        constexpr std::size_t AlertsAtOnce = 1024;
        const FinishedBatchImpl& finished = FinishedBatchImpl::Of(batch);
        const bool mayWait = finished.port.backpressure;
        finished.alertsLost += finished.batch.findings.lostAlertQty;
        const std::vector<Alert> alerts = ListAlerts(finished);
        if (alerts.empty())
            return;
        AlertLines lines(finished, mState->Format());
        for (std::span<const Alert> left = alerts; !left.empty();)
        {
            const std::span<const Alert> part = left.first(std::min(left.size(), AlertsAtOnce));
            if (const Status status = Guard([&] { mState->Add([&] { return lines.Of(part); }, mayWait, "alert log"); });
                status != STATUS_OK)
            {
                finished.alertsLost += left.size();
                return mayWait ? Succeed(status) : void();
            }
            left = left.subspan(part.size());
        }
    });
}

Status AlertLog::Close()
{
    return Guard([&] { mState->Close(); });
}

}
