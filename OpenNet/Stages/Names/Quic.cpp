#include "OpenNet/Stages/Names/Quic.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{

using namespace std::string_view_literals;

constexpr std::uint32_t QuicVersion1 = 1;
constexpr std::uint32_t QuicVersion2 = 0x6b3343cf;

/// RFC 9001, 5.2, and RFC 9369, 3.3.1.
constexpr auto Version1Salt = "\x38\x76\x2c\xf7\xf5\x59\x34\xb3\x4d\x17\x9a\xe6\xa4\xc8\x0c\xad\xcc\xbb\x7f\x0a"sv;
constexpr auto Version2Salt = "\x0d\xed\xe3\xde\xf7\x00\xa6\xdb\x81\x93\x81\xbe\x6e\x26\x9d\xcb\xf9\xbd\x2e\xd9"sv;
/// Drafts, vendors' versions and those that provoke a negotiation take the salt of version 1, draft 29 or draft 23.
constexpr std::array OtherSalts = {
    Version1Salt, "\xaf\xbf\xec\x28\x99\x93\xd2\x4c\x9e\x97\x86\xf1\x9c\x61\x11\xe0\x43\x90\xa8\x99"sv,
    "\xc3\xee\xf7\x12\xc7\x2e\xbb\x5a\x11\xa7\xd2\x43\x2b\xb4\x63\x65\xbe\xf9\xf5\x02"sv};

/// Takes fields from the front of some bytes. Past their end it gives zeros, and notes that.
struct QuicFields
{
    std::string_view Bytes(std::uint64_t size)
    {
        isCut |= size > rest.size();
        return TakeFront(rest, size);
    }

    std::uint64_t Number(unsigned size, std::uint64_t high = 0)
    {
        for (const unsigned char byte : Bytes(size))
            high = high << 8 | byte;
        return high;
    }

    /// RFC 9000, 16.
    std::uint64_t VariableNumber()
    {
        const std::uint64_t first = Number(1);
        return Number((1U << (first >> 6)) - 1, first & 0x3f);
    }

    std::string_view rest;
    bool isCut = false;
};

}

bool FindCryptoFrames(std::string_view plaintext, std::vector<CryptoFrame>& frames)
{
    enum FrameType
    {
        Padding = 0,
        Ping = 1,
        Ack = 2,
        AckWithEcn = 3,
        Crypto = 6,
        ConnectionClose = 0x1c,
    };
    QuicFields fields{plaintext};
    const auto skipNumbers = [&](std::uint64_t count) {
        while (count-- != 0 && !fields.isCut)
            fields.VariableNumber();
    };
    while (!fields.rest.empty())
        switch (const std::uint64_t type = fields.VariableNumber(); type)
        {
        case Padding:
        case Ping:
            fields.Bytes(std::min(fields.rest.find_first_not_of('\0'), fields.rest.size()));
            break;
        case Ack:
        case AckWithEcn:
            skipNumbers(2);
            skipNumbers(2 * fields.VariableNumber() + (type == Ack ? 1 : 4));
            break;
        case Crypto:
            frames.push_back({fields.VariableNumber(), fields.Bytes(fields.VariableNumber())});
            break;
        case ConnectionClose:
            skipNumbers(2);
            fields.Bytes(fields.VariableNumber());
            break;
        default:
            return false;
        }
    return !fields.isCut;
}

NameOutcome QuicInitialReader::Read(std::string_view& datagram, std::string& connectionId,
                                    std::vector<CryptoFrame>& frames)
{
    constexpr std::size_t LongestConnectionId = 20;
    frames.clear();
    QuicFields fields{datagram};
    const std::uint64_t type = fields.Number(1) >> 4 & 3;
    const auto version = static_cast<std::uint32_t>(fields.Number(4));
    const bool isKnown = version == QuicVersion1 || version == QuicVersion2;
    const std::string_view destination = fields.Bytes(fields.Number(1));
    const std::string_view source = fields.Bytes(fields.Number(1));
    const bool isInitial = type == (version == QuicVersion2 ? 1 : 0);
    fields.Bytes(isInitial ? fields.VariableNumber() : 0);
    const std::size_t size = fields.Bytes(fields.VariableNumber()).size();
    const std::string_view packet = TakeFront(datagram, datagram.size() - fields.rest.size());
    const NameOutcome refusal = isKnown && isInitial ? NameOutcome::Malformed : NameOutcome::Foreign;
    if (!isInitial || fields.isCut || std::max(destination.size(), source.size()) > LongestConnectionId)
        return refusal;

    // The client takes up the server's connection id as soon as it has heard it, but changes its keys only after a
    // Retry (RFC 9001, 5.2).
    if (Open(packet, packet.size() - size, version, destination))
        connectionId = destination;
    else if (connectionId.empty() || !Open(packet, packet.size() - size, version, connectionId))
        return refusal;
    return FindCryptoFrames(mPlaintext, frames) ? NameOutcome::Pending : NameOutcome::Malformed;
}

bool QuicInitialReader::Open(std::string_view packet, std::size_t numberOffset, std::uint32_t version,
                             std::string_view connectionId)
{
    QuicKeys& keys = mKeys ? *mKeys : mKeys.emplace();
    const auto opens = [&](std::string_view salt) {
        keys.Derive(salt, version == QuicVersion2 ? "quicv2" : "quic", connectionId);
        return keys.Open(packet, numberOffset, mPlaintext);
    };
    return version == QuicVersion1   ? opens(Version1Salt)
           : version == QuicVersion2 ? opens(Version2Salt)
                                     : std::ranges::any_of(OtherSalts, opens);
}

}
