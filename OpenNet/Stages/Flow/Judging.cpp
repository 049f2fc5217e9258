#include "OpenNet/Stages/Flow/Judging.h"

#include <utility>

namespace OpenNet::Internal
{

namespace
{

JudgedInput TakeTcpPayload(FlowState& flow, const FlowPacket& packet, StreamPool& pool, unsigned width)
{
    const TcpSegment segment(packet);
    const unsigned end = packet.sender;
    std::span<const std::byte> bytes = packet.payload;
    std::uint32_t offset = segment.PayloadStart() - flow.tcp.StreamStart(end);
    if (segment.Has(TH_RST))
        return {};
    const bool sufficesAlone = offset == 0 && bytes.size() >= LeastJudgedSize;
    if (sufficesAlone && flow.head == nullptr)
        return {true};

    // Bytes ahead of the stream's start, such as a keep-alive's, are no part of it.
    if (-offset < bytes.size())
        bytes = bytes.subspan(-std::exchange(offset, 0));
    if (offset >= pool.depth || (flow.head == nullptr && (flow.head = StreamHead::Make(pool)) == nullptr))
        return {};
    const std::uint32_t sizeBefore = flow.head->Size(end);
    flow.head->Add(end, offset, bytes);
    if (flow.head->Size(end) < LeastJudgedSize)
        return {sufficesAlone};
    JudgedInput input{true, std::vector<std::byte>(width), flow.tcp.StreamStart(end) + sizeBefore};
    flow.head->CopyStart(end, std::span(input.joined).first(std::min(flow.head->Size(end), width)));
    return input;
}

}

JudgedInput TakePayload(FlowState& flow, const FlowPacket& packet, StreamPool& pool, unsigned width)
{
    constexpr unsigned MostShortPayloads = 4;
    JudgedInput input = packet.key.protocol == IPPROTO_TCP ? TakeTcpPayload(flow, packet, pool, width)
                                                           : JudgedInput{packet.payload.size() >= LeastJudgedSize ||
                                                                         ++flow.shortPayloads >= MostShortPayloads};
    if (input.isComplete)
        flow.head.reset();
    return input;
}

}
