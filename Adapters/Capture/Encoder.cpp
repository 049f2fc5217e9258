#include "Adapters/Capture/Encoder.h"

#include "OpenNet/Core/Error.h"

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

template <typename... Values>
void PutWords(std::vector<std::byte>& out, Values... values)
{
    const std::array words = {static_cast<std::uint32_t>(values)...};
    Put(out, std::as_bytes(std::span(words)));
}

void PutPadded(std::vector<std::byte>& out, std::span<const std::byte> bytes)
{
    Put(out, bytes);
    out.resize(out.size() + RoundUp(bytes.size(), 4) - bytes.size());
}

}

Encoder::Encoder(std::string path, const OutputPlan& plan)
    : mPath(std::move(path)), mPcapng(mPath.ends_with(".pcapng")), mPlan(plan)
{
}

void Encoder::Add(const Record& record, std::vector<std::byte>& out, std::string_view comment)
{
    const std::size_t before = out.size();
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
        IndexOf({mPlan.linkType}, out);
}

void Encoder::Restart()
{
    mInterfaces.clear();
    mSize = 0;
}

std::uint64_t Encoder::SizeWith(const Record& record) const
{
    return mSize == 0 ? 0 : mSize + record.bytes.size() + (mPcapng ? 28 + 32 + 32 + 3 : 16);
}

void Encoder::AddPcap(const Record& record, std::vector<std::byte>& out)
{
    if (mInterfaces.empty())
        IndexOf({record.linkType}, out);
    if (record.linkType != mInterfaces.front().linkType)
        throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                    "{} is pcap, which holds one link type, but packets of types {} and {} came. Write pcapng, to a "
                    "file whose name ends in .pcapng.",
                    mPath, mInterfaces.front().linkType, record.linkType);
    if (record.time_ns >= Billion << 32)
        throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                    "{} is pcap, which holds no time after 2106. Write pcapng, to a file whose name ends in .pcapng.",
                    mPath);
    const auto time = static_cast<std::uint64_t>(std::max<WideTime>(record.time_ns, 0));
    const std::uint32_t fraction = time % Billion;
    PutWords(out, time / Billion, mPlan.nanoseconds ? fraction : fraction / 1000, record.bytes.size(), record.wireSize);
    Put(out, record.bytes);
}

void Encoder::AddEnhanced(const Record& record, std::vector<std::byte>& out, std::string_view comment)
{
    // A time that 64 bits of nanoseconds cannot hold came from a coarser clock.
    Interface interface {
        record.linkType
    };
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
        PutWords(out, CommentOption | comment.size() << 16);
        PutPadded(out, std::as_bytes(std::span(comment)));
        PutWords(out, 0);
    }
    PutWords(out, size);
}

// The only block without a time. It belongs to its section's first interface, whose snap length says where it was cut.
void Encoder::AddSimple(const Record& record, std::vector<std::byte>& out)
{
    const auto captured = static_cast<std::uint32_t>(record.bytes.size());
    const Interface interface {
        record.linkType, 9, captured < record.wireSize ? captured : MaxPacketSize
    };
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

    // Version 2.4; version 1.0 and an unknown length; the clock as the only option.
    if (!mPcapng)
        PutWords(out, mPlan.nanoseconds ? PcapNanosecondMagic : PcapMagic, 2 | 4 << 16, 0, 0, MaxPacketSize,
                 interface.linkType);
    else if (mInterfaces.empty())
        PutWords(out, SectionBlock, 28, ByteOrderMagic, 1, -1, -1, 28);
    if (mPcapng)
        PutWords(out, InterfaceBlock, 32, interface.linkType, interface.snapLength, ResolutionOption | 1 << 16,
                 interface.digits, 0, 32);
    mInterfaces.push_back(interface);
    return mInterfaces.size() - 1;
}

}
