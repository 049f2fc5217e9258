#include "Control/Console/PacketText.h"

#include "Control/Common/Words.h"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <array>

namespace OpenNet::Console
{

namespace
{

std::string IpText(int family, const unsigned char* address)
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(family, address, text.data(), text.size());
}

std::string MacText(const unsigned char* at)
{
    return fmt::format("{:02x}:{:02x}:{:02x}:{:02x}:{:02x}:{:02x}", at[0], at[1], at[2], at[3], at[4], at[5]);
}

/// RFC 9293, 3.1.
std::string TcpFlags(unsigned bits)
{
    constexpr std::array Names = {"FIN", "SYN", "RST", "PSH", "ACK", "URG", "ECE", "CWR"};
    Words flags;
    for (std::size_t bit = 0; bit < Names.size(); ++bit)
        if ((bits >> bit & 1) != 0)
            flags.emplace_back(Names[bit]);
    return Joined(flags, ",");
}

std::string TransportText(const unsigned char* frame, const OpenNet_Layers& layers)
{
    const unsigned char* header = frame + layers.mTransportOffset_byte;
    const bool whole = layers.mPayloadOffset_byte != 0;
    const std::string ports = fmt::format("{} > {}", layers.mSourcePort, layers.mDestinationPort);
    if (whole && layers.mProtocol == IPPROTO_TCP)
        return fmt::format("TCP {} [{}], payload {}", ports, TcpFlags(header[13]), layers.mPayloadSize_byte);
    if (whole)
        return fmt::format("{} {}, payload {}", layers.mProtocol == IPPROTO_UDP ? "UDP" : "UDP-Lite", ports,
                           layers.mPayloadSize_byte);
    if (layers.mProtocol == IPPROTO_SCTP && !layers.mUnparsed)
        return "SCTP " + ports;
    if ((layers.mProtocol == IPPROTO_ICMP || layers.mProtocol == IPPROTO_ICMPV6) && layers.mTransportOffset_byte != 0 &&
        layers.mTransportOffset_byte + 2 <= layers.mNetworkOffset_byte + layers.mNetworkSize_byte)
        return fmt::format("ICMP type {} code {}", header[0], header[1]);
    return fmt::format("protocol {}", layers.mProtocol);
}

/// RFC 826, for Ethernet and IPv4.
std::string ArpText(const unsigned char* arp)
{
    return OpenNet_Read16(arp + 6) == 1
               ? fmt::format("ARP who has {}, tell {}", IpText(AF_INET, arp + 24), IpText(AF_INET, arp + 14))
               : fmt::format("ARP {} is at {}", IpText(AF_INET, arp + 14), MacText(arp + 8));
}

}

std::pair<std::string, std::string> AddressesOf(const unsigned char* frame, const OpenNet_Layers& layers)
{
    const unsigned char* ip = frame + layers.mNetworkOffset_byte;
    if (layers.mIpVersion == 4)
        return {IpText(AF_INET, ip + 12), IpText(AF_INET, ip + 16)};
    return {IpText(AF_INET6, ip + 8), IpText(AF_INET6, ip + 24)};
}

std::string LayersText(const Adapter::TracedPacket& packet)
{
    const auto* frame = static_cast<const unsigned char*>(packet.mPacket.mData);
    const unsigned size = packet.mPacket.mSize_byte;
    if (size == 0)
        return "none of its bytes were kept";
    const OpenNet_PacketInfo info{0, 0, size, static_cast<std::uint16_t>(packet.mLinkType), 0, 0};
    const OpenNet_Link link = OpenNet_FindLink(frame, size, info.mLinkType);
    const OpenNet_Layers layers = Packet_Parse(frame, &info);

    Words parts;
    if (packet.mLinkType == 1 && size >= 14)
    {
        parts.push_back(fmt::format("Ethernet {} > {}", MacText(frame + 6), MacText(frame)));
        for (unsigned tag = 12; tag + 6 <= size && OpenNet_IsVlan(OpenNet_Read16(frame + tag)); tag += 4)
            parts.push_back(fmt::format("VLAN {}", OpenNet_Read16(frame + tag + 2) & 0xfff));
    }
    else
        parts.push_back(fmt::format("link type {}", packet.mLinkType));

    if (layers.mIpVersion != 0)
    {
        const auto [source, destination] = AddressesOf(frame, layers);
        parts.push_back(fmt::format("IPv{} {} > {}{}", layers.mIpVersion, source, destination,
                                    layers.mFragment ? " (fragment)" : ""));
        parts.push_back(TransportText(frame, layers));
    }
    else if (link.mType == 0x0806 && link.mOffset_byte + 28 <= size)
        parts.push_back(ArpText(frame + link.mOffset_byte));
    else if (link.mType != 0)
        parts.push_back(fmt::format("type {:#06x}", link.mType));
    if (layers.mTruncated)
        parts.emplace_back("cut short");
    if (layers.mUnparsed)
        parts.emplace_back("unparsed");
    return Joined(parts, "; ");
}

std::string FateText(const Adapter::TracedPacket& packet)
{
    const std::string found =
        (packet.GetName() != nullptr ? fmt::format("name {}, ", packet.GetName()) : "") +
        (packet.mLabel != nullptr ? fmt::format("class {} ({:.3g}), ", packet.mLabel, packet.mScore) : "");
    if (packet.mReason != nullptr)
        return fmt::format("{}dropped: {}", found, packet.mReason);
    Words adapters;
    for (unsigned number = 0; packet.mSendTo >> number != 0; ++number)
        if ((packet.mSendTo >> number & 1) != 0)
            adapters.push_back(std::to_string(number));
    return fmt::format("{}sent to {}", found, Joined(adapters, ","));
}

}
