#include "OpenNet/Port/Arena.h"

#include "OpenNet/Core/Error.h"

#include <sys/mman.h>

namespace OpenNet::Internal
{

namespace
{
std::shared_ptr<std::byte> MapPages(std::size_t size, int flags)
{
    void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    if (pages == MAP_FAILED)
        throw std::bad_alloc();
    return {static_cast<std::byte*>(pages), [size](std::byte* start) { munmap(start, size); }};
}
}

std::shared_ptr<std::byte> AllocatePages(std::size_t size)
{
    return MapPages(size, 0);
}

std::shared_ptr<std::byte> AllocateTable(std::size_t size)
{
    std::shared_ptr<std::byte> memory = MapPages(size, MAP_NORESERVE);
    // Linux may refuse, which only costs speed.
    madvise(memory.get(), size, MADV_HUGEPAGE);
    return memory;
}

Arena::Arena(std::shared_ptr<Device> device, bool staged, const Geometry& geometry, std::size_t portBytes)
    : mDevice(std::move(device)), mGeometry(geometry), mSlots(std::size_t{geometry.batchQty} * geometry.batchSize),
      mBatches(geometry.batchQty)
{
    const std::size_t page = PageSize();
    constexpr std::size_t PerPacket = sizeof(OpenNet_PacketInfo) + sizeof(OpenNet_Origin);
    const std::size_t places = RoundUp(geometry.batchSize, 16);
    const std::size_t arrays = RoundUp(TableSize(std::size_t{geometry.batchQty} * MaxStages), 128);
    const std::size_t frames = arrays + geometry.batchQty * places * PerPacket;
    mMemory.size = RoundUp(portBytes, page);
    const std::size_t size = frames + page + mMemory.size + GuardSize;
    if (size > UINT32_MAX)
        throw Error(
            STATUS_NOT_ENOUGH_MEMORY,
            "{} batches of {} packets would need {} MiB, and an adapter has at most 4,096. Use fewer or smaller "
            "batches.",
            geometry.batchQty, geometry.batchSize, size >> 20);

    if (staged)
        mMemory.base = AllocatePages(size);
    else
    {
        const std::shared_ptr<MappedBuffer> mapped = mDevice->AllocateShared(size);
        mMemory.base = {mapped, mapped->Data()};
        mBuffer = mapped->Buffer();
    }
    std::byte* const base = mMemory.base.get();
    const auto address = reinterpret_cast<std::uintptr_t>(base);
    mMemory.offset = RoundUp(address + frames, page) - address;
    std::memset(base, 0, arrays);
    reinterpret_cast<OpenNet_BufferHeader*>(base)->mPacketSize_byte = geometry.packetSize;

    for (unsigned i = 0; i < geometry.batchQty; ++i)
    {
        Batch& batch = mBatches[i];
        batch.base = base;
        batch.index = i;
        batch.infos = reinterpret_cast<OpenNet_PacketInfo*>(base + arrays + i * places * PerPacket);
        batch.origins = reinterpret_cast<OpenNet_Origin*>(batch.infos + places);
        batch.slots = &mSlots[std::size_t{i} * geometry.batchSize];
    }
}

}
