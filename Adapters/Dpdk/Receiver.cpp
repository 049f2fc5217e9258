#include "Adapters/Dpdk/Receiver.h"

#include "Adapters/Dpdk/EthernetDevice.h"
#include "Adapters/Dpdk/Runtime.h"

#include <rte_ethdev.h>

namespace OpenNet::Internal::Dpdk
{

std::size_t Receiver::Buffers(const Geometry& geometry, bool file)
{
    // For the batches, the caches and other ports' send queues; then for a burst of the largest frames, or a full
    // queue.
    return std::size_t{geometry.batchQty} * geometry.batchSize + 4 * CacheSize + MaxDescriptors +
           (file ? Burst * (MaxPacketSize / BufferSize + 1) : MaxDescriptors);
}

std::size_t Receiver::MemoryNeeded(const Geometry& geometry, bool file)
{
    return ArenaBytesFor(Buffers(geometry, file)) + geometry.batchQty * Footprint(geometry.packetSize);
}

Receiver::Receiver(PortMemory memory, const Geometry& geometry, bool file, std::uint16_t linkType)
    : mMemory(std::move(memory)), mGeometry(geometry), mLinkType(linkType),
      mPool(MakePoolIn(mMemory, Buffers(geometry, file))),
      mSpillOffset(mMemory.offset + ArenaBytesFor(Buffers(geometry, file)))
{
}

void Receiver::Receive(std::uint16_t port, Batch& batch, unsigned limit)
{
    RegisterThread();
    batch.NoteLinkType(mLinkType);
    const unsigned ordinary = std::min(mGeometry.packetSize, BufferSize);
    std::size_t spilled = 0;
    for (bool more = true; more && batch.count < limit;)
    {
        if (Held() == 0)
        {
            const unsigned wanted = std::min(limit - batch.count, Burst);
            mNext = 0;
            mEnd = rte_eth_rx_burst(port, 0, mFrames.data(), wanted);
            more = mEnd == wanted;
        }
        for (const unsigned end = std::min(mEnd, mNext + limit - batch.count); mNext < end; ++mNext)
        {
            rte_mbuf* frame = mFrames[mNext];
            if (frame->nb_segs == 1 && frame->pkt_len <= ordinary)
                batch.Add(rte_pktmbuf_mtod(frame, std::byte*) - batch.base, frame->pkt_len, mLinkType, frame);
            else if (!AddLarge(batch, frame, spilled))
            {
                more = false;
                break;
            }
        }
    }
    if (batch.count != 0)
        batch.StampNow();
}

bool Receiver::AddLarge(Batch& batch, rte_mbuf* frame, std::size_t& spilled)
{
    // Not pkt_len, of which net_pcap keeps only 16 bits.
    std::uint32_t size = 0;
    for (const rte_mbuf* part = frame; part != nullptr; part = part->next)
        size += part->data_len;
    const std::size_t area = Footprint(mGeometry.packetSize);
    if (size > mGeometry.packetSize)
        batch.AddTooLarge(size, mLinkType);
    else if (spilled + Footprint(size) > area)
        return false;
    else
    {
        const std::size_t offset = mSpillOffset + batch.index * area + spilled + Room;
        std::byte* to = mMemory.At(offset);
        for (const rte_mbuf* part = frame; part != nullptr; part = part->next)
            to = std::copy_n(rte_pktmbuf_mtod(part, const std::byte*), part->data_len, to);
        batch.Add(offset, size, mLinkType);
        spilled += Footprint(size);
    }
    rte_pktmbuf_free(frame);
    return true;
}

void Receiver::Release(Batch& batch) noexcept
{
    std::array<rte_mbuf*, Burst> frames;
    for (unsigned i = 0; i < batch.count;)
    {
        unsigned count = 0;
        for (const unsigned end = std::min(batch.count, i + Burst); i < end; ++i)
        {
            frames[count] = static_cast<rte_mbuf*>(batch.slots[i].buffer);
            count += frames[count] != nullptr;
        }
        rte_pktmbuf_free_bulk(frames.data(), count);
    }
}

}
