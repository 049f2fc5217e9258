#include "Adapters/Capture/Parsers.h"
#include "OpenNet/Port/Batch.h"

namespace OpenNet::Internal
{

namespace
{
constexpr std::size_t MaxInterfaces = 1 << 16;
/// A tcpdump filter is built again for each.
constexpr std::size_t MaxLinkTypes = 64;
}

std::optional<std::uint16_t> PcapngParser::FirstLinkType() const
{
    return mInterfaces.empty() ? std::nullopt : std::optional(mInterfaces.front().linkType);
}

bool PcapngParser::Next(ByteSource& source, Record& record)
{
    const auto word = [&](std::size_t at) { return source.Get<std::uint32_t>(at, mSwapped); };
    while (source.Need(12))
    {
        const std::uint32_t type = word(0);
        if (type == SectionBlock)
        {
            mSwapped ^= word(8) != ByteOrderMagic;
            if (word(8) != ByteOrderMagic)
                ThrowDamaged(source, "a section has no byte order");
        }
        const std::uint32_t size = word(4);
        if (size < 12 || size % 4 != 0)
            ThrowDamaged(source, fmt::format("a block claims {} bytes, which is not a multiple of 4 from 12 on", size));
        RequireWithinLimit(source, size, MaxBlockSize, "bytes in a block");
        if (!source.Need(size))
            return false;
        if (word(size - 4) != size)
            ThrowDamaged(source, "a block's two lengths differ");

        const bool isPacket = type == EnhancedPacketBlock || type == SimplePacketBlock || type == ObsoletePacketBlock;
        if (isPacket)
            record = ReadPacket(source, type, size);
        else if (type == InterfaceBlock)
            ReadInterface(source, size);
        else if (type == SectionBlock && (size < 28 || source.Get<std::uint16_t>(12, mSwapped) != 1))
            ThrowDamaged(source, "a section is not of pcapng version 1");
        else if (type == SectionBlock)
            mInterfaces.clear();
        source.Skip(size);
        if (isPacket)
            return true;
    }
    return false;
}

void PcapngParser::ReadInterface(const ByteSource& source, std::uint32_t size)
{
    const auto half = [&](std::size_t at) { return source.Get<std::uint16_t>(at, mSwapped); };
    if (size < 20)
        ThrowDamaged(source, "an interface's block is too short");
    RequireWithinLimit(source, mInterfaces.size() + 1, MaxInterfaces, "interfaces in a section");
    mLinkTypes.insert(half(8));
    RequireWithinLimit(source, mLinkTypes.size(), MaxLinkTypes, "link types");

    Interface interface {
        half(8), source.Get<std::uint32_t>(12, mSwapped)
    };
    for (std::size_t at = 16; at + 4 <= size - 4 && half(at) != 0; at += 4 + RoundUp(half(at + 2), 4))
    {
        const std::size_t length = half(at + 2);
        if (at + 4 + length > size - 4)
            ThrowDamaged(source, "an option reaches past its block");
        if (half(at) == TimeOffsetOption && length == 8)
            interface.offset_s = source.Get<std::uint64_t>(at + 4, mSwapped);
        // The specification counts bits and its example counts bytes, so writers do either.
        if (const auto value = static_cast<std::int8_t>(source.Data()[at + 4]);
            half(at) == FcsLengthOption && length == 1)
            interface.fcsSize = static_cast<std::int8_t>(value < 8 ? std::max<int>(value, -1) : value / 8);
        if (half(at) != ResolutionOption || length != 1)
            continue;
        // A negative power of 2 if the top bit is set, otherwise of 10.
        const auto resolution = static_cast<unsigned>(source.Data()[at + 4]);
        interface.ticksPerSecond = 1;
        for (unsigned i = 0; i < (resolution & 127); ++i)
            if (__builtin_mul_overflow(interface.ticksPerSecond, resolution > 127 ? 2 : 10, &interface.ticksPerSecond))
                ThrowDamaged(source, "an interface's clock is finer than 64 bits can count");
    }
    mInterfaces.push_back(interface);
}

Record PcapngParser::ReadPacket(const ByteSource& source, std::uint32_t type, std::uint32_t size) const
{
    const auto word = [&](std::size_t at) { return source.Get<std::uint32_t>(at, mSwapped); };
    const bool simple = type == SimplePacketBlock;
    const std::uint32_t header = simple ? 12 : 28;
    if (size < header + 4)
        ThrowDamaged(source, "a packet's block is too short");
    const std::uint32_t index = simple                        ? 0
                                : type == EnhancedPacketBlock ? word(8)
                                                              : source.Get<std::uint16_t>(8, mSwapped);
    if (index >= mInterfaces.size())
        ThrowDamaged(source, fmt::format("a packet is from interface {}, which has not been described", index));

    const Interface& interface = mInterfaces[index];
    const std::uint32_t wireSize = word(header - 4);
    const std::uint32_t captured =
        !simple ? word(20) : std::min(wireSize, interface.snapLength != 0 ? interface.snapLength : wireSize);
    if (captured > size - header - 4)
        ThrowDamaged(source, "a packet is larger than its block");

    Record record{
        {source.Data() + header, captured}, wireSize, -1, interface.linkType, {0, interface.fcsSize, mSwapped}};
    if (simple)
        return record;
    const WideTime ticks = std::uint64_t{word(12)} << 32 | word(16);
    record.time_ns = ticks * Billion / interface.ticksPerSecond + WideTime{interface.offset_s} * Billion;

    // Bits 5 to 8 of a packet's flags give its own FCS length, unless they are 0.
    const auto half = [&](std::size_t at) { return source.Get<std::uint16_t>(at, mSwapped); };
    for (std::size_t at = header + RoundUp(captured, 4); at + 12 <= size && half(at) != 0;
         at += 4 + RoundUp(half(at + 2), 4))
        if (const unsigned fcsSize = word(at + 4) >> 5 & 15; half(at) == PacketFlagsOption && fcsSize != 0)
            record.info.fcsSize = static_cast<std::int8_t>(fcsSize);
    return record;
}

}
