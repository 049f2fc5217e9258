#pragma once

#include "Tests/Support/Packets.h"

namespace OpenNet::Test
{

enum TcpFlag : unsigned
{
    Fin = 1,
    Syn = 2,
    Rst = 4,
    Ack = 16,
};

constexpr std::uint64_t Second = 1'000'000'000;
/// The time at which the tests' captures start.
constexpr std::uint64_t Noon = 1'767'614'400 * Second;

constexpr const char* SshBanner = "SSH-2.0-OpenSSH_9.2p1 Debian-2+deb12u3\r\n";
constexpr const char* HttpRequest = "GET /index.html HTTP/1.1\r\nHost: example.com\r\n\r\n";

std::string BigEndian32(std::uint32_t value);

/// Makes the Ethernet frames of one conversation. `up` is true for those from the client.
struct Conversation
{
    /// `fragment` is IPv4's field of flags and offset. In IPv6, any value but 0 adds a fragment header.
    [[nodiscard]] std::string Ip(bool up, unsigned protocol, const std::string& inner, unsigned fragment = 0) const;
    [[nodiscard]] std::string Frame(bool up, const std::string& ipPacket) const;
    [[nodiscard]] std::string UdpDatagram(bool up, const std::string& payload) const;
    [[nodiscard]] std::string Udp(bool up, const std::string& payload) const
    {
        return Frame(up, Ip(up, 17, UdpDatagram(up, payload)));
    }
    /// `offset` counts from the sender's first byte of payload, and `acknowledged` from the other side's.
    [[nodiscard]] std::string Tcp(bool up, unsigned flags, std::uint32_t offset = 0, const std::string& payload = "",
                                  std::uint32_t acknowledged = 0) const;
    [[nodiscard]] std::string Icmp(bool up, unsigned type, unsigned identifier, const std::string& data = "") const;
    /// A SYN, its SYN-ACK and the ACK.
    [[nodiscard]] std::vector<std::string> Handshake() const
    {
        return {Tcp(true, Syn), Tcp(false, Syn | Ack), Tcp(true, Ack)};
    }

    unsigned clientPort = 40000;
    unsigned serverPort = 2222;
    /// The client's initial sequence number, close to where the numbers wrap. The server's follows from it.
    std::uint32_t isn = 0xffff'fff0;
    bool v6 = false;
    std::vector<unsigned> vlans{};
    /// The last bytes of the two addresses.
    unsigned clientHost = 10;
    unsigned serverHost = 1;
};

inline std::vector<std::string> operator+(std::vector<std::string> first, const std::vector<std::string>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}
