#include "OpenNet/Stages/Flow/FlowPacket.h"

#include "OpenNet/Stages/Flow/Icmp.h"

namespace OpenNet::Internal
{

namespace
{

constexpr unsigned IcmpHeaderSize = 8;

template <typename Word>
std::uint64_t WordAt(const unsigned char* bytes)
{
    Word word = 0;
    std::memcpy(&word, bytes, sizeof(word));
    return word;
}

/// The source, and then the destination.
[[gnu::always_inline]] inline std::array<FlowKey::Address, 2> AddressesAt(const unsigned char* ip, unsigned version)
{
    if (version == 4)
        return {{{WordAt<std::uint32_t>(ip + 12), 0}, {WordAt<std::uint32_t>(ip + 16), 0}}};
    return {{{WordAt<std::uint64_t>(ip + 8), WordAt<std::uint64_t>(ip + 16)},
             {WordAt<std::uint64_t>(ip + 24), WordAt<std::uint64_t>(ip + 32)}}};
}

/// An echo's identifier counts as the port of whoever asked. Other messages pair up by their types.
std::array<std::uint16_t, 2> IcmpPorts(const unsigned char* icmp, FlowKey& key)
{
    const std::uint16_t type = icmp[0];
    const std::uint16_t identifier = OpenNet_Read16(icmp + 4);
    const std::optional<unsigned> counterpart = IcmpCounterpart(key.ipVersion, type);
    const unsigned request = IcmpEchoRequest(key.ipVersion);
    key.isEcho = type == request || counterpart == request;
    if (key.isEcho)
        return type == request ? std::array<std::uint16_t, 2>{identifier, 0}
                               : std::array<std::uint16_t, 2>{0, identifier};
    return {type, static_cast<std::uint16_t>(counterpart.value_or(256 + icmp[1]))};
}

/// Completes a key that has its VLANs and tunnels. Returns false if the transport header is cut too short for that.
[[gnu::always_inline]] inline bool CompleteKey(const unsigned char* frame, const OpenNet_Layers& layers,
                                               FlowMembership& flow)
{
    FlowKey& key = flow.key;
    key.protocol = layers.mProtocol;
    key.ipVersion = layers.mIpVersion;
    std::array ports{static_cast<std::uint16_t>(layers.mSourcePort),
                     static_cast<std::uint16_t>(layers.mDestinationPort)};
    if (IsIcmp(layers.mIpVersion, layers.mProtocol))
    {
        if (layers.mTransportOffset_byte + IcmpHeaderSize > layers.mNetworkOffset_byte + layers.mNetworkSize_byte)
            return false;
        ports = IcmpPorts(frame + layers.mTransportOffset_byte, key);
    }
    const auto [source, destination] = AddressesAt(frame + layers.mNetworkOffset_byte, layers.mIpVersion);
    const unsigned sender = source[0] != destination[0]   ? source[0] > destination[0]
                            : source[1] != destination[1] ? source[1] > destination[1]
                                                          : ports[0] > ports[1];
    key.addresses[sender] = {source[0], source[1]};
    key.addresses[1 - sender] = {destination[0], destination[1]};
    key.ports[sender] = ports[0];
    key.ports[1 - sender] = ports[1];
    flow.sender = sender;
    return true;
}

}

[[gnu::always_inline]] inline void FlowPacketReader::StartKey(unsigned index, const Tunnels& tunnels,
                                                              FlowKey& key) const
{
    key = {};
    key.network = tunnels.id;
    const OpenNet_PacketInfo& info = mBatch.infos[index];
    // Of the two cooked headers, the first ends with its type, and the second starts with it.
    const bool isEthernet = tunnels.ethernetOffset != 0 || info.mLinkType == LinkTypeEthernet;
    if (mIgnoresVlans || (!isEthernet && info.mLinkType != 113 && info.mLinkType != 276))
        return;
    unsigned tag = isEthernet ? tunnels.ethernetOffset + EthernetHeaderSize : info.mLinkType == 113 ? 16 : 20;
    const unsigned char* const frame = FrameOf(index);
    unsigned type = OpenNet_Field16(frame, info.mSize_byte, tag == 20 && !isEthernet ? 0 : tag - 2);
    for (std::size_t count = 0; OpenNet_IsVlan(type); tag += VlanTagSize)
    {
        // The id 0 carries only a priority (IEEE 802.1Q, 9.6).
        const std::uint16_t id = OpenNet_Field16(frame, info.mSize_byte, tag) & 0xfff;
        if (id != 0 && count < key.vlans.size())
            key.vlans[count++] = id;
        else if (id != 0)
            key.network = key.network * 0x9e3779b1 + id;
        type = OpenNet_Field16(frame, info.mSize_byte, tag + 2);
    }
}

void FlowPacketReader::Read(unsigned index, FlowPacket& packet) const
{
    const OpenNet_Layers& layers = mBatch.Layers()[index];
    const OpenNet_Origin& origin = mBatch.Origin(index);
    const unsigned char* const frame = FrameOf(index);
    const unsigned missingSize = mBatch.MissingSize(index);
    packet.isRelated = false;
    packet.transport = layers.mTransportOffset_byte != 0 ? frame + layers.mTransportOffset_byte : nullptr;
    packet.payload = mBatch.Payload(index, layers);
    packet.missingSize = layers.mTruncated ? missingSize : 0;
    packet.wireSize = mBatch.infos[index].mSize_byte + missingSize;
    packet.time_ns = origin.mEra == 0 ? origin.mTimestamp_ns : 0;
    packet.hasKey = false;
    if (layers.mUnparsed || packet.transport == nullptr)
        return;
    StartKey(index, TunnelsOf(index), packet.key);
    packet.hasKey = CompleteKey(frame, layers, packet);
}

std::optional<FlowMembership> FlowPacketReader::QuotedFlow(unsigned index) const
{
    const OpenNet_Layers& layers = mBatch.Layers()[index];
    const unsigned char* const frame = FrameOf(index);
    if (!IsIcmpError(layers.mIpVersion, frame[layers.mTransportOffset_byte]))
        return std::nullopt;
    const unsigned end = layers.mNetworkOffset_byte + layers.mNetworkSize_byte;
    const OpenNet_Layers quoted =
        OpenNet_ParseNetwork(frame, end,
                             {layers.mIpVersion == 4 ? OPEN_NET_TYPE_IPv4 : OPEN_NET_TYPE_IPv6,
                              layers.mTransportOffset_byte + IcmpHeaderSize, true, false});
    FlowMembership flow{};
    StartKey(index, TunnelsOf(index), flow.key);
    if (quoted.mTransportOffset_byte == 0 || !CompleteKey(frame, quoted, flow))
        return std::nullopt;
    // An error goes to the sender of what it quotes. Anyone could otherwise reach any host by quoting an open flow.
    if (AddressesAt(frame + layers.mNetworkOffset_byte, layers.mIpVersion)[1] != flow.key.addresses[flow.sender])
        return std::nullopt;
    flow.sender = 1 - flow.sender;
    flow.isRelated = true;
    return flow;
}

// The parser has walked these headers, and has found a fragment's among them (RFC 791, 3.1; RFC 8200, 4.5).
Fragment FlowPacketReader::FragmentAt(unsigned index, unsigned offset, const Tunnels& tunnels) const
{
    const unsigned char* const ip = FrameOf(index) + offset;
    Fragment fragment{};
    FlowKey& key = fragment.datagram;
    StartKey(index, tunnels, key);
    key.ipVersion = ip[0] >> 4;
    key.addresses = AddressesAt(ip, key.ipVersion);
    if (key.ipVersion == 4)
    {
        key.protocol = ip[9];
        key.ports[0] = OpenNet_Read16(ip + 4);
        fragment.isFirst = (OpenNet_Read16(ip + 6) & 0x1fff) == 0;
        return fragment;
    }
    const unsigned char* header = ip + 40;
    for (unsigned kind = ip[6]; kind != IPPROTO_FRAGMENT;)
    {
        const unsigned size = kind == IPPROTO_AH ? (header[1] + 2) * 4 : (header[1] + 1) * 8;
        kind = header[0];
        header += size;
    }
    std::memcpy(key.ports.data(), header + 4, 4);
    fragment.isFirst = OpenNet_Read16(header + 2) >> 3 == 0;
    return fragment;
}

std::array<std::optional<Fragment>, 2> FlowPacketReader::Fragments(unsigned index) const
{
    const OpenNet_Layers& layers = mBatch.Layers()[index];
    const Tunnels tunnels = TunnelsOf(index);
    std::array<std::optional<Fragment>, 2> fragments;
    if (layers.mFragment)
        fragments[0] = FragmentAt(index, layers.mNetworkOffset_byte, tunnels);
    if (tunnels.fragmentedAt != 0)
        fragments[1] = FragmentAt(index, tunnels.fragmentedAt - 1, {});
    return fragments;
}

}
