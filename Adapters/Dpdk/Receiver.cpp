#include "Adapters/Dpdk/Receiver.h"

#include "Adapters/Dpdk/Runtime.h"

#include <thread>

namespace OpenNet::Internal::Dpdk
{

std::size_t Receiver::Buffers(const EthernetDevice& device, const Geometry& geometry)
{
    // The pool must cover the batches, the driver and the per-thread caches. Other threads free buffers too if they
    // share a card's send queue. A file needs a burst of the largest frames, so that it loses none.
    const Traits& traits = device.GetTraits();
    const unsigned held = traits.bufferSize != BufferSize ? Burst
                          : device.Facts().finite         ? Burst * (MaxPacketSize / BufferSize + 1)
                                                          : device.HeldBuffers(geometry);
    return std::size_t{geometry.batchQty} * geometry.batchSize + held + (traits.copies ? 2 : 3) * CacheSize;
}

std::size_t Receiver::MemoryNeeded(const EthernetDevice& device, const Geometry& geometry)
{
    return ArenaBytesFor(Buffers(device, geometry), device.GetTraits().bufferSize) +
           geometry.batchQty * geometry.SpillBytes();
}

Receiver::Receiver(EthernetDevice& device, unsigned index, PortMemory memory, const Geometry& geometry)
    : mDevice(device), mReader{index, geometry.queueQty}, mMemory(std::move(memory)),
      mLargest(std::min(geometry.packetSize, device.GetTraits().truncationSize - 1)), mAccess(device.Reach(mMemory))
{
    const std::size_t buffers = Buffers(device, geometry);
    const unsigned bufferSize = device.GetTraits().bufferSize;
    if (!Obstacle().empty())
    {
        // Each buffer is freed as soon as it is read, so the batches hold none.
        mPool = MakePool(device.HeldBuffers(geometry) - SendDescriptors + 4 * Burst, bufferSize, Burst);
        mSpillOffset = mMemory.offset;
        mSpillSize = geometry.BatchBytes();
        return;
    }
    const auto address = reinterpret_cast<std::uintptr_t>(mMemory.At(mMemory.offset));
    mPool =
        MakePoolIn(mMemory, mAccess.mapping != nullptr ? mAccess.mapping->IoAddress() : address, buffers, bufferSize);
    mSpillOffset = mMemory.offset + ArenaBytesFor(buffers, bufferSize);
    mSpillSize = geometry.SpillBytes();
}

void Receiver::AddInPlace(Batch& batch, unsigned limit, const auto& inPlace)
{
    // These are copied to locals, since the compiler must assume that a store into the batch can change any member.
    const std::uint16_t linkType = mDevice.Facts().linkType;
    const unsigned end = std::min(mEnd, mNext + limit - batch.count);
    unsigned next = mNext;
    for (; next < end && inPlace(*mFrames[next]); ++next)
    {
        rte_mbuf* frame = mFrames[next];
        batch.Add(rte_pktmbuf_mtod(frame, std::byte*) - batch.base, frame->pkt_len, linkType, frame);
    }
    mNext = next;
}

bool Receiver::Receive(Batch& batch, unsigned limit)
{
    RegisterThread();
    batch.NoteLinkType(mDevice.Facts().linkType);
    const auto whole = [largest = mLargest](const rte_mbuf& frame) {
        return frame.nb_segs == 1 && frame.pkt_len <= largest;
    };
    std::size_t spilled = 0;
    for (bool more = !mStopping; batch.count < limit && (more || Held() != 0);)
    {
        if (Held() == 0)
        {
            // The vector code of cards rounds a burst down to a multiple of 8, and may give no more than 32 at once.
            const unsigned step = mDevice.GetTraits().copies ? 1 : 8;
            const unsigned wanted = std::min((limit - batch.count + step - 1) & -step, Burst);
            mNext = 0;
            mEnd = mDevice.queues.Receive(mReader, std::span(mFrames).first(wanted));
            more = mEnd >= std::min(wanted, 32U);
        }
        if (mDevice.GetTraits().copies)
            AddInPlace(batch, limit, whole);
        else if (Obstacle().empty())
            AddInPlace(batch, limit, [&](const rte_mbuf& frame) {
                return whole(frame) && frame.pool == mPool.get() && RTE_MBUF_DIRECT(&frame) && frame.data_off >= Room;
            });
        if (Held() == 0 || batch.count == limit)
            continue;
        if (!AddCopy(batch, mFrames[mNext], spilled))
            break;
        ++mNext;
    }
    if (batch.count != 0)
    {
        batch.StampNow();
        mIdleSince.reset();
    }
    mDevice.FixUpBatch(batch);
    return batch.count != 0 || !mDevice.Facts().finite;
}

bool Receiver::AddCopy(Batch& batch, rte_mbuf* frame, std::size_t& spilled)
{
    // The segments are summed because net_pcap keeps only 16 bits of pkt_len.
    std::uint32_t size = 0;
    for (const rte_mbuf* part = frame; part != nullptr; part = part->next)
        size += part->data_len;
    if (size > mLargest)
        batch.AddTooLarge(size, mDevice.Facts().linkType);
    else if (spilled + Footprint(size) > mSpillSize)
        return false;
    else
    {
        const std::size_t offset = mSpillOffset + batch.index * mSpillSize + spilled + Room;
        std::byte* to = mMemory.At(offset);
        for (const rte_mbuf* part = frame; part != nullptr; part = part->next)
            to = std::copy_n(rte_pktmbuf_mtod(part, const std::byte*), part->data_len, to);
        batch.Add(offset, size, mDevice.Facts().linkType);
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

// Busy-polls just after traffic. Then it waits for a frame if the port allows that, and otherwise sleeps for longer the
// longer the port has been idle.
void Receiver::Idle()
{
    constexpr std::chrono::microseconds BusyPollTime{30};
    constexpr std::chrono::microseconds MaxSleep{1000};
    const Clock::time_point now = Clock::now();
    mIdleSince = mIdleSince.value_or(now);
    const Clock::duration quiet = now - *mIdleSince;
    if (quiet < BusyPollTime)
        return;
    if (const auto count = Held() == 0 && !mStopping ? mDevice.queues.Await(mReader, mFrames) : std::nullopt)
    {
        mNext = 0;
        mEnd = *count;
    }
    else
        std::this_thread::sleep_for(std::min<Clock::duration>(quiet / 8, MaxSleep));
}

// A file's frames are kept for the next run.
bool Receiver::StopReceiving() noexcept
{
    mStopping = true;
    return Held() != 0 && !mDevice.Facts().finite;
}

void Receiver::EndReceiving() noexcept
{
    if (!mDevice.Facts().finite)
    {
        // Frames keep arriving while we drain the queue, so stop after as many as it could have held.
        for (unsigned taken = 0; true; taken += mEnd)
        {
            mDevice.CountMissed(Held());
            rte_pktmbuf_free_bulk(mFrames.data() + mNext, Held());
            mNext = 0;
            mEnd = taken < mDevice.GetTraits().backlog ? mDevice.queues.Receive(mReader, mFrames) : 0;
            if (mEnd == 0)
                break;
        }
    }
    // The next run's thread may get another lcore number, and would never see this cache.
    rte_mempool_cache_flush(rte_mempool_default_cache(mPool.get(), rte_lcore_id()), mPool.get());
}

}
