#include "Adapters/Dpdk/Configuration.h"

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// A Toeplitz key that repeats every 16 bits gives both directions of a flow the same hash.
std::uint8_t* SymmetricKey()
{
    static std::array<std::uint8_t, UINT8_MAX> key = [] {
        std::array<std::uint8_t, UINT8_MAX> bytes{};
        for (std::size_t i = 0; i < bytes.size(); ++i)
            bytes[i] = i % 2 == 0 ? 0x6d : 0x5a;
        return bytes;
    }();
    return key.data();
}

/// Some cards reserve room in the buffer for two VLAN tags.
constexpr unsigned MtuOfOneBuffer = BufferSize - RTE_ETHER_HDR_LEN - RTE_ETHER_CRC_LEN - 2 * VlanTagSize;

}

unsigned LargestMtu(const rte_eth_dev_info& info)
{
    // This is how rte_eth_dev_configure computes the frame overhead.
    const unsigned overhead = info.max_mtu != UINT16_MAX && info.max_rx_pktlen > info.max_mtu
                                  ? info.max_rx_pktlen - info.max_mtu
                                  : RTE_ETHER_HDR_LEN + RTE_ETHER_CRC_LEN;
    const unsigned receivable = (info.rx_offload_capa & RTE_ETH_RX_OFFLOAD_SCATTER) != 0 ? JumboMtu : MtuOfOneBuffer;
    return std::min({receivable, unsigned{info.max_mtu}, info.max_rx_pktlen - overhead});
}

bool NeedsScatter(unsigned mtu)
{
    return mtu > MtuOfOneBuffer;
}

rte_eth_conf ConfigurationFor(const rte_eth_dev_info& info, const Traits& traits, unsigned receiveQty,
                              const Features& features)
{
    rte_eth_conf configuration{};
    configuration.intr_conf.rxq = features.interrupts;
    configuration.rxmode.mtu = features.mtu;
    // The virtual drivers have limits of their own, whatever the MTU. On a card, scatter costs speed.
    if (traits.copies || NeedsScatter(features.mtu))
        configuration.rxmode.offloads = info.rx_offload_capa & RTE_ETH_RX_OFFLOAD_SCATTER;

    rte_eth_rss_conf& rss = configuration.rx_adv_conf.rss_conf;
    if (receiveQty > 1)
        rss.rss_hf = info.flow_type_rss_offloads & (RTE_ETH_RSS_IP | RTE_ETH_RSS_TCP | RTE_ETH_RSS_UDP);
    if (rss.rss_hf != 0)
        configuration.rxmode.mq_mode = RTE_ETH_MQ_RX_RSS;
    if (rss.rss_hf != 0 && info.hash_key_size != 0 && features.symmetricKey)
    {
        rss.rss_key = SymmetricKey();
        rss.rss_key_len = info.hash_key_size;
    }
    return configuration;
}

}
