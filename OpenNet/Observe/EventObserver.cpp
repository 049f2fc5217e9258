#include "OpenNet/Observe/EventObserver.h"

#include "OpenNet/Core/Error.h"

#include <cstring>

namespace OpenNet
{

using namespace Internal;

struct Internal::BufferImpl final : Buffer
{
    static constexpr unsigned MostShown = 64;

    BufferImpl(const Batch& batch, unsigned first)
        : base(batch.base), infos(batch.infos + first, std::min(MostShown, batch.count - first))
    {
    }

    const std::byte* base;
    std::span<const OpenNet_PacketInfo> infos;
};

namespace
{

const BufferImpl& Self(const Buffer* buffer)
{
    return *static_cast<const BufferImpl*>(buffer);
}

bool IsMarked(const OpenNet_PacketInfo& info)
{
    return (info.mSendTo & OPEN_NET_PACKET_EVENT) != 0;
}

}

Status EventObserver::Observe(const FinishedBatch& shown)
{
    const FinishedBatchImpl& finished = FinishedBatchImpl::Of(shown);
    const Batch& batch = finished.batch;
    for (unsigned first = 0; finished.hasEvents && first < batch.count && callback != nullptr;
         first += BufferImpl::MostShown)
    {
        BufferImpl buffer(batch, first);
        if (std::ranges::any_of(buffer.infos, [](const auto& info) { return IsMarked(info) || info.mEvents != 0; }))
            callback(context, OpenNetK::EVENT_TYPE_BUFFER, batch.Origin(first).mTimestamp_ns / 1000, finished.adapterNo,
                     static_cast<Buffer*>(&buffer));
    }
    return STATUS_OK;
}

unsigned int Buffer::GetPacketCount() const
{
    return Self(this).infos.size();
}

unsigned int Buffer::GetPacketSize(unsigned int index) const
{
    return index < GetPacketCount() ? Self(this).infos[index].mSize_byte : 0;
}

unsigned int Buffer::GetPacketDestination(unsigned int index) const
{
    return index < GetPacketCount() ? Self(this).infos[index].mSendTo & DestinationBits : 0;
}

unsigned int Buffer::GetPacketEvent(unsigned int from) const
{
    for (unsigned int index = from; index < GetPacketCount(); ++index)
        if (IsMarked(Self(this).infos[index]))
            return index;
    return 0xffffffff;
}

Status Buffer::ReadPacket(unsigned int index, void* out, unsigned int outSize_byte)
{
    return Guard([&] {
        NotNull(out);
        Require(index < GetPacketCount(), STATUS_INVALID_INDEX);
        const OpenNet_PacketInfo& info = Self(this).infos[index];
        if (info.mSize_byte > outSize_byte)
            throw Error(STATUS_INVALID_SIZE, "The packet has {} bytes, and there is room for {}.", info.mSize_byte,
                        outSize_byte);
        std::memcpy(out, Self(this).base + info.mOffset_byte, info.mSize_byte);
    });
}

Status Buffer::Wait()
{
    return STATUS_OK;
}

Status Buffer::ClearEvent()
{
    return STATUS_OK;
}

Status Buffer::Display(FILE* out) const
{
    return Guard([&] {
        fmt::print(NotNull(out), "Buffer of {} packets\n", GetPacketCount());
        for (unsigned int i = 0; i < GetPacketCount(); ++i)
            fmt::print(out, "  {:2}: {} bytes to {:#010x}{}\n", i, GetPacketSize(i), GetPacketDestination(i),
                       IsMarked(Self(this).infos[i]) ? ", marked" : "");
    });
}

}
