#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace OpenNet::Test
{

/// Bytes from pairs of hexadecimal digits; spaces are skipped.
std::string Hex(const std::string& digits);
std::string BigEndian16(std::size_t value);

/// The Internet checksum, by the book.
std::uint16_t Checksum(const std::string& bytes);

/// Each puts its header in front of `inner`. The ports are 1234 and `port`.
std::string Udp(const std::string& inner, unsigned port = 53);
std::string Tcp(const std::string& inner, unsigned port = 80, const std::string& options = "");
std::string IPv4(unsigned protocol, const std::string& inner, const std::string& source = "192.0.2.1",
                 unsigned timeToLive = 64);
std::string IPv6(unsigned protocol, const std::string& inner, const std::string& source = "2001:db8::1",
                 unsigned hopLimit = 64);
std::string Ethernet(unsigned type, const std::string& inner);

constexpr std::size_t UdpHeadersSize = 42;
std::string UdpFrame(const std::string& payload);
/// A UDP frame of that size, with bytes of its own.
std::string FrameOfSize(std::size_t size);
/// UDP frames whose payloads start with their 32-bit number, and otherwise vary in size and bytes.
std::vector<std::string> NumberedFrames(std::size_t count, std::size_t first = 0);
std::uint32_t NumberOf(const std::string& frame);

struct Packet
{
    std::string bytes;
    std::uint64_t time_ns = 0;
    std::uint32_t wireSize = 0;

    bool operator==(const Packet&) const = default;
};

/// A microsecond apart.
std::vector<Packet> AsPackets(const std::vector<std::string>& frames);
std::vector<std::string> FramesOf(const std::vector<Packet>& packets);

/// Both through libpcap. With `expression`, only the packets that its interpreter keeps.
std::string WritePcap(const std::string& path, const std::vector<Packet>& packets, int linkType = 1);
std::vector<Packet> ReadPcap(const std::string& path, const std::string& expression = "");

}
