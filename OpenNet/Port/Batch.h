#pragma once

#include "Kernels/OpenNetK/Packet.h"
#include "OpenNet/Core/Sizes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace OpenNet::Internal
{

constexpr std::uint16_t LinkTypeEthernet = 1;
constexpr unsigned EthernetHeaderSize = 14;
constexpr unsigned VlanTagSize = 4;
constexpr unsigned MaxPacketSize = 256 << 10;
constexpr unsigned MaxBatchSize = 32768;
constexpr unsigned MaxAdapters = 30;
/// The longest list of stages.
constexpr unsigned MaxStages = 24;
constexpr std::uint32_t DestinationBits = (1U << MaxAdapters) - 1;
constexpr unsigned Room = OPEN_NET_PACKET_ROOM_byte;

/// The bytes that a frame takes where frames are packed: it starts `Room` bytes in, on a cache line.
constexpr std::size_t Footprint(std::size_t frameSize)
{
    return Room + RoundUp(frameSize + Room, 64);
}

inline std::uint64_t NanosecondsSince1970()
{
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

/// Nanoseconds since 1970, as wide as pcapng allows. Negative for a packet that has no time.
using WideTime = __int128;

inline WideTime TimeOf(const OpenNet_Origin& origin)
{
    return WideTime{origin.mEra} << 64 | origin.mTimestamp_ns;
}

inline OpenNet_Origin MakeOrigin(WideTime time, std::uint32_t missing)
{
    return {time < 0 ? 0 : static_cast<std::uint64_t>(time), missing, static_cast<int>(time >> 64)};
}

/// A frame as it was received, where no kernel can change it.
struct FrameSlot
{
    std::uint32_t offset;
    std::uint32_t size;
    /// The `rte_mbuf` that holds it, if any. An output that takes the buffer over leaves null.
    void* buffer;
};

/// Writes a packet's info as a kernel is to find it, in two wide stores where the compiler would make one for each
/// field.
inline void Describe(OpenNet_PacketInfo& info, const FrameSlot& slot, std::uint16_t linkType)
{
    static_assert(std::endian::native == std::endian::little);
    const std::uint64_t low = std::uint64_t{slot.offset} << 32;
    const std::uint64_t high = slot.size | std::uint64_t{linkType} << 32;
    auto* bytes = reinterpret_cast<std::byte*>(&info);
    std::memcpy(bytes, &low, sizeof(low));
    std::memcpy(bytes + sizeof(low), &high, sizeof(high));
}

/// What a frame needs on its way out if Linux has merged it from several segments, or has yet to cut it into them.
struct Offload
{
    /// The payload of each segment but the last; 0 for an ordinary frame.
    std::uint16_t segmentSize = 0;
    /// Where its innermost TCP or UDP header was in the slot.
    std::uint16_t transport = 0;
    bool udp = false;
};

/// What a capture says about a packet, besides its time and its lengths.
struct CaptureInfo
{
    /// The index of its file among those that its port reads.
    std::uint32_t file = 0;
    /// The bytes of frame check sequence that ended it on the wire, or -1 if the capture does not say.
    std::int8_t fcsSize = -1;
    /// The capture is in the other byte order, which some link types' headers follow.
    bool swapped = false;
};

/// Warns, once for each link type, if the parser cannot read its frames.
void WarnOfUnknownLinkType(std::uint16_t linkType);

/// The bytes of one entry, by OPEN_NET_COLUMN_ index. The column of outputs has several entries for each packet.
constexpr std::array<std::size_t, OPEN_NET_COLUMN_QTY> ColumnEntrySizes = {
    sizeof(OpenNet_Layers), sizeof(std::uint32_t), sizeof(OpenNet_Result), sizeof(float), sizeof(OpenNet_ChainState)};

/// The rows of bytes that a model was given, for observers. Row i is that of the packet at place i in the selection.
struct InputRows
{
    const std::byte* first = nullptr;
    std::size_t stride = 0;
    unsigned size = 0;
};

/// Packets that travel together. It owns none of its arrays.
struct Batch
{
    /// Where offsets count from.
    std::byte* base = nullptr;
    OpenNet_PacketInfo* infos = nullptr;
    OpenNet_Origin* origins = nullptr;
    FrameSlot* slots = nullptr;

    /// Its place among its arena's batches.
    unsigned index = 0;
    unsigned count = 0;
    /// 0 if all packets share the first origin, otherwise 1.
    unsigned originStep = 1;
    /// Every link type that it has held, the latest last.
    std::vector<std::uint16_t> linkTypes;
    /// Null if all its frames are ordinary.
    const Offload* offloads = nullptr;
    /// Null unless its frames come from a capture. With a step of 0, all share the first entry.
    const CaptureInfo* captureInfos = nullptr;
    unsigned captureInfoStep = 1;
    /// False if no frame ends in a frame check sequence.
    bool mayHaveFcs = false;

    /// The stages' columns, by OPEN_NET_COLUMN_ index. Null where the host cannot see a column, or it is not made.
    std::array<void*, OPEN_NET_COLUMN_QTY> columns{};
    /// The entries of the selection or, without that column, `count`.
    unsigned selectedQty = 0;
    InputRows inputs{};

    [[nodiscard]] OpenNet_Layers* Layers() const
    {
        return static_cast<OpenNet_Layers*>(columns[OPEN_NET_COLUMN_LAYERS]);
    }
    [[nodiscard]] std::uint32_t* Selection() const
    {
        return static_cast<std::uint32_t*>(columns[OPEN_NET_COLUMN_SELECTION]);
    }
    [[nodiscard]] OpenNet_Result* Results() const
    {
        return static_cast<OpenNet_Result*>(columns[OPEN_NET_COLUMN_RESULTS]);
    }
    [[nodiscard]] OpenNet_ChainState* Chain() const
    {
        return static_cast<OpenNet_ChainState*>(columns[OPEN_NET_COLUMN_CHAIN]);
    }

    /// Whether no stage has given the packet a verdict yet.
    [[nodiscard]] bool IsOpen(unsigned packet) const { return infos[packet].mSendTo == 0; }

    /// Gives the packet its verdict ahead of the packet kernels, which then skip it. No destination means a drop.
    void Decide(unsigned packet, std::uint8_t reason, std::uint32_t destinations = 0)
    {
        infos[packet].mSendTo = OPEN_NET_PACKET_PROCESSED | destinations;
        infos[packet].mReason = reason;
    }

    void Add(std::size_t offset, std::uint32_t size, std::uint16_t linkType, void* buffer = nullptr)
    {
        const FrameSlot slot{static_cast<std::uint32_t>(offset), size, buffer};
        const unsigned packet = count++;
        Describe(infos[packet], slot, linkType);
        slots[packet] = slot;
    }

    /// Adds `added` frames of one link type, of which `slotOf(i)` gives each. It is several times as fast as Add, since
    /// the compiler must assume that a store into an array changes any member.
    void AddRun(unsigned added, std::uint16_t linkType, const auto& slotOf)
    {
        OpenNet_PacketInfo* const newInfos = infos + count;
        FrameSlot* const newSlots = slots + count;
        count += added;
        for (unsigned i = 0; i < added; ++i)
        {
            const FrameSlot slot = slotOf(i);
            Describe(newInfos[i], slot, linkType);
            newSlots[i] = slot;
        }
    }

    /// Turns the packet into one that is only counted, and has no bytes in the arena.
    void MarkTooLarge(unsigned packet, std::uint32_t size)
    {
        infos[packet] = {OPEN_NET_PACKET_PROCESSED, 0, 0, infos[packet].mLinkType, OPEN_NET_REASON_TOO_LARGE, 0};
        slots[packet] = {0, size, slots[packet].buffer};
    }

    void AddTooLarge(std::uint32_t size, std::uint16_t linkType)
    {
        Add(0, 0, linkType);
        MarkTooLarge(count - 1, size);
    }

    void NoteLinkType(std::uint16_t linkType)
    {
        if (!linkTypes.empty() && linkTypes.back() == linkType)
            return;
        if (std::erase(linkTypes, linkType) == 0)
            WarnOfUnknownLinkType(linkType);
        linkTypes.push_back(linkType);
    }

    /// Gives all packets the present time, and says that none of their bytes are missing.
    void StampNow()
    {
        originStep = 0;
        origins[0] = {NanosecondsSince1970(), 0, 0};
    }

    [[nodiscard]] const OpenNet_Origin& Origin(unsigned packet) const { return origins[packet * originStep]; }

    [[nodiscard]] std::span<const std::byte> Frame(unsigned packet) const
    {
        return {base + infos[packet].mOffset_byte, infos[packet].mSize_byte};
    }

    [[nodiscard]] CaptureInfo CaptureInfoOf(unsigned packet) const
    {
        return captureInfos != nullptr ? captureInfos[packet * captureInfoStep] : CaptureInfo();
    }

    /// The bytes that a snap length has cut off. Some captures claim a length on the wire below what they hold.
    [[nodiscard]] unsigned MissingSize(unsigned packet) const
    {
        return std::max(static_cast<std::int32_t>(Origin(packet).mMissing_byte), 0);
    }

    [[nodiscard]] std::uint32_t WireSize(unsigned packet) const
    {
        return infos[packet].mSize_byte + Origin(packet).mMissing_byte;
    }
};

}
