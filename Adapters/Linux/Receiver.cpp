#include "Adapters/Linux/Receiver.h"

#include "Kernels/OpenNetK/Packet.h"
#include "OpenNet/Port/Checksum.h"

#include <linux/if_packet.h>
#include <netinet/in.h>
#include <poll.h>

#include <cstring>
#include <utility>

namespace OpenNet::Internal::Linux
{

namespace
{

constexpr unsigned SmallSize = 2048;

constexpr unsigned AddressesSize = 12;
/// The space before a frame: its Room, and one cache line for reinserting a VLAN tag.
constexpr unsigned Headroom = Room + 64;

unsigned LargePerBatch(const Geometry& geometry)
{
    return std::max(geometry.batchSize / 256, 16U);
}

constexpr std::size_t Stride(std::size_t capacity)
{
    return Headroom + RoundUp(capacity + Room, 64);
}

/// The control messages that arrive with a frame.
struct AncillaryData
{
    explicit AncillaryData(msghdr& message)
    {
        for (cmsghdr* item = CMSG_FIRSTHDR(&message); item != nullptr; item = CMSG_NXTHDR(&message, item))
            if (item->cmsg_level == SOL_PACKET && item->cmsg_type == PACKET_AUXDATA)
                std::memcpy(&auxdata, CMSG_DATA(item), sizeof(auxdata));
            else if (item->cmsg_level == SOL_SOCKET && item->cmsg_type == SCM_TIMESTAMPNS)
                std::memcpy(&time, CMSG_DATA(item), sizeof(time));
    }

