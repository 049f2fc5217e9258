#include "OpenNet/Stages/Flow/PayloadReader.h"

#include "OpenNet/Stages/Flow/Seams.h"

#include <utility>

namespace OpenNet::Internal
{

bool PayloadReader::ModelWants(const FlowState& flow, unsigned sender, bool isTcp) const
{
    return flow.judging == Judging::Waiting && (flow.unjudgedEnds >> sender & 1) == 0 &&
           (!isTcp || !flow.tcp.IsMidstream() || mTracker.config.mMidstream == FlowTable::MIDSTREAM_JUDGE);
}

bool PayloadReader::IsWanted(const FlowState& flow, unsigned sender) const
{
    return ModelWants(flow, sender, true) || FlowNaming::Wants(flow, sender);
}

bool PayloadReader::TakeSegment(const FlowNaming::Turn& turn)
{
    FlowState& flow = turn.flow;
    const TcpSegment header(turn.packet);
    const unsigned sender = turn.packet.sender;
    std::string_view bytes = turn.packet.payload;
    std::uint32_t offset = header.PayloadStart() - flow.tcp.StreamStart(sender);
    // Bytes ahead of the stream's start, such as a keep-alive's, are no part of it.
    if (-offset < bytes.size())
        bytes.remove_prefix(-std::exchange(offset, 0));
    if (header.Has(TH_RST) || (offset >= mTracker.streams.depth && flow.Reading() == nullptr))
        return false;

    // A receiver takes a reset only at the first byte that it lacks, which may lie before others that it has.
    if (const StreamHead* const head = flow.Head();
        head != nullptr && head->RunAt(sender, 0).end - offset < bytes.size())
        turn.batch.FlowNotes()[turn.index].awaitedSequence = flow.tcp.StreamStart(sender) + head->RunAt(sender, 0).end;
    // Where the handshake was seen, only the client's first bytes can have a name.
    flow.examinedEnds |= flow.tcp.IsMidstream() ? 0 : 1 << (1 - flow.client);

    StreamSegment segment(mTracker, flow, sender, offset, bytes, mScratch);
    if (mNeeds.names)
        mNaming.TakeSegment(turn, segment);
    const bool isJudged = ModelWants(flow, sender, true) && TakeForModel(turn, segment);
    const bool isWanted = IsWanted(flow, sender);
    if (isWanted)
        segment.Keep();
    if (mNeeds.seams && (flow.wholeEnds >> sender & 1) == 0)
        TakeForPatterns(turn, segment);

    if (StreamHead* const head = flow.Head(); head != nullptr && !isWanted)
    {
        ForgetAllButSeams(*head, sender, offset);
        const bool servesSeams = (flow.seamEnds & ~flow.wholeEnds) != 0;
        if (!servesSeams && !(IsWanted(flow, 1 - sender) && head->HasBytes(1 - sender)))
            flow.details->head.reset();
    }
    return isJudged;
}

bool PayloadReader::TakeDatagram(const FlowNaming::Turn& turn)
{
    constexpr unsigned MostShortPayloads = 4;
    if (mNeeds.names && turn.packet.key.protocol == IPPROTO_UDP)
        mNaming.TakeDatagram(turn);
    return ModelWants(turn.flow, turn.packet.sender, false) &&
           (turn.packet.payload.size() >= LeastJudgedSize || ++turn.flow.shortPayloads >= MostShortPayloads) &&
           Select(turn);
}

bool PayloadReader::TakeForModel(const FlowNaming::Turn& turn, StreamSegment& segment)
{
    const std::string_view start = segment.From(0, std::max(mNeeds.modelWidth, LeastJudgedSize));
    if (start.size() < LeastJudgedSize || !Select(turn))
        return false;
    if (mNeeds.modelTakesPayload && start.data() != turn.packet.payload.data())
    {
        turn.batch.joinedInputs.push_back({selectedQty - 1, std::string(start)});
        turn.batch.joinedInputs.back().bytes.resize(mNeeds.modelWidth);
    }
    return true;
}

bool PayloadReader::TakeForSequence(const FlowNaming::Turn& turn, std::uint8_t adapter)
{
    FlowState& flow = turn.flow;
    const FlowPacket& packet = turn.packet;
    const bool isTcp = packet.key.protocol == IPPROTO_TCP;
    const std::uint32_t size = packet.payload.size() + packet.missingSize;
    const std::int64_t offset =
        isTcp ? static_cast<std::int32_t>(TcpSegment(packet).PayloadStart() - flow.tcp.StreamStart(packet.sender)) : 0;
    // A keep-alive may lie ahead of the stream's start.
    if (flow.judging != Judging::Waiting || offset + size <= 0 || (isTcp && TcpSegment(packet).Has(TH_RST)) ||
        (isTcp && flow.tcp.IsMidstream() && mTracker.config.mMidstream != FlowTable::MIDSTREAM_JUDGE))
        return false;

    std::unique_ptr<FlowSequence>& sequence = mTracker.DetailsOf(flow).sequence;
    if (sequence == nullptr)
        sequence = std::make_unique<FlowSequence>(mTracker.streams);
    sequence->length = mNeeds.sequenceLength;
    sequence->adapter = adapter;
    sequence->isKept = mNeeds.keepsSequences;

    // A frame that Linux has merged counts as the segments that were on the wire.
    const unsigned merged = turn.batch.offloads != nullptr ? turn.batch.offloads[turn.index].segmentSize : 0;
    for (std::uint32_t at = 0, part = 0; at < size && sequence->Size() < sequence->length; at += part)
    {
        part = std::min(size - at, merged != 0 ? merged : size);
        if ((!isTcp || sequence->TakeRange(packet.sender, offset + at, offset + at + part)) &&
            !sequence->Add(packet.time_ns, packet.sender == flow.client, part))
        {
            sequence.reset();
            flow.judging = Judging::Done;
            return false;
        }
    }
    if (sequence->Size() < sequence->length)
        return false;

    const bool isJudged = Select(turn);
    if (const std::vector<float> row = sequence->Row(); isJudged)
        turn.batch.joinedInputs.push_back(
            {selectedQty - 1, {reinterpret_cast<const char*>(row.data()), row.size() * sizeof(float)}});
    if (!sequence->isKept)
        sequence.reset();
    return isJudged;
}

bool PayloadReader::Select(const FlowNaming::Turn& turn)
{
    turn.flow.judging = turn.flow.IsDropped() ? Judging::Done : Judging::InFlight;
    if (turn.flow.IsDropped())
        return false;
    turn.batch.Selection()[selectedQty++] = turn.index;
    return true;
}

void PayloadReader::TakeForPatterns(const FlowNaming::Turn& turn, StreamSegment& segment)
{
    FlowState& flow = turn.flow;
    segment.Keep();
    const StreamHead* const head = flow.Head();
    if (head == nullptr)
        return;
    for (const StreamRange& added : segment.Added())
        if (!flow.IsDropped())
            FindSeams(*head, segment.sender, added, turn.index, turn.batch.findings);
    flow.seamEnds |= 1 << segment.sender;
    flow.wholeEnds |= (head->RunAt(segment.sender, 0).end == mTracker.streams.depth) << segment.sender;
}

void PayloadReader::Restart(FlowState& flow)
{
    flow.isNamed = flow.examinedEnds = flow.seamEnds = flow.wholeEnds = 0;
    mNaming.Forget(flow);
    if (flow.details == nullptr)
        return;
    flow.details->head.reset();
    flow.details->sequence.reset();
}

// A FIN takes one sequence number.
void PayloadReader::NoteClosed(FlowState& flow) const
{
    const auto isWhole = [&](unsigned sender) {
        return (flow.wholeEnds >> sender & 1) != 0 || !flow.Head()->HasBytes(sender) ||
               flow.Head()->RunAt(sender, 0).end + 1 >= std::min(flow.tcp.SentSize(sender), mTracker.streams.depth);
    };
    if (!isWhole(0) || !isWhole(1))
        return;
    flow.wholeEnds = 3;
    flow.details->head.reset();
}

}
