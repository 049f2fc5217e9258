#include "Tests/Support/Conversation.h"

namespace OpenNet::Test
{

std::string BigEndian32(std::uint32_t value)
{
    return BigEndian16(value >> 16) + BigEndian16(value & 0xffff);
}

std::string Conversation::Ip(bool up, unsigned protocol, const std::string& inner, unsigned fragment) const
{
    const auto address = [this](unsigned host) {
        return Hex(v6 ? "2001 0db8 0000 0000 0000 0000 0000 00" : "c0 00 02") + static_cast<char>(host);
    };
    const std::string addresses = address(up ? clientHost : serverHost) + address(up ? serverHost : clientHost);
    if (!v6)
        return Hex("4500") + BigEndian16(20 + inner.size()) + BigEndian16(clientPort) + BigEndian16(fragment) +
               BigEndian16(64 << 8 | protocol) + Hex("0000") + addresses + inner;
    const std::string extension = fragment == 0 ? ""
                                                : BigEndian16(protocol << 8) +
                                                      BigEndian16((fragment & 0x1fff) << 3 | fragment >> 13) +
                                                      BigEndian32(clientPort);
    return Hex("6000 0000") + BigEndian16(extension.size() + inner.size()) +
           BigEndian16((fragment != 0 ? 44 : protocol) << 8 | 64) + addresses + extension + inner;
}

std::string Conversation::Frame(bool up, const std::string& ipPacket) const
{
    std::string frame = Hex(up ? "020000000001 02000000000a" : "02000000000a 020000000001");
    for (const unsigned id : vlans)
        frame += Hex("8100") + BigEndian16(id);
    return frame + Hex(v6 ? "86dd" : "0800") + ipPacket;
}

std::string Conversation::UdpDatagram(bool up, const std::string& payload) const
{
    return BigEndian16(up ? clientPort : serverPort) + BigEndian16(up ? serverPort : clientPort) +
           BigEndian16(8 + payload.size()) + Hex("0000") + payload;
}

std::string Conversation::Tcp(bool up, unsigned flags, std::uint32_t offset, const std::string& payload,
                              std::uint32_t acknowledged) const
{
    const auto start = [this](bool ofClient) { return isn + (ofClient ? 1 : 0x4000'0001); };
    return Frame(up,
                 Ip(up, 6,
                    UdpDatagram(up, "").substr(0, 4) + BigEndian32(start(up) + offset - ((flags & Syn) != 0 ? 1 : 0)) +
                        BigEndian32((flags & Ack) != 0 ? start(!up) + acknowledged : 0) + BigEndian16(0x5000 | flags) +
                        Hex("ffff 0000 0000") + payload));
}

std::string Conversation::Icmp(bool up, unsigned type, unsigned identifier, const std::string& data) const
{
    return Frame(
        up, Ip(up, v6 ? 58 : 1, BigEndian16(type << 8) + Hex("0000") + BigEndian16(identifier) + Hex("0001") + data));
}

}
