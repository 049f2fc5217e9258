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

/// Whether they differ only in that the Ethernet addresses have changed places.
bool IsSwapOf(const Frame& original, std::span<const std::uint8_t> frame);

/// A pcap file is its header and then any number of records.
std::string PcapHeader();
std::string PcapRecord(const Frame& frame, std::uint32_t second);
std::string Pcap(std::span<const Frame> frames);

}
