#include "OpenNet/Engine/Output.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/Port/WithoutFcs.h"

#include <utility>

namespace OpenNet::Internal
{

std::vector<std::unique_lock<SendLock>> Output::Hold()
{
    std::vector<std::unique_lock<SendLock>> locks;
    locks.reserve(mLocks.size());
    for (SendLock& lock : mLocks)
        locks.emplace_back(lock);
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
    SendLock& queue = mLocks[delivery.queue];
    if (delivery.backpressure)
        queue.lock();
    else if (!queue.LockUnlessStalled())
        return mCounters->CountSent(delivery);
    const std::unique_lock lock(queue, std::adopt_lock);
    delivery.stalled = &queue.stalled;
    if (mPort == nullptr)
        throw Error(STATUS_INVALID_ADAPTER, "The adapter's system has been deleted.");

    std::exception_ptr failure;
    const bool wasInside = std::exchange(insidePipeline, true);
    try
    {
        if (enabled)
            SendThroughPort(delivery);
    }
    catch (...)
    {
        failure = std::current_exception();
    }
    insidePipeline = wasInside;
    queue.stalled.store(false, std::memory_order_relaxed);
    mCounters->CountSent(delivery);
    if (failure)
        std::rethrow_exception(failure);
}

void Output::SendThroughPort(Delivery& delivery)
{
    if (!delivery.batch.mayHaveFcs || mPort->Facts().keepsFcs)
        return mPort->Send(delivery);
    const WithoutFcs shortened(delivery);
    mPort->Send(delivery);
}

unsigned Output::SendFrames(std::span<const std::byte> frames, unsigned frameSize)
{
    std::array<OpenNet_PacketInfo, MaxBurst> infos;
    std::array<FrameSlot, MaxBurst> slots;
    std::array<std::uint32_t, MaxBurst> packets;
    OpenNet_Origin origin{};
    // Outputs only read frames.
    Batch batch{const_cast<std::byte*>(frames.data()), infos.data(), &origin, slots.data(), 0, 0, 0, {}};
    batch.StampNow();
    for (std::size_t offset = 0; offset < frames.size(); offset += frameSize)
    {
        packets.at(batch.count) = batch.count;
        batch.Add(offset, frameSize, LinkTypeEthernet);
    }

    // With `stopping` set, a port that might never have room is waited for only briefly.
    const std::atomic<bool> stopping = true;
    Delivery delivery{batch, {packets.data(), batch.count}, true, stopping, false};
    Send(delivery);
    return delivery.sentPackets;
}

}
