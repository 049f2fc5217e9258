#include "Adapters/Capture/Encoder.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/FileName.h"

#include <bit>

namespace OpenNet::Internal
{

namespace
{

static_assert(std::endian::native == std::endian::little, "Pairs of 16-bit fields are written as one word.");

void Put(std::vector<std::byte>& out, std::span<const std::byte> bytes)
{
    out.insert(out.end(), bytes.begin(), bytes.end());
}

/// False for the link types that are known to read the same in a capture of either byte order: Ethernet, PPP, Cisco's
/// HDLC, raw IP, OpenBSD's loopback, and 802.11 with or without radiotap.
bool MayFollowByteOrder(std::uint16_t linkType)
{
    constexpr std::array Fixed = {1, 9, 50, 51, 104, 12, 14, 101, 228, 229, 108, 105, 127};
    return std::ranges::find(Fixed, linkType) == Fixed.end();
}

void PutPadded(std::vector<std::byte>& out, std::span<const std::byte> bytes)
{
    Put(out, bytes);
    out.resize(out.size() + RoundUp(bytes.size(), 4) - bytes.size());
}

}

Encoder::Encoder(std::string path, const OutputSettings& settings)
    : mPath(std::move(path)),
      mPcapng(ChooseFormat(mPath, settings.pcapng ? std::vector<std::string>{"pcapng"}
                                                  : std::vector<std::string>{"pcap", "pcapng"}) == "pcapng"),
      mSettings(settings)
{
}

template <typename... Values>
void Encoder::PutWords(std::vector<std::byte>& out, Values... values) const
{
    std::array words = {static_cast<std::uint32_t>(values)...};
    for (std::uint32_t& word : words)
        word = mSwapped ? __builtin_bswap32(word) : word;
    Put(out, std::as_bytes(std::span(words)));
}

std::uint32_t Encoder::Halves(std::uint32_t first, std::uint32_t second) const
{
    return mSwapped ? first << 16 | second : first | second << 16;
}

void Encoder::ThrowNeedsPcapng(const std::string& reason) const
{
    throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                "{} is pcap, which holds {}. Write pcapng, to a file whose name ends in .pcapng or with --pcapng.",
                mPath == "-" ? "Standard output" : mPath, reason);
}

// In pcapng, each section has a byte order of its own.
void Encoder::FollowByteOrder(const Record& record)
{
    if (record.info.swapped == mSwapped || !MayFollowByteOrder(record.linkType))
        return;
    if (mPcapng || mInterfaces.empty())
    {
        mInterfaces.clear();
        mSwapped = record.info.swapped;
    }
    else if (record.linkType == mInterfaces.front().linkType)
        ThrowNeedsPcapng(fmt::format("one byte order, but packets of link type {} came in both", record.linkType));
}

void Encoder::Add(const Record& record, std::vector<std::byte>& out, std::string_view comment)
{
    const std::size_t before = out.size();
    FollowByteOrder(record);
    if (!mPcapng)
        AddPcap(record, out);
    else if (record.time_ns < 0 && !record.bytes.empty() && record.bytes.size() <= record.wireSize)
        AddSimple(record, out);
    else
        AddEnhanced(record, out, comment.substr(0, UINT16_MAX));
    mSize += out.size() - before;
}

void Encoder::Complete(std::vector<std::byte>& out)
{
    if (mInterfaces.empty())
        IndexOf({mSettings.linkType}, out);
}

void Encoder::Restart()
{
    mInterfaces.clear();
    mSize = 0;
}

std::uint64_t Encoder::SizeWith(const Record& record) const
{
    return mSize == 0 ? 0 : mSize + record.bytes.size() + (mPcapng ? 28 + 40 + 32 + 3 : 16);
}

