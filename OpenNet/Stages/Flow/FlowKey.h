#pragma once

#include <array>
#include <bit>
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

    using Words = std::array<std::uint64_t, 6>;

    [[nodiscard]] Words AsWords() const { return std::bit_cast<Words>(*this); }

    bool operator==(const FlowKey& other) const
    {
        const Words own = AsWords();
        const Words others = other.AsWords();
        std::uint64_t differences = 0;
#pragma GCC unroll 6
        for (std::size_t i = 0; i < own.size(); ++i)
            differences |= own[i] ^ others[i];
        return differences == 0;
    }
};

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
        const FlowKey::Words words = key.AsWords();
        Wide sum = 0;
#pragma GCC unroll 3
        for (std::size_t i = 0; i < words.size(); i += 2)
            sum += Wide{words[i] + mSeeds[i]} * (words[i + 1] + mSeeds[i + 1]);
        return (static_cast<std::uint64_t>(sum ^ sum >> 64) * (mSeeds.back() | 1)) >> 32;
    }

private:
    std::array<std::uint64_t, 7> mSeeds{};
};

}
