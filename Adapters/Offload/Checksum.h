#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace OpenNet::Internal
{

/// The one's complement sum of `start` and the bytes (RFC 1071). Sums are in network order, as loaded and as stored.
std::uint16_t OnesSum(std::span<const std::byte> bytes, std::uint64_t start = 0);

/// Does what Linux leaves to a network card. `covered` starts at the transport header, whose checksum lies `field`
/// bytes in, and holds the sum of the pseudo-header. It does nothing if the field is not within `covered`.
void FinishChecksum(std::span<std::byte> covered, std::size_t field);

constexpr std::size_t UdpChecksumField = 6;
constexpr std::size_t SctpChecksumField = 8;
constexpr std::size_t TcpChecksumField = 16;

}
