#include "OpenNet/Observe/AddressText.h"
#include "OpenNet/Observe/FinishedBatch.h"
#include "OpenNet/Observe/LogFile.h"
#include "OpenNet/Stages/Parse/Tunnels.h"

#include <cmath>
#include <unordered_map>

namespace OpenNet
{

using namespace Internal;

namespace
{

constexpr std::string_view VerdictColumns = "packet,adapter,file,time_ns,source,destination,protocol,source_port,"
                                            "destination_port,send_to,reason,class,label,score,flow_id,patterns\n";

/// About the size of a line.
constexpr std::size_t UsualLineSize = 200;

/// What a batch's lines say. The packet thread only copies it, and the writer's thread turns it into text.
class VerdictRecords
{
public:
    explicit VerdictRecords(const FinishedBatchImpl& finished)
        : mAdapter(finished.adapterNo), mHasModel(!finished.legend.labels.empty()),
          mHasFlows(finished.legend.flowNames != nullptr), mHasPatterns(finished.legend.signatureOf)
    {
    }

    [[nodiscard]] std::size_t Size() const { return mRecords.size(); }

    void Add(const FinishedBatchImpl& finished, unsigned packet)
    {
        if (mRecords.empty())
            mRecords.reserve(finished.batch.count - packet);
        Record& record = mRecords.emplace_back();
        record.time = TimeOf(finished.batch.Origin(packet));
        record.number = finished.Number(packet);
        record.flowId = mHasFlows ? finished.GetFlowId(packet) : 0;
        record.destinations = finished.Destinations(packet);
        record.file = Keep(finished.port.mergesFiles ? finished.GetFileName(packet) : nullptr);
        record.reason = Keep(finished.Reason(packet));
        if (const OpenNet_Result* const result = finished.Result(packet))
        {
            record.result = *result;
            record.label = Keep(finished.legend.labels[result->mClass].c_str());
        }
        if (mHasPatterns)
            for (const FoundMatch& match : OfPacket(finished.batch.findings.matches, packet))
                mPatterns.push_back(match.id);
        record.patternsEnd = mPatterns.size();
        ReadAddresses(finished, packet, record);
    }

    void Format(LogLines& lines) const
    {
        std::size_t patternsStart = 0;
        for (const Record& record : mRecords)
        {
            lines.Number("packet", record.number);
            lines.Number("adapter", mAdapter);
            record.file != NoText ? lines.Text("file", mTexts[record.file]) : lines.Absent("file");
            // Most times fit into 64 bits, which are much quicker to format.
            if (record.time >> 64 == 0)
                lines.Number("time_ns", static_cast<std::uint64_t>(record.time));
            else
                record.time > 0 ? lines.Number("time_ns", record.time) : lines.Null("time_ns");
            FormatAddresses(lines, record);
            FormatVerdict(lines, record);
            FormatClass(lines, record);
            !mHasFlows           ? lines.Absent("flow_id")
            : record.flowId != 0 ? lines.Number("flow_id", record.flowId)
                                 : lines.Null("flow_id");
            const std::span patterns(mPatterns.data() + patternsStart, mPatterns.data() + record.patternsEnd);
            mHasPatterns ? lines.Numbers("patterns", patterns) : lines.Absent("patterns");
            patternsStart = record.patternsEnd;
            lines.EndRecord();
        }
    }

private:
    static constexpr std::uint32_t NoText = UINT32_MAX;

    struct Record
    {
        WideTime time;
        std::uint64_t number;
        std::uint64_t flowId;
        /// The source and the destination, side by side as in the IP header.
        std::array<std::byte, 32> addresses;
        std::array<unsigned, 2> ports;
        std::uint8_t ipVersion;
        std::uint8_t protocol;
        std::uint32_t destinations;
        OpenNet_Result result{-1, 0};
        /// These three are indexes of texts.
        std::uint32_t file;
        std::uint32_t reason;
        std::uint32_t label;
        std::uint32_t patternsEnd;
    };

    /// Copies each text once, since the stages that own it may be replaced before it is written.
    std::uint32_t Keep(const char* text)
    {
        if (text == nullptr)
            return NoText;
        const auto [place, isNew] = mTextPlaces.try_emplace(text, mTexts.size());
        if (isNew)
            mTexts.emplace_back(text);
        return place->second;
    }

