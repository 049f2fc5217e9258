#include "OpenNet/Pipeline/Output.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Pipeline/Turn.h"

#include <utility>

namespace OpenNet::Internal
{

// GCC 12's ThreadSanitizer does not see a lock that is taken by the steady clock.
#ifdef __SANITIZE_THREAD__
using LockClock = std::chrono::system_clock;
#else
using LockClock = std::chrono::steady_clock;
#endif

std::vector<std::unique_lock<std::recursive_timed_mutex>> Output::Hold()
{
    std::vector<std::unique_lock<std::recursive_timed_mutex>> locks;
    locks.reserve(mTurnstiles.size());
    for (Turnstile& turnstile : mTurnstiles)
        locks.emplace_back(turnstile.mutex);
    return locks;
}

void Output::Open()
{
    const auto lock = Hold();
    mPort->Open();
    mQueueQty = mPort->SendQueueQty();
}

void Output::Abandon()
{
    const auto lock = Hold();
    mPort = nullptr;
}

bool Output::IsAbandoned()
{
    const auto lock = Hold();
    return mPort == nullptr;
}

void Output::Send(Delivery& delivery)
{
    delivery.queue %= mQueueQty.load(std::memory_order_relaxed);
    Turnstile& turnstile = mTurnstiles[delivery.queue];
    std::unique_lock lock(turnstile.mutex, std::defer_lock);
    if (delivery.patient)
        lock.lock();
    while (!lock && !lock.try_lock_until(LockClock::now() + std::chrono::microseconds(50)))
        if (turnstile.stalled)
            return mCounters->CountSent(delivery);
    delivery.stalled = &turnstile.stalled;
    if (mPort == nullptr)
        throw Error(STATUS_INVALID_ADAPTER, "The adapter's system has been deleted.");

    std::exception_ptr failure;
    const bool wasInside = std::exchange(insidePipeline, true);
    try
    {
        if (enabled)
            mPort->Send(delivery);
    }
    catch (...)
    {
        failure = std::current_exception();
    }
    insidePipeline = wasInside;
    turnstile.stalled.store(false, std::memory_order_relaxed);
    mCounters->CountSent(delivery);
    if (failure)
        std::rethrow_exception(failure);
}

unsigned Output::SendFrames(std::span<const std::byte> frames, unsigned frameSize)
{
    std::array<OpenNet_PacketInfo, MaxBurst> infos;
    std::array<FrameSlot, MaxBurst> slots;
    std::array<std::uint32_t, MaxBurst> packets;
    OpenNet_Origin origin{};
    // Outputs only read frames.
    Batch batch{const_cast<std::byte*>(frames.data()), infos.data(), &origin, nullptr, slots.data(), 0, 0, 0, {}};
    batch.StampNow();
    for (std::size_t offset = 0; offset < frames.size(); offset += frameSize)
    {
        packets.at(batch.count) = batch.count;
        batch.Add(offset, frameSize, LinkTypeEthernet);
    }

    // A file is waited for, and a live port only briefly.
    const std::atomic<bool> stopping = true;
    Delivery delivery{batch, {packets.data(), batch.count}, true, stopping, false};
    Send(delivery);
    return delivery.sentPackets;
}

}
