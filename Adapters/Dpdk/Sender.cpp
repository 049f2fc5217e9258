#include "Adapters/Dpdk/Sender.h"

#include "Adapters/Dpdk/EthernetDevice.h"

#include <rte_ethdev.h>

#include <cstring>
#include <numeric>
#include <thread>
#include <utility>

namespace OpenNet::Internal::Dpdk
{

namespace
{

constexpr unsigned Burst = 64;
/// A buffer's length has 16 bits.
constexpr unsigned LargestFrame = UINT16_MAX - RTE_PKTMBUF_HEADROOM;

/// Returns how many from the front were taken.
unsigned Transmit(std::uint16_t port, std::span<rte_mbuf*> frames, const Delivery& delivery)
{
    constexpr unsigned TriesOnceStopping = 1000;
    unsigned sent = rte_eth_tx_burst(port, 0, frames.data(), frames.size());
    for (unsigned tries = 0; sent < frames.size() && delivery.patient && tries < TriesOnceStopping;
         tries += delivery.stopping)
    {
        *delivery.stalled = true;
        std::this_thread::sleep_for(std::chrono::microseconds(20));
        sent += rte_eth_tx_burst(port, 0, frames.data() + sent, frames.size() - sent);
    }
    return sent;
}

}

const Pool& Sender::GetPool()
{
    if (mOrdinary == nullptr)
        mOrdinary = MakePool(2 * MaxDescriptors - 1, BufferSize);
    return mOrdinary;
}

rte_mbuf* Sender::Copy(std::span<const std::byte> frame)
{
    if (frame.size() > LargestFrame)
        return nullptr;
    if (frame.size() > BufferSize && mLarge == nullptr)
        mLarge = MakePool(MaxDescriptors / 4 + 2 * Burst, LargestFrame);
    rte_mbuf* copy = rte_pktmbuf_alloc((frame.size() > BufferSize ? mLarge : GetPool()).get());
    if (copy != nullptr)
        std::memcpy(rte_pktmbuf_append(copy, frame.size()), frame.data(), frame.size());
    return copy;
}

void Sender::Send(std::uint16_t port, Delivery& delivery, bool mayTake)
{
    Batch& batch = delivery.batch;
    std::array<rte_mbuf*, Burst> frames;
    std::array<std::uint32_t, Burst> sizes;
    for (auto next = delivery.packets.begin(); next != delivery.packets.end();)
    {
        unsigned count = 0;
        std::uint64_t bytes = 0;
        for (; next != delivery.packets.end() && count < Burst; ++next)
        {
            const OpenNet_PacketInfo info = batch.infos[*next];
            Slot& slot = batch.slots[*next];
            if (info.mLinkType != LinkTypeEthernet)
                continue;
            auto* frame =
                static_cast<rte_mbuf*>(mayTake && delivery.last ? std::exchange(slot.buffer, nullptr) : nullptr);
            if (frame == nullptr)
                frame = Copy(batch.Frame(*next));
            else if (slot.size != info.mSize_byte || slot.offset != info.mOffset_byte)
            {
                frame->data_off += info.mOffset_byte - slot.offset;
                frame->pkt_len = frame->data_len = info.mSize_byte;
            }
            if (frame == nullptr)
                continue;
            bytes += sizes[count] = info.mSize_byte;
            frames[count++] = frame;
        }

        const unsigned sent = Transmit(port, std::span(frames).first(count), delivery);
        delivery.sentPackets += sent;
        delivery.sentBytes += bytes - std::reduce(sizes.begin() + sent, sizes.begin() + count);
        if (sent < count)
        {
            rte_pktmbuf_free_bulk(frames.data() + sent, count - sent);
            return;
        }
    }
}

}
