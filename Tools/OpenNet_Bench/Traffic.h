#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace OpenNet::Bench
{

using Frame = std::vector<std::uint8_t>;

/// Ethernet, IPv4 and UDP.
constexpr unsigned HeadersSize = 14 + 20 + 8;

/// UDP frames with random addresses, ports and payloads. They take the sizes in turn. By default their number is a
/// prime, so that no two batches in a row are alike.
std::vector<Frame> RandomFrames(const std::vector<unsigned>& sizes, unsigned count = 509);

/// A pcap file is its header and then any number of records.
std::string PcapHeader();
std::string PcapRecords(std::span<const Frame> frames);

}
