#pragma once

#include "OpenNet/Port/Batch.h"

#include <OpenNet/Adapter.h>

#include <array>
#include <atomic>
#include <chrono>
#include <memory>
#include <string>

namespace OpenNet::Internal
{

/// The sizes that an adapter receives with. Each queue has batches of its own.
struct Geometry
{
    unsigned batchQty = 1;
    unsigned batchSize = 1;
    unsigned packetSize = MaxPacketSize;
    unsigned queueQty = 1;
    /// The largest frame of which the port can fill a whole batch.
    unsigned slotSize = 2048;
    /// The threads that share each queue's launches. With 0, its packet thread makes them.
    unsigned launchThreadQty = 0;

    /// The extra bytes that a batch has for frames that are larger than a slot.
    [[nodiscard]] std::size_t SpillBytes() const { return std::max(batchSize / 2048, 1U) * Footprint(packetSize); }
    /// The most that the footprints of one batch's frames may add up to.
    [[nodiscard]] std::size_t BatchBytes() const { return batchSize * Footprint(slotSize) + SpillBytes(); }

    bool operator==(const Geometry&) const = default;
};

/// A port's part of an arena, aligned to a page.
struct PortMemory
{
    /// The arena's start, from which a batch's offsets count. It keeps the arena alive.
    std::shared_ptr<std::byte> base;
    std::size_t offset = 0;
    std::size_t size = 0;

    [[nodiscard]] std::byte* At(std::size_t offsetInArena) const { return base.get() + offsetInArena; }
};

/// What never changes about a port.
struct PortFacts
{
    std::string comment;
    bool canReceive = false;
    bool canSend = false;
    /// The most receive queues.
    unsigned maxQueues = 1;
    /// The largest frame of which it can fill a whole batch.
    unsigned slotSize = Geometry().slotSize;
    /// The default on a GPU. A large batch spreads the cost of its launches, until the buffers that the host touches no
    /// longer fit its cache.
    unsigned gpuBatchSize = MaxBatchSize;
    /// Its input comes to an end. It has one queue.
    bool finite = false;
    /// Each of its queues has the whole input, so only Config::mThreadQty asks for several.
    bool repeats = false;
    /// Its input can wait for a slow output, so none of its packets is dropped for lack of room.
    bool backpressure = false;
    /// Its buffers can pass to another such port, so all of them detach together.
    bool lendsBuffers = false;
    /// It records a frame check sequence as such. Other outputs are given their frames without one.
    bool keepsFcs = false;
    /// It reads a folder or a list of files, so reports name each packet's file.
    bool mergesFiles = false;
    /// Its timestamps are finer than microseconds.
    bool nanoseconds = false;
    /// The link type of its first packet.
    std::uint16_t linkType = LinkTypeEthernet;
    bool mayMixLinkTypes = false;
    std::vector<std::string> filesRead;
    std::vector<std::string> filesWritten;
};

/// The time that a link gets to come up. 10GBASE-T takes up to 9 seconds.
constexpr std::chrono::seconds LongestNegotiation{10};

struct LinkState
{
    bool up = true;
    unsigned speed_Mb_s = 0;
    std::array<std::uint8_t, 6> address{};
    /// Packets lost before they were received.
    std::uint64_t missed = 0;
};

/// What an output should know before its first packet.
struct OutputSettings
{
    std::uint16_t linkType = LinkTypeEthernet;
    bool nanoseconds = false;
    std::uint64_t fileSize = 0;
    unsigned fileQty = 0;
    /// The send queues wanted, and the largest frame.
    unsigned queueQty = 1;
    unsigned packetSize = MaxPacketSize;
    /// A capture is pcapng even if its name does not say so.
    bool pcapng = false;
};

/// A traced packet carries its CaptureInfo in its last reserved bytes, for Capture_Write. Zeros mean that it has none.
inline void PutCaptureInfo(Adapter::TracedPacket& packet, const CaptureInfo& info)
{
    std::end(packet.mReserved)[-1] = info.fcsSize + 1;
    std::end(packet.mReserved)[-2] = info.swapped;
}

inline CaptureInfo CaptureInfoIn(const Adapter::TracedPacket& packet)
{
    return {0, static_cast<std::int8_t>(std::end(packet.mReserved)[-1] - 1), std::end(packet.mReserved)[-2] != 0};
}

/// Some packets of a batch, on their way out.
struct Delivery
{
    Batch& batch;
    std::span<const std::uint32_t> packets;
    /// Wait for room instead of refusing packets. A port that might never have room gives up once `stopping` is set.
    bool backpressure;
    const std::atomic<bool>& stopping;
    /// Nothing else will read these packets, so the port may take their buffers over.
    bool last;
    /// One of the port's send queues.
    unsigned queue = 0;

