#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace OpenNet::Internal
{

/// Returns the one's complement sum of `start` and the bytes (RFC 1071). Both sums are in network byte order.
std::uint16_t OnesSum(std::span<const std::byte> bytes, std::uint64_t start = 0);

/// Completes a checksum that Linux left to the NIC. `covered` starts at the transport header. The checksum is at offset
/// `field`, and must hold the pseudo-header's sum. Nothing happens if the field lies outside `covered`.
void FinishChecksum(std::span<std::byte> covered, std::size_t field);

constexpr std::size_t UdpChecksumField = 6;
constexpr std::size_t SctpChecksumField = 8;
constexpr std::size_t TcpChecksumField = 16;

}
