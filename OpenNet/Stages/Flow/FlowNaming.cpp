#include "OpenNet/Stages/Flow/FlowNaming.h"

namespace OpenNet::Internal
{

namespace
{

/// A reading with its texts at their longest.
constexpr std::int64_t ReadingCost = sizeof(NameReading) + 4 * MaxNameSize;

bool GoesToDns(const FlowPacket& packet)
{
    return packet.key.ports[1 - packet.sender] == DnsPort;
}

/// A snap length or IP fragmentation has taken the end of its payload, which will therefore never be seen.
bool IsCutShort(const FlowNaming::Turn& turn)
{
    return turn.packet.missingSize != 0 || turn.batch.Layers()[turn.index].mFragment;
}

/// A DNS message's length starts with a byte below those that start TLS and HTTP, unless it is far too long for a
/// query.
void ChooseReader(NameReading& reading, char firstByte, const FlowPacket& packet)
{
    constexpr unsigned char Handshake = 22;
    if (GoesToDns(packet) && static_cast<unsigned char>(firstByte) < Handshake)
        reading.reader = DnsStreamReader();
    else if (firstByte != Handshake)
        reading.reader = HttpReader();
}

/// Any protocol's first words may look like the start of a request, until their line ends.
bool MerelyGuessesHttp(const NameReading* reading, unsigned sender)
{
    const auto* const http = reading != nullptr ? std::get_if<HttpReader>(&reading->reader) : nullptr;
    return http != nullptr && reading->sender == sender && !http->HasRecognised();
}

}

void FlowNaming::TakeSegment(const Turn& turn, StreamSegment& segment)
{
    FlowState& flow = turn.flow;
    if (MerelyGuessesHttp(flow.Reading(), segment.sender) && TlsReader::StartsClientHello(segment.bytes))
        Forget(flow);
    NameReading fresh;
    NameReading& reading = flow.Reading() != nullptr ? *flow.Reading() : fresh;
    if (&reading == &fresh)
    {
        // After another protocol's first words, a segment may still start a ClientHello, as with STARTTLS or CONNECT.
        const bool readsStart = Wants(flow, segment.sender);
        if (flow.isNamed || (!readsStart && !TlsReader::StartsClientHello(segment.bytes)))
            return;
        fresh.sender = segment.sender;
        fresh.next = readsStart ? 0 : segment.offset;
        const std::string_view first = segment.From(fresh.next, 1);
        if (first.empty())
            return;
        ChooseReader(fresh, first.front(), turn.packet);
    }
    flow.examinedEnds |= 1 << segment.sender;
    if (reading.sender != segment.sender)
        return;

    NameOutcome outcome = Feed(turn, reading, segment);
    if (outcome == NameOutcome::Pending)
    {
        const bool isDns = std::holds_alternative<DnsStreamReader>(reading.reader);
        const bool isRecognised = std::visit([](const auto& reader) { return reader.HasRecognised(); }, reading.reader);
        const bool isStuck = IsCutShort(turn) && reading.next == segment.offset + segment.bytes.size();
        if (!isStuck && (isDns || reading.next < mTracker.streams.depth) && segment.Keep() && Keep(flow, reading))
            return;
        outcome = isRecognised ? NameOutcome::Nameless : NameOutcome::Foreign;
    }
    Conclude(turn, outcome, reading);
}

void FlowNaming::TakeDatagram(const Turn& turn)
{
    FlowState& flow = turn.flow;
    std::string_view datagram = turn.packet.payload;
    bool isQuic = false;
    while (turn.packet.sender == flow.client && !flow.isNamed && QuicInitialReader::MayHoldInitial(datagram))
    {
        NameReading fresh{ClientHelloReader(), {}, flow.client, 0, {}};
        NameReading& reading = flow.Reading() != nullptr ? *flow.Reading() : fresh;
        NameOutcome outcome = FeedQuicPacket(turn, reading, datagram);
        if (outcome == NameOutcome::Foreign)
            continue;
        isQuic = true;
        if (outcome == NameOutcome::Pending && !Keep(flow, reading))
            outcome = NameOutcome::Nameless;
        // A server ignores a packet that it cannot open, so such a one must not end the reading.
        if (outcome == NameOutcome::Malformed && mFrames.empty())
            Report(turn, IsCutShort(turn) ? NameOutcome::Nameless : outcome, fresh.name, false);
        else if (outcome != NameOutcome::Pending)
            Conclude(turn, outcome, reading);
    }
    if (std::string name; !isQuic && GoesToDns(turn.packet))
        if (const NameOutcome outcome = ReadDnsQuestion(turn.packet.payload, name);
            outcome == NameOutcome::Named || !IsCutShort(turn))
            Report(turn, outcome, name, true);
}

// Only DNS goes on after an outcome, and past the depth as long as its segments come in order.
NameOutcome FlowNaming::Feed(const Turn& turn, NameReading& reading, StreamSegment& segment)
{
    const bool isDns = std::holds_alternative<DnsStreamReader>(reading.reader);
    const std::uint32_t depth = mTracker.streams.depth;
    std::string_view bytes = segment.From(reading.next, isDns ? UINT32_MAX : depth - std::min(reading.next, depth));
    reading.next += bytes.size();
    while (!bytes.empty())
    {
        const NameOutcome outcome =
            std::visit([&](auto& reader) { return reader.Read(bytes, reading.name); }, reading.reader);
        if (!isDns)
            return outcome;
        Report(turn, outcome, reading.name, true);
    }
    return NameOutcome::Pending;
}

NameOutcome FlowNaming::FeedQuicPacket(const Turn& turn, NameReading& reading, std::string_view& datagram)
{
    const std::uint32_t depth = mTracker.streams.depth;
    NameOutcome outcome = mQuic.Read(datagram, reading.connectionId, mFrames);
    for (auto frame = mFrames.begin(); outcome == NameOutcome::Pending && frame != mFrames.end(); ++frame)
    {
        StreamSegment segment(mTracker, turn.flow, reading.sender, std::min<std::uint64_t>(frame->offset, depth),
                              frame->bytes, mScratch);
        outcome = Feed(turn, reading, segment);
        if (outcome == NameOutcome::Foreign)
            outcome = NameOutcome::Malformed;
        if (outcome == NameOutcome::Pending && (reading.next >= depth || !segment.Keep()))
            outcome = NameOutcome::Nameless;
    }
    return outcome;
}

bool FlowNaming::Keep(FlowState& flow, NameReading& reading) const
{
    FlowDetails& details = mTracker.DetailsOf(flow);
    if (details.reading == nullptr && details.readingMemory.Grow(ReadingCost))
        details.reading = std::make_unique<NameReading>(std::move(reading));
    return details.reading != nullptr;
}

void FlowNaming::Forget(FlowState& flow) const
{
    if (flow.Reading() == nullptr)
        return;
    flow.details->reading.reset();
    flow.details->readingMemory.Shrink(ReadingCost);
}

void FlowNaming::Conclude(const Turn& turn, NameOutcome outcome, NameReading& reading)
{
    Report(turn, outcome, reading.name, false);
    // A request without a Host may open a tunnel, whose ClientHello then has the name.
    turn.flow.isNamed = outcome == NameOutcome::Named ||
                        (outcome != NameOutcome::Foreign && !std::holds_alternative<HttpReader>(reading.reader));
    Forget(turn.flow);
    if (turn.packet.key.protocol != IPPROTO_TCP && turn.flow.details != nullptr)
        turn.flow.details->head.reset();
}

void FlowNaming::Report(const Turn& turn, NameOutcome outcome, std::string& name, bool isQuery)
{
    mTracker.malformedNameQty += outcome == NameOutcome::Malformed;
    std::vector<FoundName>& found = turn.batch.findings.names;
    if (outcome == NameOutcome::Named)
    {
        mTracker.nameQty += 1;
        if (std::string& first = mTracker.DetailsOf(turn.flow).name; first.empty())
            first = name;
        found.push_back({turn.index, std::move(name), isQuery && turn.packet.key.protocol != IPPROTO_TCP});
    }
    else if (!isQuery && outcome != NameOutcome::Foreign)
        found.push_back({turn.index, "", false});
}

}