void Encoder::AddPcap(Record record, std::vector<std::byte>& out)
{
    if (mInterfaces.empty())
        IndexOf({.linkType = record.linkType, .fcsSize = record.info.fcsSize}, out);
    const Interface& file = mInterfaces.front();
    if (record.linkType != file.linkType)
        ThrowNeedsPcapng(
            fmt::format("one link type, but packets of types {} and {} came", file.linkType, record.linkType));
    if (record.time_ns >= Billion << 32)
        ThrowNeedsPcapng("no time after 2106");
    if (file.fcsSize > 0 && (record.info.fcsSize != file.fcsSize || file.fcsSize % 2 != 0))
        ThrowNeedsPcapng("one even length of frame check sequence, but these packets have others");
    // A file that declares no frame check sequence gets the frames without theirs.
    if (file.fcsSize <= 0 && record.info.fcsSize > 0)
    {
        record.wireSize -= std::min<std::uint32_t>(record.wireSize, record.info.fcsSize);
        record.bytes = record.bytes.first(std::min<std::size_t>(record.bytes.size(), record.wireSize));
    }
    const auto time = static_cast<std::uint64_t>(std::max<WideTime>(record.time_ns, 0));
    const std::uint32_t fraction = time % Billion;
    PutWords(out, time / Billion, mSettings.nanoseconds ? fraction : fraction / 1000, record.bytes.size(),
             record.wireSize);
    Put(out, record.bytes);
}

void Encoder::AddEnhanced(const Record& record, std::vector<std::byte>& out, std::string_view comment)
{
    // A time that 64 bits of nanoseconds cannot hold came from a coarser clock.
    Interface interface = {.linkType = record.linkType, .fcsSize = record.info.fcsSize};
    WideTime ticks = std::max<WideTime>(record.time_ns, 0);
    for (; ticks > UINT64_MAX && interface.digits > 0; --interface.digits)
        ticks /= 10;
    const std::uint32_t index = IndexOf(interface, out);
    const std::size_t size =
        32 + RoundUp(record.bytes.size(), 4) + (comment.empty() ? 0 : 8 + RoundUp(comment.size(), 4));
    PutWords(out, EnhancedPacketBlock, size, index, ticks >> 32, ticks, record.bytes.size(), record.wireSize);
    PutPadded(out, record.bytes);
    if (!comment.empty())
    {
        PutWords(out, Halves(CommentOption, comment.size()));
        PutPadded(out, std::as_bytes(std::span(comment)));
        PutWords(out, 0);
    }
    PutWords(out, size);
}

// The only block without a time. It belongs to its section's first interface, whose snap length says where it was cut.
void Encoder::AddSimple(const Record& record, std::vector<std::byte>& out)
{
    const auto captured = static_cast<std::uint32_t>(record.bytes.size());
    const Interface interface = {record.linkType, 9, captured < record.wireSize ? captured : MaxPacketSize,
                                 record.info.fcsSize};
    if (!mInterfaces.empty() && mInterfaces.front() != interface)
        mInterfaces.clear();
    IndexOf(interface, out);
    const std::size_t size = 16 + RoundUp(captured, 4);
    PutWords(out, SimplePacketBlock, size, record.wireSize);
    PutPadded(out, record.bytes);
    PutWords(out, size);
}

std::uint32_t Encoder::IndexOf(const Interface& interface, std::vector<std::byte>& out)
{
    if (const auto known = std::ranges::find(mInterfaces, interface); known != mInterfaces.end())
        return known - mInterfaces.begin();

    // pcap has version 2.4. A section has version 1.0 and an unknown length.
    const bool declares = interface.fcsSize >= 0;
    if (!mPcapng)
        PutWords(out, mSettings.nanoseconds ? PcapNanosecondMagic : PcapMagic, Halves(2, 4), 0, 0, MaxPacketSize,
                 interface.linkType | (declares ? PcapDeclaresFcs | interface.fcsSize / 2U << 28 : 0));
    else if (mInterfaces.empty())
        PutWords(out, SectionBlock, 28, ByteOrderMagic, Halves(1, 0), -1, -1, 28);
    if (const unsigned size = declares ? 40 : 32; mPcapng)
    {
        PutWords(out, InterfaceBlock, size, Halves(interface.linkType, 0), interface.snapLength,
                 Halves(ResolutionOption, 1), Byte(interface.digits));
        if (declares)
            PutWords(out, Halves(FcsLengthOption, 1), Byte(interface.fcsSize * (interface.fcsSize < 8 ? 1 : 8)));
        PutWords(out, 0, size);
    }
    mInterfaces.push_back(interface);
    return mInterfaces.size() - 1;
}

}
