// pcap and pcapng, as draft-ietf-opsawg-pcap and draft-ietf-opsawg-pcapng describe them.
#pragma once

#include "OpenNet/Port/Batch.h"

namespace OpenNet::Internal
{

constexpr std::uint64_t Billion = 1'000'000'000;

constexpr std::uint32_t PcapMagic = 0xa1b2c3d4;
constexpr std::uint32_t PcapNanosecondMagic = 0xa1b23c4d;
/// From some Linux distributions' tcpdump: each record's header has 8 more bytes.
constexpr std::uint32_t PcapModifiedMagic = 0xa1b2cd34;
/// In the link type's word: the top four bits give the length of the frame check sequence, in 16-bit words.
constexpr std::uint32_t PcapDeclaresFcs = 1 << 26;

constexpr std::uint32_t SectionBlock = 0x0a0d0d0a;
constexpr std::uint32_t ByteOrderMagic = 0x1a2b3c4d;
constexpr std::uint32_t InterfaceBlock = 1;
constexpr std::uint32_t ObsoletePacketBlock = 2;
constexpr std::uint32_t SimplePacketBlock = 3;
constexpr std::uint32_t EnhancedPacketBlock = 6;
constexpr std::uint16_t CommentOption = 1;
constexpr std::uint16_t PacketFlagsOption = 2;
constexpr std::uint16_t ResolutionOption = 9;
constexpr std::uint16_t FcsLengthOption = 13;
constexpr std::uint16_t TimeOffsetOption = 14;

/// The largest record or block that is read.
constexpr std::uint32_t MaxBlockSize = 16 << 20;

struct Record
{
    std::span<const std::byte> bytes;
    std::uint32_t wireSize = 0;
    WideTime time_ns = 0;
    std::uint16_t linkType = 0;
    CaptureInfo info{};
};

}
