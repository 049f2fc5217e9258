#include "Adapters/Dpdk/EthernetDevice.h"

#include "Adapters/Dpdk/Runtime.h"
#include "OpenNet/Core/Error.h"

#include <rte_dev.h>
#include <rte_errno.h>
#include <rte_ethdev.h>

#include <utility>

namespace OpenNet::Internal::Dpdk
{

namespace
{
std::optional<std::uint16_t> FindPort(const std::string& name)
{
    std::optional<std::uint16_t> found;
    rte_dev_iterator iterator{};
    std::uint16_t id = 0;
    RTE_ETH_FOREACH_MATCHING_DEV(id, name.c_str(), &iterator)
    found = found.value_or(id);
    return found;
}

/// False if nothing changed.
bool Claim(std::uint16_t id, bool wanted)
{
    static std::array<std::atomic<bool>, RTE_MAX_ETHPORTS> claimed;
    return claimed.at(id).exchange(wanted) != wanted;
}
}

bool IsVirtual(const std::string& arguments)
{
    return arguments.substr(0, arguments.find(',')).find(':') == std::string::npos;
}

EthernetDevice::EthernetDevice(const std::string& arguments) : mName(arguments.substr(0, arguments.find(',')))
{
    // The runtime's own arguments may have plugged it in.
    if (!FindPort(mName))
        Check(rte_dev_probe(arguments.c_str()), "open " + mName,
              " Check the driver's name and arguments, such as net_null0 or net_pcap0,rx_pcap=FILE.");
    const std::optional<std::uint16_t> id = FindPort(mName);
    Check(id ? 0 : -ENODEV, "open " + mName, " It is not an Ethernet port.");
    mId = *id;

    rte_eth_dev_info info{};
    Check(rte_eth_dev_info_get(mId, &info), "ask about " + mName);
    mDevice = info.device;
    if (!Claim(mId, true))
        throw Error(STATUS_ADAPTER_ERROR, "DPDK's port {} is already in use. Give each port a name of its own.", mName);
}

EthernetDevice::~EthernetDevice()
{
    Stop();
    Unmap();
    rte_eth_dev_close(mId);
    rte_dev_remove(mDevice);
    Claim(mId, false);
}

LinkState EthernetDevice::State() const
{
    rte_eth_link link{};
    rte_ether_addr address{};
    rte_eth_stats statistics{};
    rte_eth_link_get_nowait(mId, &link);
    rte_eth_macaddr_get(mId, &address);
    rte_eth_stats_get(mId, &statistics);
    return {link.link_status != 0, link.link_speed == RTE_ETH_SPEED_NUM_UNKNOWN ? 0 : link.link_speed,
            std::to_array(address.addr_bytes), statistics.imissed + statistics.ierrors};
}

void EthernetDevice::Start(const Pool& pool, const PortMemory* arena)
{
    if (mStarted)
        return;
    rte_eth_dev_info info{};
    Check(rte_eth_dev_info_get(mId, &info), "ask about " + mName);
    rte_eth_conf configuration{};
    configuration.rxmode.offloads = info.rx_offload_capa & RTE_ETH_RX_OFFLOAD_SCATTER;
    Check(rte_eth_dev_configure(mId, 1, 1, &configuration), "configure " + mName);

    std::uint16_t receiving = MaxDescriptors;
    std::uint16_t sending = MaxDescriptors / 4;
    Check(rte_eth_dev_adjust_nb_rx_tx_desc(mId, &receiving, &sending), "size the queues of " + mName);
    const auto socket = static_cast<unsigned>(rte_eth_dev_socket_id(mId));
    Check(rte_eth_rx_queue_setup(mId, 0, receiving, socket, nullptr, pool.get()), "make a receive queue on " + mName);
    Unmap();
    mPool = pool;
    Check(rte_eth_tx_queue_setup(mId, 0, sending, socket, nullptr), "make a send queue on " + mName);
    if (arena != nullptr && !IsVirtual(mName))
        MapForDma(*arena);

    Check(rte_eth_dev_start(mId), "start " + mName);
    mStarted = true;
    // A port that cannot filter by address is promiscuous anyway.
    rte_eth_promiscuous_enable(mId);
}

void EthernetDevice::Stop() noexcept
{
    if (std::exchange(mStarted, false))
        rte_eth_dev_stop(mId);
}

void EthernetDevice::MapForDma(const PortMemory& arena)
{
    if (rte_eal_iova_mode() != RTE_IOVA_VA)
        throw Error(STATUS_ADAPTER_ERROR,
                    "{} can reach the arena only through an IOMMU. Turn that on, and bind the port to vfio-pci.",
                    mName);
    void* start = arena.At(arena.offset);
    Check(rte_extmem_register(start, arena.size, nullptr, 0, 4096) == 0 ? 0 : -rte_errno, "register the arena");
    mMapped = arena;
    Check(rte_dev_dma_map(mDevice, start, reinterpret_cast<std::uint64_t>(start), arena.size) == 0 ? 0 : -rte_errno,
          "map the arena for " + mName, " Raise the limit on locked memory.");
}

void EthernetDevice::Unmap() noexcept
{
    if (!mMapped)
        return;
    void* start = mMapped->At(mMapped->offset);
    rte_dev_dma_unmap(mDevice, start, reinterpret_cast<std::uint64_t>(start), mMapped->size);
    rte_extmem_unregister(start, mMapped->size);
    mMapped.reset();
}

}