    tpacket_auxdata auxdata{};
    timespec time{};
};

/// Reinserts the VLAN tag that Linux stripped. Linux has reported the tag's TPID since 3.14.
void InsertTag(std::byte* untagged, const tpacket_auxdata& auxdata)
{
    const std::array tag = {htons(auxdata.tp_vlan_tpid), htons(auxdata.tp_vlan_tci)};
    std::memmove(untagged - VlanTagSize, untagged, AddressesSize);
    std::memcpy(untagged - VlanTagSize + AddressesSize, tag.data(), VlanTagSize);
}

/// `inserted` is the size of any VLAN tag that was put back after Linux wrote the header.
Offload OffloadOf(const Batch& batch, unsigned packet, const OffloadHeader& header, unsigned inserted)
{
    if (header.kind == OffloadHeader::Ordinary)
        return {};
    // A NIC that merges frames in hardware (LRO) gives no checksum offset, so the frame is parsed instead.
    const unsigned transport =
        (header.flags & OffloadHeader::NeedsChecksum) != 0
            ? header.checksumStart + inserted
            : Packet_Parse(reinterpret_cast<const unsigned char*>(batch.base), &batch.infos[packet])
                  .mTransportOffset_byte;
    return {header.segmentSize, static_cast<std::uint16_t>(transport), header.kind == OffloadHeader::Udp};
}

}

std::uint32_t Receiver::Slots::Take()
{
    const std::uint32_t slot = free.back();
    free.pop_back();
    return slot;
}

std::size_t Receiver::MemoryNeeded(const Geometry& geometry)
{
    return (Burst + std::size_t{geometry.batchQty} * geometry.batchSize) * Stride(SmallSize) +
           (Burst + geometry.batchQty * LargePerBatch(geometry)) * Stride(geometry.packetSize);
}

Receiver::Receiver(const Interface& interface, PortMemory memory, const Geometry& geometry)
    : receiveSocket(interface), mInterface(interface), mMemory(std::move(memory)), mGeometry(geometry),
      mOffloads(std::size_t{geometry.batchQty} * geometry.batchSize)
{
    std::size_t at = mMemory.offset;
    for (; mSmall.free.size() < Burst + mOffloads.size(); at += Stride(SmallSize))
        mSmall.free.push_back(at + Headroom);
    mLargeStart = at;
    for (; mLarge.free.size() < Burst + geometry.batchQty * LargePerBatch(geometry); at += Stride(geometry.packetSize))
        mLarge.free.push_back(at + Headroom);

    for (unsigned i = 0; i < Burst; ++i)
    {
        mBuffers[i].small = mSmall.Take();
        mBuffers[i].large = mLarge.Take();
        Prepare(i);
    }
}

void Receiver::StartReceiving()
{
    mDrainUntil.reset();
    receiveSocket.Listen();
}

// Frames that have already arrived are still processed, but for a limited time.
bool Receiver::StopReceiving() noexcept
{
    const auto now = std::chrono::steady_clock::now();
    if (!mDrainUntil)
    {
        receiveSocket.StopListening();
        mDrainUntil = now + std::chrono::milliseconds(250);
    }
    return now < *mDrainUntil && (mNext != mEnd || AwaitFrame(0));
}

void Receiver::EndReceiving() noexcept
{
    receiveSocket.CountMissed(mEnd - mNext);
    mNext = mEnd;
    receiveSocket.Discard();
}

bool Receiver::Receive(Batch& batch, unsigned limit)
{
    batch.NoteLinkType(mInterface.LinkType());
    batch.originStep = 1;
    batch.offloads = &mOffloads[std::size_t{batch.index} * mGeometry.batchSize];
    Budget budget{mGeometry.BatchBytes(), LargePerBatch(mGeometry)};
    for (bool more = true; more && batch.count < limit;)
    {
        if (mNext == mEnd)
            more = Fetch(std::min(limit - batch.count, Burst));
        for (; mNext < mEnd && batch.count < limit; ++mNext)
            if (!Add(batch, mNext, budget))
                return true;
    }
    return true;
}

void Receiver::Release(Batch& batch) noexcept
{
    for (const FrameSlot& slot : std::span(batch.slots, batch.count))
        if (slot.offset != 0)
            (slot.offset < mLargeStart ? mSmall : mLarge)
                .free.push_back(mMemory.offset + RoundUp(slot.offset - mMemory.offset, 64));
}

// A frame ends the wait at once, so the timeout only affects how soon the thread sees a control request.
void Receiver::Idle()
{
    AwaitFrame(static_cast<int>(std::max(4 * mGeometry.queueQty, 10U)));
}

void Receiver::Prepare(unsigned message)
{
    MessageBuffers& buffers = mBuffers[message];
    const std::size_t spill = std::max(mGeometry.packetSize, SmallSize) - SmallSize;
    buffers.parts = {{{&buffers.offload, sizeof(buffers.offload)},
                      {mMemory.At(buffers.small), SmallSize},
                      {mMemory.At(buffers.large + SmallSize), spill}}};
    mMessages[message].msg_hdr = {
        nullptr, 0, buffers.parts.data(), buffers.parts.size(), buffers.control.data(), buffers.control.size(), 0};
}

/// Receives up to `most` frames. Returns true if the socket may have more.
bool Receiver::Fetch(unsigned most)
{
    for (unsigned i = 0; i < mEnd; ++i)
        Prepare(i);
    const int count = recvmmsg(receiveSocket.FileDescriptor(), mMessages.data(), most, MSG_TRUNC, nullptr);
    // EINVAL means that Linux dropped a merged frame that the header cannot describe. Other errors are transient.
    if (count < 0 && errno == EINVAL)
        receiveSocket.CountMissed(1);
    mNext = 0;
    mEnd = std::max(count, 0);
    return mEnd == most;
}

/// Returns false if the batch has no room for the frame.
bool Receiver::Add(Batch& batch, unsigned message, Budget& budget)
{
    MessageBuffers& buffers = mBuffers[message];
    const AncillaryData ancillary(mMessages[message].msg_hdr);
    const std::uint32_t received = mMessages[message].msg_len - sizeof(OffloadHeader);
    const unsigned inserted =
        (ancillary.auxdata.tp_status & TP_STATUS_VLAN_VALID) != 0 && received >= AddressesSize ? VlanTagSize : 0;
    const std::uint32_t size = received + inserted;
    const bool large = received > SmallSize;

    const unsigned packet = batch.count;
    batch.origins[packet] = MakeOrigin(WideTime{ancillary.time.tv_sec} * 1'000'000'000 + ancillary.time.tv_nsec, 0);
    if (size > mGeometry.packetSize)
    {
        batch.AddTooLarge(size, mInterface.LinkType());
        return true;
    }
    if (Footprint(size) > budget.bytes || (large && budget.largeFrames == 0))
        return false;
    budget.bytes -= Footprint(size);
    budget.largeFrames -= large;

    const std::uint32_t offset =
        large ? std::exchange(buffers.large, mLarge.Take()) : std::exchange(buffers.small, mSmall.Take());
    const std::span frame(mMemory.At(offset), received);
    if (large)
        std::memcpy(frame.data(), mMemory.At(buffers.small), SmallSize);
    if ((buffers.offload.flags & OffloadHeader::NeedsChecksum) != 0 && buffers.offload.checksumStart < received)
        FinishChecksum(frame.subspan(buffers.offload.checksumStart), buffers.offload.checksumField);
    if (inserted != 0)
        InsertTag(frame.data(), ancillary.auxdata);

    batch.Add(offset - inserted, size, mInterface.LinkType());
    mOffloads[std::size_t{batch.index} * mGeometry.batchSize + packet] =
        OffloadOf(batch, packet, buffers.offload, inserted);
    return true;
}

bool Receiver::AwaitFrame(int milliseconds) const noexcept
{
    pollfd wanted{receiveSocket.FileDescriptor(), POLLIN, 0};
    return poll(&wanted, 1, milliseconds) > 0;
}

}
