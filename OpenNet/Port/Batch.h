#pragma once

#include "Kernels/OpenNetK/Packet.h"
#include "OpenNet/Core/Sizes.h"
#include "OpenNet/Port/Findings.h"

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
constexpr unsigned MaxStages = 48;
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

/// Finds a flow in the table again, for as long as it lasts.
struct FlowHandle
{
    std::uint32_t slot;
    std::uint32_t generation;
    std::uint32_t bucket;
};

/// What the host keeps about a packet's flow, beside its OpenNet_Flow. Labels and reasons are numbers of a NameTable.
struct FlowNote
{
    /// 0 if the packet has no flow.
    std::uint64_t id;
    /// A kernel could overwrite the copy in the OpenNet_Flow.
    FlowHandle handle;
    /// 0 while the flow has no class.
    std::uint32_t label;
    float score;
    /// Why the flow is dropped.
    std::uint32_t reason;
    /// The first TCP sequence number of this direction that had not come before this packet.
    std::uint32_t awaitedSequence;
    /// The bits of OpenNet_Flow::mPassed that an earlier packet has set since this one was tracked.
    std::uint32_t passedInFlight;
    /// Which of the two ends in the flow's key sent the packet.
    std::uint8_t sender;
    /// An earlier packet of the flow is on its way through the model.
    bool awaitsLabel;
};

/// How the parser reached a packet's innermost layers. All is 0 for a packet that is in no tunnel.
struct Tunnels
{
    /// Stands for the VNIs and NVGRE ids of all the tunnels.
    std::uint32_t id;
    /// Where the innermost Ethernet header starts.
    std::uint32_t ethernetOffset;
    /// If a tunnel's own packet is a first fragment: where its IP header starts, plus 1.
    std::uint32_t fragmentedAt;
    std::uint32_t depth;
};

/// The bytes of one entry, by OPEN_NET_COLUMN_ index. The column of outputs has several entries for each packet.
constexpr std::array<std::size_t, OPEN_NET_COLUMN_QTY> ColumnEntrySizes = {sizeof(OpenNet_Result),
                                                                           sizeof(std::uint32_t),
                                                                           sizeof(OpenNet_Layers),
                                                                           sizeof(float),
                                                                           sizeof(OpenNet_ChainState),
                                                                           sizeof(OpenNet_Flow),
                                                                           sizeof(FlowNote),
                                                                           sizeof(Tunnels),
                                                                           sizeof(OpenNet_Name),
                                                                           sizeof(std::uint32_t),
                                                                           OPEN_NET_MAX_MATCHES * sizeof(std::uint32_t),
                                                                           sizeof(OpenNet_Alerts),
                                                                           sizeof(std::uint32_t)};

/// Bytes that a model is to get in place of the payload of the packet at that place in the selection.
struct JoinedInput
{
    unsigned place;
    std::string bytes;
};

/// An Ethernet frame that a stage has made. It is sent after the batch's own packets, and passes no stage.
struct MadeFrame
{
    std::uint32_t destinations;
    std::vector<std::byte> bytes;
};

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
    std::vector<JoinedInput> joinedInputs{};
    std::vector<MadeFrame> madeFrames{};
    Findings findings{};
    /// A batch may pass the stages in parts: see Postpone. These are its packets before and after the present part.
    unsigned finishedQty = 0;
    unsigned postponedQty = 0;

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

    [[nodiscard]] OpenNet_Flow* Flows() const { return static_cast<OpenNet_Flow*>(columns[OPEN_NET_COLUMN_FLOWS]); }
    [[nodiscard]] FlowNote* FlowNotes() const { return static_cast<FlowNote*>(columns[OPEN_NET_COLUMN_FLOW_NOTES]); }
    [[nodiscard]] Tunnels* TunnelColumn() const { return static_cast<Tunnels*>(columns[OPEN_NET_COLUMN_TUNNELS]); }
    [[nodiscard]] bool IsInTunnel(unsigned packet) const
    {
        return TunnelColumn() != nullptr && TunnelColumn()[packet].depth != 0;
    }
    [[nodiscard]] OpenNet_Name* Names() const { return static_cast<OpenNet_Name*>(columns[OPEN_NET_COLUMN_NAMES]); }
    [[nodiscard]] std::uint32_t* MatchQtys() const
    {
        return static_cast<std::uint32_t*>(columns[OPEN_NET_COLUMN_MATCH_QTYS]);
    }
    [[nodiscard]] std::uint32_t* Matches(std::size_t packet) const
    {
        return static_cast<std::uint32_t*>(columns[OPEN_NET_COLUMN_MATCHES]) + packet * OPEN_NET_MAX_MATCHES;
    }
    [[nodiscard]] std::uint32_t* Assertions() const
    {
        return static_cast<std::uint32_t*>(columns[OPEN_NET_COLUMN_ASSERTIONS]);
    }
    [[nodiscard]] OpenNet_Alerts* Alerts() const
    {
        return static_cast<OpenNet_Alerts*>(columns[OPEN_NET_COLUMN_ALERTS]);
    }

    /// Ends the batch ahead of that packet, for a stage that cannot take it until the earlier ones have left. The rest
    /// then start again at the first stage. Only a stage of the first segment may call this, if that is on the host.
    void Postpone(unsigned packet);
    /// Moves on to the packets that were postponed. If there are none, it makes the batch whole again and returns
    /// false.
    bool MoveToNextPart();

    /// Whether no stage has given the packet a verdict yet.
    [[nodiscard]] bool IsOpen(unsigned packet) const { return infos[packet].mSendTo == 0; }

    /// Gives the packet its verdict ahead of the packet kernels, which then skip it. No destination means a drop.
    void Decide(unsigned packet, std::uint8_t reason, std::uint32_t destinations = 0)
    {
        infos[packet].mSendTo = OPEN_NET_PACKET_PROCESSED | destinations;
        infos[packet].mReason = reason;
    }

    void MarkUnparsed(unsigned packet, bool drop)
    {
        infos[packet].mEvents |= OPEN_NET_UNPARSED_MARK;
        if (drop)
            Decide(packet, OPEN_NET_REASON_UNPARSED);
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

    [[nodiscard]] std::string_view Payload(unsigned packet, const OpenNet_Layers& layers) const
    {
        return {reinterpret_cast<const char*>(Frame(packet).data()) + layers.mPayloadOffset_byte,
                layers.mPayloadSize_byte};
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

private:
    void ShiftArrays(std::ptrdiff_t packets);
};

}
