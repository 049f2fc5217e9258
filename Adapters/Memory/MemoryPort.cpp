#include "Adapters/Ports.h"
#include "OpenNet/Core/Error.h"

#include <condition_variable>
#include <cstring>
#include <deque>
#include <mutex>

namespace OpenNet::Internal
{

namespace
{

/// The host copies its frames straight into a ring in the arena. Positions count bytes since the ring was made.
class MemoryPort final : public HostPort, RxQueue
{
public:
    MemoryPort()
    {
        mFacts.comment = "Exchanges packets with the host program";
        mFacts.canReceive = mFacts.canSend = mFacts.backpressure = mFacts.nanoseconds = true;
    }

    LinkState State() const override { return {.missed = mMissed}; }

    // The ring has room for one extra batch, which the host fills while the others are in flight.
    std::size_t MemoryNeeded(const Geometry& geometry) const override
    {
        return (geometry.batchQty + 1) * geometry.BatchBytes();
    }

    std::vector<RxQueue*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        const std::scoped_lock lock(mMutex);
        mMemory = memories.front();
        mGeometry = geometry;
        // Packets are left over only if the last run stopped at its packet limit.
        mMissed += mWaiting.size();
        mWaiting.clear();
        mFilled = mReleased = 0;
        return {this};
    }

    void StartReceiving() override
    {
        const std::scoped_lock lock(mMutex);
        mAccepting = true;
    }

    bool StopReceiving() noexcept override
    {
        const std::scoped_lock lock(mMutex);
        mAccepting = false;
        mRoom.notify_all();
        return !mWaiting.empty();
    }

    unsigned Submit(std::span<const Adapter::Packet> packets, bool wait) override
    {
        const std::uint64_t now = NanosecondsSince1970();
        std::unique_lock lock(mMutex);
        unsigned taken = 0;
        while (true)
        {
            if (!mAccepting)
                throw Error(STATUS_SYSTEM_NOT_STARTED,
                            "The adapter is not receiving, and took {} of the {} packets. Set its "
                            "filter and start the system.",
                            taken, packets.size());
            while (taken < packets.size() && Store(packets[taken], now))
                ++taken;
            mArrived.notify_one();
            if (taken == packets.size() || !wait)
                return taken;
            mRoom.wait(lock);
        }
    }

    bool Receive(Batch& batch, unsigned limit) override
    {
        const std::scoped_lock lock(mMutex);
        batch.NoteLinkType(LinkTypeEthernet);
        for (std::size_t room = mGeometry.BatchBytes(); batch.count < limit && !mWaiting.empty(); mWaiting.pop_front())
        {
            const Waiting& packet = mWaiting.front();
            if (__builtin_sub_overflow(room, RingBytes(packet.size), &room))
                break;
            batch.origins[batch.count] = {packet.time_ns, 0, 0};
            if (packet.size <= mGeometry.packetSize)
                batch.Add(Offset(packet.position), packet.size, LinkTypeEthernet);
            else
                batch.AddTooLarge(packet.size, LinkTypeEthernet);
            mBatchEnds.at(batch.index) = packet.position + RingBytes(packet.size);
        }
        return true;
    }

    void Release(Batch& batch) noexcept override
    {
        const std::scoped_lock lock(mMutex);
        mReleased = mBatchEnds[batch.index];
        mRoom.notify_all();
    }

    void Idle() override
    {
        std::unique_lock lock(mMutex);
        mArrived.wait_for(lock, std::chrono::milliseconds(2), [this] { return !mWaiting.empty(); });
    }

    void SetCallback(Adapter::Packet_Callback callback, void* context) override
    {
        mCallback = callback;
        mContext = context;
    }

    void Send(Delivery& delivery) override
    {
        // These are copied to locals, since the compiler must assume that storing a size can change any member.
        const std::byte* const base = delivery.batch.base;
        const OpenNet_PacketInfo* const infos = delivery.batch.infos;
        const auto send = [&](auto timeOf) {
            std::array<Adapter::Packet, 256> shown;
            for (auto left = delivery.packets; !left.empty() && mCallback != nullptr;)
            {
                const auto some = left.first(std::min(left.size(), shown.size()));
                left = left.subspan(some.size());
                Adapter::Packet* next = shown.data();
                std::uint64_t bytes = 0;
#pragma GCC unroll 4
                for (const std::uint32_t packet : some)
                    if (const OpenNet_PacketInfo& info = infos[packet]; info.mLinkType == LinkTypeEthernet) [[likely]]
                    {
                        bytes += info.mSize_byte;
                        *next++ = {base + info.mOffset_byte, info.mSize_byte, timeOf(packet)};
                    }
                const std::size_t count = next - shown.data();
                delivery.sentPackets += count;
                delivery.sentBytes += bytes;
                delivery.otherLinkType += some.size() - count;
                if (count != 0)
                    mCallback(mContext, shown.data(), count);
            }
        };
        const OpenNet_Origin* const origins = delivery.batch.origins;
        if (delivery.batch.originStep == 0)
            send([time = origins->mTimestamp_ns](std::uint32_t) { return time; });
        else
            send([origins](std::uint32_t packet) { return origins[packet].mTimestamp_ns; });
    }

private:
    struct Waiting
    {
        std::uint64_t position;
        std::uint64_t time_ns;
        std::uint32_t size;
    };

    std::size_t RingBytes(std::uint32_t size) const
    {
        return Footprint(size <= mGeometry.packetSize ? size : 0);
    }
    std::size_t Offset(std::uint64_t position) const
    {
        return mMemory.offset + position % mMemory.size + Room;
    }

    bool Store(const Adapter::Packet& packet, std::uint64_t now)
    {
        const std::size_t size = RingBytes(packet.mSize_byte);
        const std::uint64_t position =
            mFilled % mMemory.size + size > mMemory.size ? RoundUp(mFilled, mMemory.size) : mFilled;
        if (position + size - mReleased > mMemory.size)
            return false;
        if (packet.mSize_byte <= mGeometry.packetSize)
            std::memcpy(mMemory.At(Offset(position)), packet.mData, packet.mSize_byte);
        mWaiting.push_back({position, packet.mTimestamp_ns != 0 ? packet.mTimestamp_ns : now, packet.mSize_byte});
        mFilled = position + size;
        return true;
    }

    std::mutex mMutex;
    std::condition_variable mArrived;
    std::condition_variable mRoom;
    PortMemory mMemory;
    Geometry mGeometry;
    bool mAccepting = false;
    std::deque<Waiting> mWaiting;
    std::uint64_t mFilled = 0;
    std::uint64_t mReleased = 0;
    std::array<std::uint64_t, OPEN_NET_MAX_BATCHES> mBatchEnds{};
    std::atomic<std::uint64_t> mMissed = 0;

    Adapter::Packet_Callback mCallback = nullptr;
    void* mContext = nullptr;
};

}

std::unique_ptr<Port> OpenMemoryPort()
{
    return std::make_unique<MemoryPort>();
}

}
