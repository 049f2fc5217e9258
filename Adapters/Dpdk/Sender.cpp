#include "Adapters/Dpdk/Sender.h"

#include "Adapters/Offload/Segments.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// Intel's cards hang on a shorter frame, and their fastest paths do not check. So it is padded, as the wire would
/// anyway.
constexpr unsigned ShortestForCard = 17;
constexpr unsigned ShortestOnWire = RTE_ETHER_MIN_LEN - RTE_ETHER_CRC_LEN;

/// Checks a frame of `size` bytes against the limits. `frame` is read only to look for a VLAN tag.
bool Fits(std::span<const std::byte> frame, std::size_t size, Limits limits)
{
    return size <= limits.plain || (size <= limits.tagged && frame[12] == std::byte{0x81} && frame[13] == std::byte{0});
}

}

rte_mbuf* Sender::Allocate(std::size_t size)
{
    const bool large = size > BufferSize;
    Pool& pool = large ? mLarge : mOrdinary;
    if (pool == nullptr)
    {
        // A card holds a ring of sent buffers, and the caches of several threads hold more.
        const Traits& traits = mDevice.GetTraits();
        const unsigned held = (traits.copies ? 0 : traits.memberQty * SendDescriptors) + 2 * Burst;
        const unsigned largest = traits.copies ? LargestBuffer : Limits::OfMtu(JumboMtu).tagged;
        pool = large ? MakePool(held, largest, 0) : MakePool(held + 16 * Burst - 1, BufferSize, Burst / 2);
    }
    rte_mbuf* buffer = rte_pktmbuf_alloc(pool.get());
    if (buffer == nullptr || rte_pktmbuf_append(buffer, size) != nullptr)
        return buffer;
    rte_pktmbuf_free(buffer);
    return nullptr;
}

Sender::Result Sender::Transmit(std::span<rte_mbuf*> frames, std::uint64_t bytes, const Delivery& delivery)
{
    constexpr unsigned TriesOnceStopping = 1000;
    Result result{0, bytes};
    const auto drop = [&](std::size_t count) {
        for (rte_mbuf* frame : frames.first(count))
        {
            result.bytes -= frame->pkt_len;
            rte_pktmbuf_free(frame);
        }
        frames = frames.subspan(count);
    };
    // A frame that the driver refuses changes places with those before it, which keep their order.
    for (std::size_t good = 0;
         !mDevice.GetTraits().copies && (good += mDevice.queues.Prepare(mQueue, frames.subspan(good))) < frames.size();)
    {
        std::rotate(frames.begin(), frames.begin() + good, frames.begin() + good + 1);
        drop(1);
    }
    for (unsigned tries = 0; !frames.empty();)
    {
        const std::optional<unsigned> sent = mDevice.CanSend() ? mDevice.queues.Send(mQueue, frames) : std::nullopt;
        result.sent += sent.value_or(0);
        frames = frames.subspan(sent.value_or(0));
        if (frames.empty())
            break;
        if (sent && mDevice.GetTraits().sendErrorsAreFinal)
            drop(1);
        else if (sent && delivery.backpressure && tries < TriesOnceStopping)
        {
            tries += delivery.stopping;
            *delivery.stalled = true;
            std::this_thread::sleep_for(std::chrono::microseconds(20));
        }
        else
        {
            result.blocked = true;
            drop(frames.size());
        }
    }
    return result;
}

Sender::Result Sender::TransmitSegments(const Segments& segments, const Delivery& delivery)
{
    Result total;
    std::array<rte_mbuf*, Burst> frames;
    for (unsigned next = 0; next < segments.Count() && total.sent == next && !total.blocked;)
    {
        unsigned count = 0;
        for (const unsigned end = std::min(segments.Count(), next + Burst); next < end; ++next)
            if (rte_mbuf* frame = Allocate(segments.LargestSize()))
            {
                frame->pkt_len = frame->data_len = segments.Write(next, rte_pktmbuf_mtod(frame, std::byte*));
                frames[count++] = frame;
            }
        const Result result = Transmit(std::span(frames).first(count), 0, delivery);
        total.sent += result.sent;
        total.blocked = result.blocked;
    }
    return total;
}

void Sender::Send(Delivery& delivery, bool mayTake)
{
    const Batch& batch = delivery.batch;
    const OpenNet_PacketInfo* const infos = batch.infos;
    FrameSlot* const slots = batch.slots;
    const Limits limits = mDevice.SendLimits();
    const unsigned shortest = mDevice.GetTraits().copies ? 0 : ShortestForCard;
    const unsigned largestTaken = mayTake && delivery.last ? limits.plain : 0;

    std::array<rte_mbuf*, Burst> frames;
    for (auto next = delivery.packets.begin(), end = delivery.packets.end(); next != end;)
    {
        unsigned count = 0;
        std::uint64_t bytes = 0;
        // A frame that needs segmentation ends the burst, and is sent after it.
        std::optional<Segments> segments;
        for (; next != end && count < Burst; ++next)
        {
            const OpenNet_PacketInfo& info = infos[*next];
            unsigned size = info.mSize_byte;
            FrameSlot& slot = slots[*next];
            auto* frame = static_cast<rte_mbuf*>(slot.buffer);
            if (info.mLinkType != LinkTypeEthernet) [[unlikely]]
            {
                ++delivery.otherLinkType;
                continue;
            }
            if (frame != nullptr && size <= largestTaken && size >= shortest) [[likely]]
            {
                slot.buffer = nullptr;
                // The driver reads both cache lines of the mbuf, which a large batch has evicted by now.
                rte_mbuf_prefetch_part1(frame);
                rte_mbuf_prefetch_part2(frame);
                if (slot.size != size || slot.offset != info.mOffset_byte)
                {
                    frame->data_off += info.mOffset_byte - slot.offset;
                    frame->pkt_len = frame->data_len = size;
                }
            }
            else
            {
                segments = Segments::Of(batch, *next);
                if (!Fits(batch.Frame(*next), segments ? segments->LargestSize() : size, limits))
                {
                    ++delivery.tooLarge;
                    segments.reset();
                    continue;
                }
                if (segments)
                    break;
                size = size < shortest ? ShortestOnWire : size;
                if (frame = Allocate(size); frame == nullptr)
                    continue;
                std::byte* const start = rte_pktmbuf_mtod(frame, std::byte*);
                std::fill(std::ranges::copy(batch.Frame(*next), start).out, start + size, std::byte{0});
            }
            bytes += size;
            frames[count++] = frame;
        }

        Result result = Transmit(std::span(frames).first(count), bytes, delivery);
        delivery.sentPackets += result.sent;
        delivery.sentBytes += result.bytes;
        if (segments && !result.blocked)
        {
            result = TransmitSegments(*segments, delivery);
            if (result.sent == segments->Count())
                delivery.CountSent(*next);
            ++next;
        }
        if (result.blocked)
            return;
    }
}

}
