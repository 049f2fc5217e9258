#pragma once

#include "OpenNet/Port/Batch.h"
#include "OpenNet/Stages/Flow/FlowKey.h"

#include <netinet/in.h>

#include <optional>

namespace OpenNet::Internal
{

inline bool HasPorts(unsigned protocol)
{
    return protocol == IPPROTO_TCP || protocol == IPPROTO_UDP || protocol == IPPROTO_UDPLITE ||
           protocol == IPPROTO_SCTP;
}

/// Which flow a packet belongs to.
struct FlowMembership
{
    FlowKey key;
    /// Which of the key's two ends sent it.
    std::uint8_t sender;
    /// It is an ICMP error about that flow.
    bool isRelated;
};

/// All that the tracker reads of one packet.
struct FlowPacket : FlowMembership
{
    /// False if its own headers name no flow. Its sizes and its time are valid in any case.
    bool hasKey;
    /// Null for a later fragment.
    const unsigned char* transport;
    std::string_view payload;
    /// The payload's bytes that a snap length has cut off.
    std::uint32_t missingSize;
    std::uint32_t wireSize;
    /// Since 1970, or 0 if it has none.
    std::uint64_t time_ns;
    std::uint32_t bucket;
};

/// A datagram that comes in fragments.
struct Fragment
{
    /// Its addresses are in the packet's order, and its ports hold the identification.
    FlowKey datagram;
    bool isFirst;
};

/// Reads flows' keys from the packets of a batch that has been parsed.
class FlowPacketReader
{
public:
    FlowPacketReader(const Batch& batch, bool ignoresVlans) : mBatch(batch), mIgnoresVlans(ignoresVlans) {}

    void Read(unsigned index, FlowPacket& packet) const;
    /// For an ICMP error: the flow of the packet that it quotes.
    [[nodiscard]] std::optional<FlowMembership> QuotedFlow(unsigned index) const;
    /// The packet's own datagram, and that of a tunnel around it, where they are fragments.
    [[nodiscard]] std::array<std::optional<Fragment>, 2> Fragments(unsigned index) const;

private:
    [[nodiscard]] const unsigned char* FrameOf(unsigned index) const
    {
        return reinterpret_cast<const unsigned char*>(mBatch.Frame(index).data());
    }

    [[nodiscard]] Tunnels TunnelsOf(unsigned index) const
    {
        return mBatch.TunnelColumn() != nullptr ? mBatch.TunnelColumn()[index] : Tunnels{};
    }

    /// Gives the key that packet's VLANs and tunnels, and nothing else.
    void StartKey(unsigned index, const Tunnels& tunnels, FlowKey& key) const;
    [[nodiscard]] Fragment FragmentAt(unsigned index, unsigned offset, const Tunnels& tunnels) const;

    const Batch& mBatch;
    bool mIgnoresVlans;
};

}
