#pragma once

#include "OpenNet/Pipeline/Batch.h"

#include <OpenNet/Adapter.h>

#include <array>
#include <atomic>
#include <memory>
#include <string>

namespace OpenNet::Internal
{

/// The sizes that an adapter receives with.
struct Geometry
{
    unsigned batchQty = 1;
    unsigned batchSize = 1;
    unsigned packetSize = MaxPacketSize;

    /// The most that the footprints of one batch's frames may add up to.
    [[nodiscard]] std::size_t BatchBytes() const { return batchSize * Footprint(2048) + Footprint(packetSize); }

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
    /// Its input comes to an end.
    bool finite = false;
    /// Its input can wait, so it does: no packet of it is shed for a slow output.
    bool patient = false;
    /// Its buffers can pass to another such port, so all of them detach together.
    bool lendsBuffers = false;
    /// Its timestamps are finer than microseconds.
    bool nanoseconds = false;
    /// Of its first packet.
    std::uint16_t linkType = LinkTypeEthernet;
    bool mayMixLinkTypes = false;
    std::vector<std::string> filesRead;
    std::vector<std::string> filesWritten;
};

struct LinkState
{
    bool up = true;
    unsigned speed_Mb_s = 0;
    std::array<std::uint8_t, 6> address{};
    /// Packets lost before they were received.
    std::uint64_t missed = 0;
};

/// What an output should know before its first packet.
struct OutputPlan
{
    std::uint16_t linkType = LinkTypeEthernet;
    bool nanoseconds = false;
    std::uint64_t fileSize = 0;
    unsigned fileQty = 0;
};

/// Some packets of a batch, on their way out.
struct Delivery
{
    Batch& batch;
    std::span<const std::uint32_t> packets;
    /// Wait for room instead of refusing packets. A port that might never have room gives up once `stopping` is set.
    bool patient;
    const std::atomic<bool>& stopping;
    /// Nothing else will read these packets, so the port may take their buffers over.
    bool last;

    /// The port sets this before it waits, so that impatient senders do not queue behind it.
    std::atomic<bool>* stalled = nullptr;

    /// The port adds what it sent. The rest count as dropped.
    std::uint64_t sentPackets = 0;
    std::uint64_t sentBytes = 0;

    void CountSent(std::uint32_t packet)
    {
        ++sentPackets;
        sentBytes += batch.infos[packet].mSize_byte;
    }
};

/// The part of an adapter that differs by kind. One thread receives, and one at a time sends. Failures are exceptions.
class Port
{
public:
    virtual ~Port() = default;

    [[nodiscard]] const PortFacts& Facts() const { return mFacts; }
    /// Safe from any thread.
    [[nodiscard]] virtual LinkState State() const { return {}; }

    /// Before a start, and only when the geometry has changed: the port gets memory to receive into.
    [[nodiscard]] virtual std::size_t MemoryNeeded(const Geometry& /*geometry*/) const { return 0; }
    virtual void Attach(const PortMemory& /*memory*/, const Geometry& /*geometry*/) {}
    /// Gives back the buffers of other ports.
    virtual void Detach() noexcept {}

    /// Checks that Open can succeed, without changing any file's content.
    virtual void Prepare(const OutputPlan& /*plan*/) {}
    /// Both are called at each start, also on a port that is open.
    virtual void Open() {}
    /// Returns once all that was sent has left, or throws why not.
    virtual void Flush() {}

    virtual void StartReceiving() {}
    /// Takes no more from the source. True while the port still holds packets that it has accepted.
    virtual bool StopReceiving() { return false; }
    /// Adds what has arrived to an empty batch, up to `limit` packets, without waiting. Each frame has its room free on
    /// both sides. False once a finite input has ended. It throws only with the batch still empty.
    virtual bool Receive(Batch& /*batch*/, unsigned /*limit*/) { return false; }
    /// Batches come back in the order in which they were filled.
    virtual void Release(Batch& /*batch*/) noexcept {}
    /// Waits for packets, for a few milliseconds at most.
    virtual void Idle() {}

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
    /// Not while a Send runs.
    virtual void SetCallback(Adapter::Packet_Callback callback, void* context) = 0;
};

/// Defined with the ports, under `Adapters/`.
std::unique_ptr<Port> OpenPort(const std::string& description, const std::string& dpdkArguments);

}
