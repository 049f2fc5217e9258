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

}

Encoder::Encoder(std::string path, const OutputPlan& plan)
    : mPath(std::move(path)), mPcapng(mPath.ends_with(".pcapng")), mPlan(plan)
{
}

void Encoder::Add(const Record& record, std::vector<std::byte>& out)
{
    const std::size_t before = out.size();
    mPcapng ? AddPcapng(record, out) : AddPcap(record, out);
    mSize += out.size() - before;
}

void Encoder::Complete(std::vector<std::byte>& out)
{
    if (mLinkTypes.empty())
        Interface(mPlan.linkType, out);
}

void Encoder::Restart()
{
    mLinkTypes.clear();
    mSize = 0;
}

std::uint64_t Encoder::SizeWith(const Record& record) const
{
    return mSize == 0 ? 0 : mSize + record.bytes.size() + (mPcapng ? 32 + 3 + 32 : 16);
}

void Encoder::AddPcap(const Record& record, std::vector<std::byte>& out)
{
    if (mLinkTypes.empty())
        Interface(record.linkType, out);
    if (record.linkType != mLinkTypes.front())
        throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                    "{} is pcap, which holds one link type, but packets of types {} and {} came. Write pcapng: end the "
                    "file's name in .pcapng.",
                    mPath, mLinkTypes.front(), record.linkType);
    const std::uint64_t seconds = record.time_ns / Billion;
    if (seconds > UINT32_MAX)
        throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                    "{} is pcap, which holds no time after 2106. Write pcapng: end the file's name in .pcapng.", mPath);
    const std::uint32_t fraction = record.time_ns % Billion;
    PutWords(out, seconds, mPlan.nanoseconds ? fraction : fraction / 1000, record.bytes.size(), record.wireSize);
    Put(out, record.bytes);
}

void Encoder::AddPcapng(const Record& record, std::vector<std::byte>& out)
{
    const std::uint32_t interface = Interface(record.linkType, out);
    const std::size_t padded = RoundUp(record.bytes.size(), 4);
    PutWords(out, EnhancedPacketBlock, 32 + padded, interface, record.time_ns >> 32, record.time_ns,
             record.bytes.size(), record.wireSize);
    Put(out, record.bytes);
    out.resize(out.size() + padded - record.bytes.size());
    PutWords(out, 32 + padded);
}

std::uint32_t Encoder::Interface(std::uint16_t linkType, std::vector<std::byte>& out)
{
    if (const auto known = std::ranges::find(mLinkTypes, linkType); known != mLinkTypes.end())
        return known - mLinkTypes.begin();

    // Version 2.4; version 1.0 and an unknown length; nanoseconds as the only option.
    if (!mPcapng)
        PutWords(out, mPlan.nanoseconds ? PcapNanosecondMagic : PcapMagic, 2 | 4 << 16, 0, 0, MaxPacketSize, linkType);
    else if (mLinkTypes.empty())
        PutWords(out, SectionBlock, 28, ByteOrderMagic, 1, -1, -1, 28);
    if (mPcapng)
        PutWords(out, InterfaceBlock, 32, linkType, MaxPacketSize, ResolutionOption | 1 << 16, 9, 0, 32);
    mLinkTypes.push_back(linkType);
    return mLinkTypes.size() - 1;
}

}
