#include "OpenNet/Port/Checksum.h"

#include <boost/crc.hpp>

#include <endian.h>

#include <cstring>

namespace OpenNet::Internal
{

std::uint16_t OnesSum(std::span<const std::byte> bytes, std::uint64_t start)
{
    using Words = std::uint64_t __attribute__((vector_size(16)));
    Words low{};
    Words high{};
    const auto add = [&](const std::byte* from, std::size_t size) {
        Words words{};
        std::memcpy(&words, from, size);
        low += words & UINT32_MAX;
        high += words >> 32;
    };
    std::size_t at = 0;
#pragma GCC unroll 4
    for (; at + sizeof(Words) <= bytes.size(); at += sizeof(Words))
        add(bytes.data() + at, sizeof(Words));
    if (at < bytes.size())
        add(bytes.data() + at, bytes.size() - at);

    std::uint64_t sum = start + low[0] + low[1] + high[0] + high[1];
    while (sum > UINT16_MAX)
        sum = (sum & UINT16_MAX) + (sum >> 16);
    return sum;
}

void FinishChecksum(std::span<std::byte> covered, std::size_t field)
{
    if (field == SctpChecksumField && field + 4 <= covered.size())
    {
        // CRC32c, stored with its low byte first (RFC 9260, appendix A).
        boost::crc_optimal<32, 0x1EDC6F41, UINT32_MAX, UINT32_MAX, true, true> crc;
        std::memset(&covered[field], 0, 4);
        crc.process_bytes(covered.data(), covered.size());
        const std::uint32_t value = htole32(crc.checksum());
        std::memcpy(&covered[field], &value, 4);
    }
    else if (field + 2 <= covered.size())
    {
        std::uint16_t value = ~OnesSum(covered);
        // In UDP, 0 means that the datagram has no checksum (RFC 768).
        if (value == 0 && field == UdpChecksumField)
            value = UINT16_MAX;
        std::memcpy(&covered[field], &value, 2);
    }
}

}
