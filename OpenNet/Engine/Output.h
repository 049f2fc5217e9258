#pragma once

#include "OpenNet/Observe/AdapterCounters.h"
#include "OpenNet/Port/Port.h"
#include "OpenNet/Port/SendLock.h"

#include <mutex>

namespace OpenNet::Internal
{

/// An adapter's sending side, whose threads take turns at each send queue. A PacketGenerator may hold it past the
/// adapter's end.
class Output
{
public:
    Output(Port& port, AdapterCounters& counters) : mPort(&port), mCounters(&counters) {}

    /// Keeps senders out, while the port is changed.
    [[nodiscard]] std::vector<std::unique_lock<SendLock>> Hold();
    /// Opens the port, and learns its send queues. No packet thread is sending.
    void Open();
    /// Makes every later send fail, because the adapter is about to be deleted.
    void Abandon();
    [[nodiscard]] bool IsAbandoned();

    /// Every packet is counted as sent or dropped, even if the port throws.
    void Send(Delivery& delivery);
    /// Sends Ethernet frames of one size, which lie one after the other in the caller's memory. Returns how many were
    /// sent.
    unsigned SendFrames(std::span<const std::byte> frames, unsigned frameSize);

    std::atomic<bool> enabled = true;

private:
    void SendThroughPort(Delivery& delivery);

    std::array<SendLock, Adapter::MAX_QUEUES> mLocks;
    std::atomic<unsigned> mQueueQty = 1;
    Port* mPort;
    AdapterCounters* mCounters;
};

/// The most frames for SendFrames.
constexpr unsigned MaxBurst = 64;

}
