#include "OpenNet/Observe/AddressText.h"
#include "OpenNet/Observe/FinishedBatch.h"
#include "OpenNet/Observe/LogFile.h"
#include "OpenNet/Stages/Parse/Tunnels.h"

#include <cmath>

namespace OpenNet
{

using namespace Internal;

namespace
{

constexpr std::string_view VerdictColumns = "packet,adapter,file,time_ns,source,destination,protocol,source_port,"
                                            "destination_port,send_to,reason,class,label,score,flow_id,patterns\n";

/// The frame is parsed here, and not taken from the column of layers, because a kernel may have rewritten it.
void AddAddresses(LogLines& lines, const FinishedBatchImpl& finished, unsigned packet)
{
    const Batch& batch = finished.batch;
    const auto* const base = reinterpret_cast<const unsigned char*>(batch.base);
    OpenNet_Layers layers = Packet_Parse(base, &batch.infos[packet]);
    if (finished.legend.entersTunnels)
        EnterTunnels(base + batch.infos[packet].mOffset_byte, layers);
    if (const unsigned version = layers.mIpVersion; version != 0)
    {
        const std::byte* const ip = batch.Frame(packet).data() + layers.mNetworkOffset_byte;
        lines.Word("source", AddressText(version, ip + (version == 4 ? 12 : 8)).View());
        lines.Word("destination", AddressText(version, ip + (version == 4 ? 16 : 24)).View());
        lines.Number("protocol", layers.mProtocol);
    }
    else
        for (const char* name : {"source", "destination", "protocol"})
            lines.Absent(name);

    const bool hasPorts = layers.mSourcePort != 0 || layers.mDestinationPort != 0;
    hasPorts ? lines.Number("source_port", layers.mSourcePort) : lines.Absent("source_port");
    hasPorts ? lines.Number("destination_port", layers.mDestinationPort) : lines.Absent("destination_port");
}

void AddVerdict(LogLines& lines, const FinishedBatchImpl& finished, unsigned packet)
{
    std::array<unsigned, MaxAdapters> adapters;
    std::size_t count = 0;
    for (std::uint32_t left = finished.Destinations(packet); left != 0; left &= left - 1)
        adapters[count++] = std::countr_zero(left);
    lines.Numbers("send_to", std::span(adapters).first(count));
    count == 0 ? lines.Text("reason", finished.Reason(packet)) : lines.Absent("reason");
}

void AddClass(LogLines& lines, const FinishedBatchImpl& finished, unsigned packet)
{
    if (finished.legend.labels.empty())
    {
        for (const char* name : {"class", "label", "score"})
            lines.Absent(name);
        return;
    }
    const OpenNet_Result* result = finished.Result(packet);
    lines.Number("class", result != nullptr ? result->mClass : -1);
    result != nullptr ? lines.Text("label", finished.legend.labels[result->mClass]) : lines.Null("label");
    result != nullptr&& std::isfinite(result->mScore) ? lines.Number("score", result->mScore) : lines.Null("score");
}

void AddFlowId(LogLines& lines, const FinishedBatchImpl& finished, unsigned packet)
{
    if (finished.legend.flowNames == nullptr)
        return lines.Absent("flow_id");
    const std::uint64_t id = finished.GetFlowId(packet);
    id != 0 ? lines.Number("flow_id", id) : lines.Null("flow_id");
}

void AddPatterns(LogLines& lines, const FinishedBatchImpl& finished, unsigned packet)
{
    if (!finished.legend.signatureOf)
        return lines.Absent("patterns");
    std::vector<unsigned> ids;
    for (const FoundMatch& match : OfPacket(finished.batch.findings.matches, packet))
        ids.push_back(match.id);
    lines.Numbers("patterns", ids);
}

}

struct VerdictLog::State : LogFile
{
    Selection selection = SELECTION_ALL;
};

VerdictLog::VerdictLog() : mState(std::make_unique<State>()) {}

VerdictLog::~VerdictLog() = default;

Status VerdictLog::Open(const char* fileName, Selection selection)
{
    return Guard([&] {
        Require(selection <= SELECTION_MATCHED, STATUS_INVALID_ARGUMENT);
        mState->Open(fileName, std::as_bytes(std::span(VerdictColumns)));
        mState->selection = selection;
    });
}

Status VerdictLog::Reopen()
{
    return Guard([&] { mState->Reopen(); });
}

Status VerdictLog::Observe(const FinishedBatch& batch)
{
    return Guard([&] {
        const FinishedBatchImpl& finished = FinishedBatchImpl::Of(batch);
        LogLines lines(mState->Format());
        for (unsigned i = 0; i < finished.batch.count; ++i)
        {
            if ((mState->selection == SELECTION_DROPPED && !finished.IsBlocked(i)) ||
                (mState->selection == SELECTION_MATCHED && batch.GetMatchCount(i) == 0))
                continue;
            const WideTime time = TimeOf(finished.batch.Origin(i));
            const char* const file = batch.GetFileName(i);
            lines.Number("packet", finished.Number(i));
            lines.Number("adapter", finished.adapterNo);
            file != nullptr ? lines.Text("file", file) : lines.Absent("file");
            time >= 0 ? lines.Number("time_ns", time) : lines.Null("time_ns");
            AddAddresses(lines, finished, i);
            AddVerdict(lines, finished, i);
            AddClass(lines, finished, i);
            AddFlowId(lines, finished, i);
            AddPatterns(lines, finished, i);
            lines.EndRecord();
        }
        mState->Begun().Write(lines.Bytes());
    });
}

Status VerdictLog::Close()
{
    return Guard([&] { mState->Close(); });
}

}