    /// The frame is parsed here, and not taken from the column of layers, because a kernel may have rewritten it.
    static void ReadAddresses(const FinishedBatchImpl& finished, unsigned packet, Record& record)
    {
        const Batch& batch = finished.batch;
        const auto* const base = reinterpret_cast<const unsigned char*>(batch.base);
        OpenNet_Layers layers = Packet_Parse(base, &batch.infos[packet]);
        if (finished.legend.entersTunnels)
            EnterTunnels(base + batch.infos[packet].mOffset_byte, layers);
        record.ipVersion = layers.mIpVersion;
        record.protocol = layers.mProtocol;
        record.ports = {layers.mSourcePort, layers.mDestinationPort};
        const std::byte* const ip = batch.Frame(packet).data() + layers.mNetworkOffset_byte;
        if (layers.mIpVersion == 4)
            std::memcpy(record.addresses.data(), ip + 12, 8);
        else if (layers.mIpVersion != 0)
            std::memcpy(record.addresses.data(), ip + 8, 32);
    }

    static void FormatAddresses(LogLines& lines, const Record& record)
    {
        if (const unsigned version = record.ipVersion; version != 0)
        {
            lines.Word("source", AddressText(version, record.addresses.data()).View());
            lines.Word("destination", AddressText(version, &record.addresses[version == 4 ? 4 : 16]).View());
            lines.Number("protocol", unsigned{record.protocol});
        }
        else
            for (const char* name : {"source", "destination", "protocol"})
                lines.Absent(name);

        const bool hasPorts = record.ports[0] != 0 || record.ports[1] != 0;
        hasPorts ? lines.Number("source_port", record.ports[0]) : lines.Absent("source_port");
        hasPorts ? lines.Number("destination_port", record.ports[1]) : lines.Absent("destination_port");
    }

    void FormatVerdict(LogLines& lines, const Record& record) const
    {
        std::array<unsigned, MaxAdapters> adapters;
        std::size_t count = 0;
        for (std::uint32_t left = record.destinations; left != 0; left &= left - 1)
            adapters[count++] = std::countr_zero(left);
        lines.Numbers("send_to", std::span(adapters).first(count));
        record.reason != NoText ? lines.Text("reason", mTexts[record.reason]) : lines.Absent("reason");
    }

    void FormatClass(LogLines& lines, const Record& record) const
    {
        if (!mHasModel)
        {
            for (const char* name : {"class", "label", "score"})
                lines.Absent(name);
            return;
        }
        const bool hasClass = record.result.mClass >= 0;
        lines.Number("class", record.result.mClass);
        hasClass ? lines.Text("label", mTexts[record.label]) : lines.Null("label");
        hasClass&& std::isfinite(record.result.mScore) ? lines.Number("score", record.result.mScore)
                                                       : lines.Null("score");
    }

    unsigned mAdapter;
    bool mHasModel;
    bool mHasFlows;
    bool mHasPatterns;
    std::vector<Record> mRecords;
    std::vector<unsigned> mPatterns;
    std::vector<std::string> mTexts;
    std::unordered_map<const char*, std::uint32_t> mTextPlaces;
};

}

struct VerdictLog::State : LogFile
{
    Selection selection = SELECTION_ALL;
    /// Only the writer's thread uses it, and may outlive the rest.
    std::shared_ptr<LogLines> lines;
};

VerdictLog::VerdictLog() : mState(std::make_unique<State>()) {}

VerdictLog::~VerdictLog() = default;

Status VerdictLog::Open(const char* fileName, Selection selection)
{
    return Guard([&] {
        Require(selection <= SELECTION_MATCHED, STATUS_INVALID_ARGUMENT);
        mState->Open(fileName, std::as_bytes(std::span(VerdictColumns)));
        mState->selection = selection;
        mState->lines = std::make_shared<LogLines>(mState->Format());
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
        VerdictRecords records(finished);
        for (unsigned i = 0; i < finished.batch.count; ++i)
            if (mState->selection == SELECTION_ALL ||
                (mState->selection == SELECTION_DROPPED ? finished.IsBlocked(i) : batch.GetMatchCount(i) != 0))
                records.Add(finished, i);
        AsyncWriter& writer = mState->Begun();
        if (const std::size_t size = records.Size() * UsualLineSize; size != 0)
            writer.Write(
                [lines = mState->lines, records = std::move(records)] {
                    lines->Clear();
                    records.Format(*lines);
                    return lines->Bytes();
                },
                size);
    });
}

Status VerdictLog::Close()
{
    return Guard([&] { mState->Close(); });
}

}
