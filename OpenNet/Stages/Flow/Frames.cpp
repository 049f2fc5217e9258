#include "OpenNet/Stages/Flow/Frames.h"

#include "OpenNet/Port/Checksum.h"
#include "OpenNet/Stages/Flow/Icmp.h"
#include "OpenNet/Stages/Flow/TcpState.h"

namespace OpenNet::Internal
{

namespace
{

constexpr std::size_t ShortestFrame = 60;

/// Bytes to which fields are added in network order.
struct FrameBytes
{
    FrameBytes& Field(std::uint32_t value, unsigned size)
    {
        while (size-- != 0)
            bytes.push_back(static_cast<std::byte>(value >> 8 * size));
        return *this;
    }

    FrameBytes& Copy(const void* from, std::size_t size)
    {
        bytes.resize(bytes.size() + size);
        std::memcpy(bytes.data() + bytes.size() - size, from, size);
        return *this;
    }

    /// Fills in the checksum at `field`, which covers the bytes from `start` on and has `sum` added.
    void Checksum(std::size_t start, std::size_t field, std::uint16_t sum = 0)
    {
        const std::uint16_t value = ~OnesSum(std::span(bytes).subspan(start), sum);
        std::memcpy(&bytes[field], &value, sizeof(value));
    }

    std::vector<std::byte> bytes;
};

struct IpEnds
{
    unsigned version;
    const unsigned char* source;
    const unsigned char* destination;

