// The formats are those of draft-ietf-opsawg-pcap and draft-ietf-opsawg-pcapng, in this host's byte order.
#include "Control/TraceFile.h"

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

constexpr std::uint32_t SnapLength = 256 << 10;

template <typename T>
std::string Fields(std::initializer_list<T> values)
{
    return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(T)};
}

constexpr auto Halves = Fields<std::uint16_t>;
constexpr auto Wholes = Fields<std::uint32_t>;

std::string Padded(std::string bytes)
{
    bytes.resize((bytes.size() + 3) / 4 * 4);
    return bytes;
}

std::string OnlyOption(std::uint16_t code, const std::string& value)
{
    return Halves({code, static_cast<std::uint16_t>(value.size())}) + Padded(value) + Wholes({0});
}

std::string Block(std::uint32_t type, const std::string& body)
{
    const std::uint32_t size = body.size() + 12;
    return Wholes({type, size}) + body + Wholes({size});
}

}

TraceFile::TraceFile(const std::string& name) : mPcapng(name.ends_with(".pcapng")) {}

bool TraceFile::Add(const Adapter::TracedPacket& packet, const std::string& comment)
{
    const std::uint32_t interface = std::ranges::find(mLinkTypes, packet.mLinkType) - mLinkTypes.begin();
    if (interface != 0 && !mPcapng)
        return false;
    if (interface == mLinkTypes.size())
        mLinkTypes.push_back(packet.mLinkType);

    const auto [data, size, time] = packet.mPacket;
    const std::string frame(static_cast<const char*>(data), size);
    const std::uint64_t unit = mPcapng ? std::uint64_t{1} << 32 : 1'000'000'000;
    const std::string head = Wholes({static_cast<std::uint32_t>(time / unit), static_cast<std::uint32_t>(time % unit),
                                     size, packet.mWireSize_byte});
    mRecords += mPcapng ? Block(6, Wholes({interface}) + head + Padded(frame) + OnlyOption(1, comment.substr(0, 1024)))
                        : head + frame;
    return true;
}

std::string TraceFile::Bytes() const
{
    const std::vector<std::uint32_t> linkTypes = mLinkTypes.empty() ? std::vector{1U} : mLinkTypes;
    if (!mPcapng)
        return Wholes({0xa1b23c4d}) + Halves({2, 4}) + Wholes({0, 0, SnapLength, linkTypes.front()}) + mRecords;
    std::string head = Block(0x0a0d0d0a, Wholes({0x1a2b3c4d}) + Halves({1, 0}) + Wholes({~0U, ~0U}));
    for (const std::uint16_t linkType : linkTypes)
        head += Block(1, Halves({linkType, 0}) + Wholes({SnapLength}) + OnlyOption(9, "\x09"));
    return head + mRecords;
}

}
