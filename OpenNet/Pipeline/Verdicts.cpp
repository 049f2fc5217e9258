#include "OpenNet/Pipeline/Verdicts.h"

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

/// For a packet that does anything but go on as it came.
void SettleOne(OpenNet_PacketInfo& info, const FrameSlot& slot, std::uint32_t senders, unsigned packetSize,
               Verdicts& verdicts)
{
    const auto drop = [&](unsigned& counter, std::uint8_t reason) {
        ++counter;
        info.mSendTo &= ~DestinationBits;
        info.mReason = reason;
    };
    verdicts.hasEvents |= (info.mSendTo & OPEN_NET_PACKET_EVENT) != 0 || info.mEvents != 0;
    verdicts.unseen += info.mReason >= OPEN_NET_REASON_CLASS;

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
        batch.results[i] = {-1, 0};
    }
}

Verdicts Settle(Batch& batch, std::uint32_t senders, unsigned packetSize)
{
    Verdicts verdicts;
    // In locals, which stay in registers.
    std::uint64_t bytes = 0;
    unsigned plain = 0;
    std::uint32_t toAny = 0;
    std::uint32_t toAll = DestinationBits;
    for (unsigned i = 0, count = batch.count; i < count; ++i)
    {
        OpenNet_PacketInfo& info = batch.infos[i];
        const FrameSlot& slot = batch.slots[i];
        if (((info.mOffset_byte ^ slot.offset) | (info.mSize_byte ^ slot.size) | info.mReason | info.mEvents |
             ((info.mSendTo & ~senders) ^ OPEN_NET_PACKET_PROCESSED)) == 0 &&
            info.mSendTo != OPEN_NET_PACKET_PROCESSED)
            ++plain;
        else
            SettleOne(info, slot, senders, packetSize, verdicts);
        bytes += slot.size;
        toAny |= info.mSendTo;
        toAll &= info.mSendTo;
    }
    verdicts.bytes = bytes;
    verdicts.forwarded += plain;
    verdicts.toAny = toAny & DestinationBits;
    verdicts.toAll = toAll;
    return verdicts;
}

}
