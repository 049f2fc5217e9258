#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace OpenNet::Bench
{

using Frame = std::vector<std::uint8_t>;

/// Ethernet, IPv4 and UDP.
constexpr unsigned HeadersSize = 14 + 20 + 8;
inline constexpr std::array SweptSizes = {64U, 128U, 256U, 512U, 1024U, 1514U};

/// UDP frames with random addresses, ports and payloads. They take the sizes in turn. By default their number is a
/// prime, so that no two batches in a row are alike.
std::vector<Frame> RandomFrames(const std::vector<unsigned>& sizes, unsigned count = 509);

/// A datagram from one fixed client to that port.
Frame UdpFrame(unsigned port, std::string_view payload);

/// One TCP connection to port 443. Each number gives another client.
struct TcpConnection
{
    /// `offset` counts from the sender's first byte of payload.
    [[nodiscard]] Frame Segment(bool fromClient, unsigned flags, std::uint32_t offset,
                                std::string_view payload = "") const;

    std::uint32_t client;
    /// Both ends start at this sequence number.
    std::uint32_t isn;
};

/// Whether they differ only in that the Ethernet addresses have changed places.
bool IsSwapOf(const Frame& original, std::span<const std::uint8_t> frame);

/// A pcap file is its header and then any number of records.
std::string PcapHeader();
std::string PcapRecord(const Frame& frame, std::uint32_t second);
std::string Pcap(std::span<const Frame> frames);

}