    [[nodiscard]] unsigned AddressSize() const { return version == 4 ? 4 : 16; }
};

/// Adds an IP header (RFC 791, 3.1; RFC 8200, 3) and what it carries, whose checksum at `checksumField` it fills in.
void AddIpPacket(FrameBytes& frame, const IpEnds& ends, unsigned protocol, const FrameBytes& carried,
                 std::size_t checksumField)
{
    constexpr unsigned HopLimit = 64;
    const std::size_t start = frame.bytes.size();
    const std::size_t size = carried.bytes.size();
    if (ends.version == 4)
        frame.Field(0x4500, 2).Field(20 + size, 2).Field(0x4000, 4).Field(HopLimit, 1).Field(protocol, 1).Field(0, 2);
    else
        frame.Field(0x6000'0000, 4).Field(size, 2).Field(protocol, 1).Field(HopLimit, 1);
    frame.Copy(ends.source, ends.AddressSize()).Copy(ends.destination, ends.AddressSize());
    if (ends.version == 4)
        frame.Checksum(start, start + 10);

    FrameBytes pseudoHeader;
    if (protocol != IPPROTO_ICMP)
        pseudoHeader.Copy(ends.source, ends.AddressSize())
            .Copy(ends.destination, ends.AddressSize())
            .Field(protocol, 2)
            .Field(size, 2);
    const std::size_t transport = frame.bytes.size();
    frame.Copy(carried.bytes.data(), size).Checksum(transport, transport + checksumField, OnesSum(pseudoHeader.bytes));
}

FrameBytes TcpReset(unsigned sourcePort, unsigned destinationPort, std::uint32_t sequence,
                    std::optional<std::uint32_t> acknowledged)
{
    FrameBytes reset;
    reset.Field(sourcePort, 2).Field(destinationPort, 2).Field(sequence, 4).Field(acknowledged.value_or(0), 4);
    return reset.Field(0x50, 1).Field(acknowledged ? TH_RST | TH_ACK : TH_RST, 1).Field(0, 2).Field(0, 4);
}

/// It quotes as much as fits the smallest packet that every host takes (RFC 1812, 4.3.2.3; RFC 4443, 2.4).
FrameBytes IcmpProhibited(const unsigned char* ip, const OpenNet_Layers& layers)
{
    const bool v4 = layers.mIpVersion == 4;
    FrameBytes error;
    error.Field(v4 ? 3 : 1, 1).Field(v4 ? 13 : 1, 1).Field(0, 2).Field(0, 4);
    return error.Copy(ip, std::min(layers.mNetworkSize_byte, v4 ? 576U - 28 : 1280U - 48));
}

/// Whether it can be neither a group's address nor that of a host which has none yet.
bool IsOneHost(unsigned version, const unsigned char* address)
{
    const bool isUnspecified = std::all_of(address, address + (version == 4 ? 4 : 16), std::logical_not());
    return !isUnspecified && address[0] < (version == 4 ? 224 : 255);
}

/// A packet that is to be answered, with the headers that its answers copy.
class AnsweredPacket
{
public:
    AnsweredPacket(const Batch& batch, unsigned packet)
        : layers(Packet_Parse(reinterpret_cast<const unsigned char*>(batch.base), &batch.infos[packet])),
          frame(reinterpret_cast<const unsigned char*>(batch.Frame(packet).data())),
          ip(frame + layers.mNetworkOffset_byte), transport(frame + layers.mTransportOffset_byte)
    {
        const OpenNet_PacketInfo& info = batch.infos[packet];
        if (info.mLinkType != LinkTypeEthernet || layers.mUnparsed || layers.mTransportOffset_byte == 0 ||
            layers.mTransportOffset_byte + 8 > info.mSize_byte)
            return;
        while (OpenNet_IsVlan(OpenNet_Read16(frame + mTagsEnd - 2)))
            mTagsEnd += VlanTagSize;
        mIsPppoe = OpenNet_Read16(frame + mTagsEnd - 2) == OPEN_NET_TYPE_PPPoE;
        const unsigned version = layers.mIpVersion;
        mOnward = {version, ip + (version == 4 ? 12 : 8), ip + (version == 4 ? 16 : 24)};
        canBeAnswered = layers.mNetworkOffset_byte == mTagsEnd + (mIsPppoe ? 8 : 0) &&
                        ((frame[0] | frame[6]) & 1) == 0 && IsOneHost(version, mOnward.source) &&
                        IsOneHost(version, mOnward.destination);
    }

    /// Returns a frame for the packet's sender if `isBack`, and otherwise for its receiver.
    [[nodiscard]] std::vector<std::byte> Wrap(bool isBack, unsigned protocol, const FrameBytes& carried) const
    {
        constexpr std::size_t UdpChecksum = 6;
        FrameBytes made;
        made.Copy(frame + (isBack ? 6 : 0), 6).Copy(frame + (isBack ? 0 : 6), 6);
        made.Copy(frame + 12, (mIsPppoe ? mTagsEnd + 4 : mTagsEnd) - 12);
        if (mIsPppoe)
            made.Field(2 + (mOnward.version == 4 ? 20 : 40) + carried.bytes.size(), 2).Copy(ip - 2, 2);
        AddIpPacket(made, isBack ? IpEnds{mOnward.version, mOnward.destination, mOnward.source} : mOnward, protocol,
                    carried,
                    protocol == IPPROTO_TCP   ? TcpChecksumField
                    : protocol == IPPROTO_UDP ? UdpChecksum
                                              : 2);
        // A UDP checksum of 0 would mean that there is none (RFC 768).
        if (std::byte* const sum = &made.bytes[made.bytes.size() - carried.bytes.size() + UdpChecksum];
            protocol == IPPROTO_UDP && (sum[0] | sum[1]) == std::byte{})
            sum[0] = sum[1] = std::byte{0xff};
        made.bytes.resize(std::max(made.bytes.size(), ShortestFrame));
        return std::move(made.bytes);
    }

    const OpenNet_Layers layers;
    const unsigned char* const frame;
    const unsigned char* const ip;
    const unsigned char* const transport;
    bool canBeAnswered = false;

private:
    unsigned mTagsEnd = EthernetHeaderSize;
    bool mIsPppoe = false;
    IpEnds mOnward{};
};

}

std::optional<MadeFrame> MakeUdpAnswer(const Batch& batch, unsigned packet, std::string_view payload,
                                       std::uint32_t toSender)
{
    const AnsweredPacket asked(batch, packet);
    if (!asked.canBeAnswered)
        return std::nullopt;
    FrameBytes datagram;
    datagram.Field(asked.layers.mDestinationPort, 2).Field(asked.layers.mSourcePort, 2).Field(8 + payload.size(), 2);
    return MadeFrame{toSender,
                     asked.Wrap(true, IPPROTO_UDP, datagram.Field(0, 2).Copy(payload.data(), payload.size()))};
}

std::vector<MadeFrame> MakeAnswers(const Batch& batch, unsigned packet, std::uint32_t unforwarded,
                                   std::uint32_t toSender, std::uint32_t toReceiver)
{
    const AnsweredPacket asked(batch, packet);
    if (!asked.canBeAnswered)
        return {};
    const OpenNet_Layers& layers = asked.layers;
    const unsigned version = layers.mIpVersion;
    const auto make = [&](bool isBack, unsigned protocol, const FrameBytes& carried) {
        return MadeFrame{isBack ? toSender : toReceiver, asked.Wrap(isBack, protocol, carried)};
    };
    if (layers.mProtocol != IPPROTO_TCP)
    {
        if (IsIcmp(version, layers.mProtocol) && IsIcmpError(version, asked.transport[0]))
            return {};
        return {make(true, version == 4 ? unsigned{IPPROTO_ICMP} : unsigned{IPPROTO_ICMPV6},
                     IcmpProhibited(asked.ip, layers))};
    }

    // A host takes a reset only at exactly the sequence number that it awaits (RFC 5961, 3.2).
    const TcpSegment segment(asked.transport, layers.mPayloadSize_byte);
    if (segment.Has(TH_RST))
        return {};
    const std::optional acknowledged = segment.Has(TH_ACK) ? std::optional(segment.acknowledged) : std::nullopt;
    std::vector answers{
        make(true, IPPROTO_TCP,
             TcpReset(layers.mDestinationPort, layers.mSourcePort, acknowledged.value_or(0), segment.End()))};
    if (toReceiver != 0)
        answers.push_back(
            make(false, IPPROTO_TCP, TcpReset(layers.mSourcePort, layers.mDestinationPort, unforwarded, acknowledged)));
    return answers;
}

std::vector<std::byte> MakeSampleFrame(const Flow& flow, bool toServer, bool withVlans)
{
    const Flow::Side& from = toServer ? flow.mClient : flow.mServer;
    const Flow::Side& to = toServer ? flow.mServer : flow.mClient;
    FrameBytes frame{std::vector<std::byte>(12)};
    for (const std::uint16_t id : flow.mVlans)
        if (id != 0 && withVlans)
            frame.Field(0x8100, 2).Field(id, 2);
    frame.Field(flow.mIpVersion == 4 ? OPEN_NET_TYPE_IPv4 : OPEN_NET_TYPE_IPv6, 2);

    FrameBytes carried;
    carried.Field(flow.mFlags.mHasPorts ? from.mPort : flow.mIcmpType << 8 | flow.mIcmpCode, 2).Field(to.mPort, 2);
    carried.Field(0, 4).Field(0, 4).Field(0x50, 1).Field(from.mTcpFlags, 1).Field(0, 2).Field(0, 4);
    AddIpPacket(frame, {flow.mIpVersion, from.mAddress, to.mAddress}, flow.mProtocol, carried, TcpChecksumField);
    return std::move(frame.bytes);
}

}
