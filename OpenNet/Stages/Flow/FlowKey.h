#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <random>

namespace OpenNet::Internal
{

/// What all the packets of a flow have in common. Its two ends stand in a fixed order, whichever of them sent the
/// packet.
struct FlowKey
{
    /// An IPv4 address takes the first four bytes.
    using Address = std::array<std::uint64_t, 2>;

    std::array<Address, 2> addresses;
    /// ICMP has none, so its types and an echo's identifier stand in.
    std::array<std::uint16_t, 2> ports;
    /// Stands for the ids of the tunnels, and of any VLAN tags past the third.
    std::uint32_t network;
    std::array<std::uint16_t, 3> vlans;
    std::uint8_t protocol;
    std::uint8_t ipVersion : 7;
    std::uint8_t isEcho : 1;

    static constexpr std::size_t WordQty = 6;

    [[nodiscard]] std::uint64_t Word(std::size_t index) const
    {
        std::uint64_t word = 0;
        std::memcpy(&word, reinterpret_cast<const std::byte*>(this) + index * sizeof(word), sizeof(word));
        return word;
    }

    bool operator==(const FlowKey& other) const
    {
        std::uint64_t differences = 0;
#pragma GCC unroll 6
        for (std::size_t i = 0; i < WordQty; ++i)
            differences |= Word(i) ^ other.Word(i);
        return differences == 0;
    }
};

static_assert(sizeof(FlowKey) == FlowKey::WordQty * sizeof(std::uint64_t));

/// The NH hash of UMAC (RFC 4418, 5.2.2) on 64-bit words, with a random key. A sender cannot tell which keys collide.
class FlowHasher
{
public:
    FlowHasher()
    {
        std::random_device random;
        for (std::uint64_t& seed : mSeeds)
            seed = std::uint64_t{random()} << 32 | random();
    }

    std::uint32_t operator()(const FlowKey& key) const
    {
        using Wide = unsigned __int128;
        Wide sum = 0;
#pragma GCC unroll 3
        for (std::size_t i = 0; i < FlowKey::WordQty; i += 2)
            sum += Wide{key.Word(i) + mSeeds[i]} * (key.Word(i + 1) + mSeeds[i + 1]);
        return (static_cast<std::uint64_t>(sum ^ sum >> 64) * (mSeeds.back() | 1)) >> 32;
    }

private:
    std::array<std::uint64_t, 7> mSeeds{};
};

}