    /// The port sets this before it waits, so that senders without backpressure do not queue behind it.
    std::atomic<bool>* stalled = nullptr;

    /// The port adds what it sent. The rest count as dropped.
    std::uint64_t sentPackets = 0;
    std::uint64_t sentBytes = 0;
    /// Of the rest, those that it can never carry.
    unsigned tooLarge = 0;
    unsigned otherLinkType = 0;

    void CountSent(std::uint32_t packet)
    {
        ++sentPackets;
        sentBytes += batch.infos[packet].mSize_byte;
    }
};

/// One receive queue of a port, driven by one thread at a time. Failures are exceptions.
class RxQueue
{
public:
    virtual void StartReceiving() {}
    /// Takes no more from the source. True while it still holds packets that it has accepted, and wants them received.
    virtual bool StopReceiving() noexcept { return false; }
    /// Follows the last Receive of a run.
    virtual void EndReceiving() noexcept {}

    /// Adds what has arrived to an empty batch, up to `limit` packets, without waiting. Each frame has its room free on
    /// both sides. False once a finite input has ended. It throws only with the batch still empty.
    virtual bool Receive(Batch& batch, unsigned limit) = 0;
    /// Batches come back in the order in which they were filled.
    virtual void Release(Batch& /*batch*/) noexcept {}
    /// Waits for packets, but not so long that a stop would seem slow.
    virtual void Idle() {}

protected:
    ~RxQueue() = default;
};

/// The part of an adapter that differs by kind. Failures are exceptions.
class Port
{
public:
    virtual ~Port() = default;

    [[nodiscard]] const PortFacts& Facts() const { return mFacts; }
    /// Safe from any thread.
    [[nodiscard]] virtual LinkState State() const { return {}; }
    /// Words for people, which may change at a start. Safe from any thread.
    [[nodiscard]] virtual std::string Comment() const { return mFacts.comment; }
    /// Takes the link down, so that its other end loses it too, or lets it come up. Returns false if this kind of port
    /// cannot. The port has been prepared.
    virtual bool SetLinkEnabled(bool /*enabled*/) { return false; }
    /// Called ten times a second during a run, on the supervisor's thread, to take up a link that has come back.
    virtual void PollLink() noexcept {}

    /// Before a start, and only when the geometry has changed: each queue gets memory to receive into. The port owns
    /// the receive queues, which last until the next Attach.
    [[nodiscard]] virtual std::size_t MemoryNeeded(const Geometry& /*geometry*/) const { return 0; }
    virtual std::vector<RxQueue*> Attach(std::span<const PortMemory> /*memories*/, const Geometry& /*geometry*/)
    {
        return {};
    }
    /// Gives back the buffers of other ports.
    virtual void Detach() noexcept {}

    /// Checks that Open can succeed, without changing any file's content.
    virtual void Prepare(const OutputSettings& /*settings*/) {}
    /// Both are called at each start, also on a port that is open.
    virtual void Open() {}
    /// Returns once all that was sent has left, or throws why not.
    virtual void Flush() {}

    /// Known once the port is open. One thread at a time sends on each queue.
    [[nodiscard]] virtual unsigned SendQueueQty() const { return 1; }
    virtual void Send(Delivery& /*delivery*/) {}

protected:
    PortFacts mFacts;
};

/// What the port of a `memory:` adapter can do besides. Safe from any thread.
class HostPort : public Port
{
public:
    /// Returns how many were taken, which is all of them if it may `wait`.
    virtual unsigned Submit(std::span<const Adapter::Packet> packets, bool wait) = 0;
    /// It must not be called while another thread is in Send.
    virtual void SetCallback(Adapter::Packet_Callback callback, void* context) = 0;
};

}
