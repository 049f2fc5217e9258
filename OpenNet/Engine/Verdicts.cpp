#include "OpenNet/Engine/Verdicts.h"

#include <cstring>

namespace OpenNet::Internal
{

namespace
{

bool StaysInRoom(const OpenNet_PacketInfo& info, const FrameSlot& slot)
{
    const std::int64_t start = std::int64_t{info.mOffset_byte} - slot.offset;
    return start >= -std::int64_t{Room} && start + info.mSize_byte <= std::int64_t{slot.size} + Room &&
           (info.mSize_byte != 0 || slot.size == 0);
}

/// The quick path for the usual case, in which no packet was moved, resized, marked or given a reason, and all go to
/// the same adapters or to none. It returns false, having changed nothing, in any other case.
bool SettleAlike(std::span<const OpenNet_PacketInfo> infos, const FrameSlot* slots, std::uint32_t senders,
                 Verdicts& verdicts)
{
    const std::uint32_t sendTo = infos[0].mSendTo;
    if ((sendTo & ~senders) != OPEN_NET_PACKET_PROCESSED)
        return false;

    // An info is `mSendTo`, the offset, the size, and a word whose upper half is the reason and the events.
    using Words = std::uint32_t __attribute__((vector_size(16)));
    const Words first{sendTo};
    Words differences{};
    Words sums{};
#pragma GCC unroll 4
    for (std::size_t i = 0; i < infos.size(); ++i)
    {
        Words info;
        Words slot;
        std::memcpy(&info, &infos[i], sizeof(info));
        std::memcpy(&slot, &slots[i], sizeof(slot));
        slot = __builtin_shufflevector(slot, Words{}, 0, 1, 4, 5);
        differences |= info ^ first ^ __builtin_shufflevector(Words{}, slot, 3, 4, 5, 6);
        sums += slot;
    }
    if ((differences[0] | differences[1] | differences[2] | differences[3] >> 16) != 0)
        return false;

    verdicts.bytes += sums[1];
    ((sendTo & senders) != 0 ? verdicts.forwarded : verdicts.filtered) += infos.size();
    verdicts.toAny |= sendTo & senders;
    verdicts.toAll &= sendTo;
    return true;
}

void SettleOne(OpenNet_PacketInfo& info, const FrameSlot& slot, std::uint32_t senders, unsigned packetSize,
               Verdicts& verdicts)
{
    const auto drop = [&](unsigned& counter, std::uint8_t reason) {
        ++counter;
        info.mSendTo &= ~DestinationBits;
        info.mReason = reason;
    };
    if (info.mReason == OPEN_NET_REASON_NONE_BUT_UNPARSED)
    {
        info.mReason = 0;
        info.mEvents |= OPEN_NET_UNPARSED_MARK;
    }
    verdicts.unparsed += (info.mEvents & OPEN_NET_UNPARSED_MARK) != 0;
    info.mEvents &= ~OPEN_NET_UNPARSED_MARK;
    verdicts.hasEvents |= (info.mSendTo & OPEN_NET_PACKET_EVENT) != 0 || info.mEvents != 0;
    verdicts.decidedEarly += OPEN_NET_IS_EARLY_REASON(info.mReason);

    if (slot.offset == 0)
    {
        info.mOffset_byte = info.mSize_byte = 0;
        return drop(verdicts.tooLarge, OPEN_NET_REASON_TOO_LARGE);
    }
    const bool inRoom = StaysInRoom(info, slot);
    if (!inRoom)
    {
        info.mOffset_byte = slot.offset;
        info.mSize_byte = slot.size;
    }

    if ((info.mSendTo & OPEN_NET_PACKET_PROCESSED) == 0)
        drop(verdicts.unprocessed, OPEN_NET_REASON_UNPROCESSED);
    else if (!inRoom || ((info.mSendTo & DestinationBits) != 0 && (info.mSendTo & senders) == 0))
        drop(verdicts.invalid, OPEN_NET_REASON_INVALID);
    else if ((info.mSendTo & senders) == 0 && OPEN_NET_IS_FLOW_REASON(info.mReason))
        ++verdicts.ofDroppedFlows;
    else if ((info.mSendTo & senders) == 0)
        ++(info.mReason == OPEN_NET_REASON_FAILED ? verdicts.failed : verdicts.filtered);
    else if (info.mSize_byte > packetSize)
        drop(verdicts.tooLarge, OPEN_NET_REASON_GREW_TOO_LARGE);
    else
    {
        ++verdicts.forwarded;
        verdicts.unfiltered += info.mReason == OPEN_NET_REASON_FAILED;
        info.mSendTo &= senders | ~DestinationBits;
    }
}

void SettleEach(std::span<OpenNet_PacketInfo> infos, const FrameSlot* slot, std::uint32_t senders, unsigned packetSize,
                Verdicts& total)
{
    // A local copy stays in registers.
    Verdicts verdicts = total;
    for (OpenNet_PacketInfo& info : infos)
    {
        SettleOne(info, *slot, senders, packetSize, verdicts);
        verdicts.bytes += slot++->size;
        verdicts.toAny |= info.mSendTo & DestinationBits;
        verdicts.toAll &= info.mSendTo;
    }
    total = verdicts;
}

}

void Overrule(Batch& batch, std::uint32_t sendTo)
{
    for (unsigned i = 0; i < batch.count; ++i)
    {
        const FrameSlot& slot = batch.slots[i];
        batch.infos[i] = {OPEN_NET_PACKET_PROCESSED | sendTo,
                          slot.offset,
                          slot.size,
                          batch.infos[i].mLinkType,
                          OPEN_NET_REASON_FAILED,
                          0};
    }
    if (batch.Results() != nullptr)
        std::fill_n(batch.Results(), batch.count, OpenNet_Result{-1, 0});
}

Verdicts Settle(Batch& batch, std::uint32_t senders, unsigned packetSize)
{
    constexpr unsigned Group = 64;
    Verdicts verdicts;
    for (unsigned first = 0; first < batch.count; first += Group)
    {
        const std::span infos(batch.infos + first, std::min(Group, batch.count - first));
        if (!SettleAlike(infos, batch.slots + first, senders, verdicts))
            SettleEach(infos, batch.slots + first, senders, packetSize, verdicts);
    }
    for (unsigned i = 0; batch.originStep != 0 && i < batch.count; ++i)
        verdicts.truncated += batch.MissingSize(i) != 0;
    return verdicts;
}

}
