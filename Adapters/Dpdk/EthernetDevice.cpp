#include "Adapters/Dpdk/EthernetDevice.h"

#include "Adapters/Dpdk/Runtime.h"
#include "OpenNet/Core/Error.h"

#include <rte_dev.h>
#include <rte_devargs.h>

#include <utility>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// The ring size of the receive queue that a send-only port must still have.
constexpr unsigned UnreadDescriptors = 512;

std::recursive_mutex deviceListMutex;
std::array<bool, RTE_MAX_ETHPORTS> claimed;

void RequireUnclaimed(std::uint16_t id, const std::string& name)
{
    if (claimed.at(id))
        throw Error(STATUS_ADAPTER_ERROR, "DPDK's port {} is already in use. Give each port a name of its own.", name);
}

/// Never freed, since the host's ports may outlive static objects.
rte_mempool* PermanentPool()
{
    static const Pool* const pool = new Pool(MakePool(4 * ReceiveDescriptors - 1, BufferSize, 0));
    return pool->get();
}

}

std::unique_lock<std::recursive_mutex> LockDeviceLists()
{
    return std::unique_lock(deviceListMutex);
}

std::optional<std::uint16_t> FindPort(const std::string& name)
{
    const std::scoped_lock lock(deviceListMutex);
    std::optional<std::uint16_t> found;
    rte_dev_iterator iterator{};
    std::uint16_t id = 0;
    RTE_ETH_FOREACH_MATCHING_DEV(id, name.c_str(), &iterator)
    found = found.value_or(id);
    return found;
}

Arguments EffectiveArguments(Arguments arguments)
{
    const std::scoped_lock lock(deviceListMutex);
    if (const std::optional<std::uint16_t> id = FindPort(arguments.name))
    {
        RequireUnclaimed(*id, arguments.name);
        rte_eth_dev_info info{};
        Check(rte_eth_dev_info_get(*id, &info), "ask about " + arguments.name);
        if (const rte_devargs* given = rte_dev_devargs(info.device); given != nullptr && given->args != nullptr)
            arguments = Arguments(arguments.name + ',' + given->args);
    }
    return arguments;
}

EthernetDevice::EthernetDevice(Arguments arguments)
    : mArguments(std::move(arguments)), mBorrowed(FindPort(mArguments.name).has_value())
{
    mFacts.comment = "A DPDK port";
    mFacts.canReceive = mFacts.canSend = mFacts.lendsBuffers = true;
}

EthernetDevice::~EthernetDevice()
{
    EthernetDevice::Unplug();
}

rte_eth_dev_info EthernetDevice::Info() const
{
    rte_eth_dev_info info{};
    Check(rte_eth_dev_info_get(mLayout.port, &info), "ask about " + mArguments.name);
    return info;
}

unsigned EthernetDevice::MaxQueues() const
{
    return IsPlugged() ? std::clamp<unsigned>(Info().max_rx_queues, 1, mTraits.maxQueues) : 1;
}

void EthernetDevice::Probe()
{
    Check(rte_dev_probe(mArguments.Text().c_str()), "open " + mArguments.name, mProbeHint);
}

void EthernetDevice::Plug()
{
    if (IsPlugged())
        return;
    const std::scoped_lock lock(deviceListMutex);
    if (!FindPort(mArguments.name))
        Probe();
    const std::optional<std::uint16_t> id = FindPort(mArguments.name);
    Check(id ? 0 : -ENODEV, "open " + mArguments.name, " It is not an Ethernet port.");
    RequireUnclaimed(*id, mArguments.name);
    mLayout = {};
    mLayout.port = *id;
    mDevice = Info().device;
    claimed.at(*id) = true;
    mHasQueues = false;
    mPortMissed.reset();
}

void EthernetDevice::Unplug() noexcept
{
    if (!IsPlugged())
        return;
    const std::scoped_lock lock(deviceListMutex);
    if (mBorrowed)
        ReturnToHost();
    else
    {
        rte_eth_dev_close(mLayout.port);
        rte_dev_remove(mDevice);
    }
    claimed.at(mLayout.port) = false;
    mDevice = nullptr;
    mPools.clear();
}

// Short of closing the port, setting a queue up again is the only way to make it release our pool.
void EthernetDevice::ReturnToHost() noexcept
{
    Guard([this] {
        if (mLayout.receiveQty == 0 || mTraits.fixedQueues)
            return;
        rte_mempool* const permanent = PermanentPool();
        const rte_eth_conf plain{};
        rte_eth_dev_configure(mLayout.port, 1, 1, &plain);
        rte_eth_rx_queue_setup(mLayout.port, 0, UnreadDescriptors, SOCKET_ID_ANY, nullptr, permanent);
    });
}

void EthernetDevice::Start(const Setup& setup)
{
    // A restart would make net_pcap reopen its files.
    if (mStarted && (HasFiles() || (setup.pools == mSetup.pools && setup.sendQty == mSetup.sendQty &&
                                    (setup.packetSize == mSetup.packetSize || mTraits.copies))))
        return;
    Stop();
    mSetup = setup;
    BringUp();
    mStarted = true;
}

void EthernetDevice::BringUp()
{
    Plug();
    const unsigned rxQueues = std::max<unsigned>(mSetup.pools.size(), 1);
    // net_tap and memif peers need equal numbers of receive and send queues.
    const unsigned both = std::min(std::max(rxQueues, mSetup.sendQty), mTraits.maxQueues);
    Configure(mTraits.copies ? both : rxQueues, mTraits.copies ? both : mSetup.sendQty);
    StartPort();
    mUp = IsUp();
}

void EthernetDevice::Configure(unsigned receiveQty, unsigned sendQty)
{
    const std::string& name = mArguments.name;
    const std::uint16_t id = mLayout.port;
    const rte_eth_dev_info info = Info();
    if (mTraits.fixedQueues)
        receiveQty = info.max_rx_queues;
    sendQty = mTraits.fixedQueues ? info.max_tx_queues : std::min<unsigned>(sendQty, info.max_tx_queues);
    const rte_eth_conf configuration = ConfigurationFor(info, mTraits, receiveQty, mFeatures);
    mHasQueues = false;
    const int configured = rte_eth_dev_configure(id, receiveQty, sendQty, &configuration);
    Check(configured, "configure " + name, configured == -EBUSY ? " The host has started it: stop it first." : "");
    mLayout.receiveQty = receiveQty;
    mLayout.sendQty = sendQty;
    mLayout.usesInterrupts = configuration.intr_conf.rxq != 0;

    std::vector<Pool> pools = mSetup.pools;
    std::uint16_t receiving = pools.empty() ? std::min(mTraits.descriptors, UnreadDescriptors) : RingSize(receiveQty);
    std::uint16_t sending = SendDescriptors;
    Check(rte_eth_dev_adjust_nb_rx_tx_desc(id, &receiving, &sending), "size the queues of " + name);
    if (pools.empty())
        pools.push_back(
            MakePool(mTraits.copies ? 4 * Burst : 6 * mTraits.memberQty * receiving, mTraits.bufferSize, 0));

    mPools.insert(mPools.end(), pools.begin(), pools.end());
    const auto socket = static_cast<unsigned>(rte_eth_dev_socket_id(id));
    for (unsigned queue = 0; queue < receiveQty; ++queue)
        Check(rte_eth_rx_queue_setup(id, queue, receiving, socket, nullptr, pools[queue % pools.size()].get()),
              "make a receive queue on " + name);
    mPools = pools;
    for (unsigned queue = 0; queue < sendQty; ++queue)
        Check(rte_eth_tx_queue_setup(id, queue, sending, socket, nullptr), "make a send queue on " + name);
    mHasQueues = true;
    EthernetDevice::CollectMissed();
}

void EthernetDevice::StartPort()
{
    Check(rte_eth_dev_start(mLayout.port), "start " + mArguments.name);
    // A port that cannot filter by address is promiscuous anyway.
    rte_eth_promiscuous_enable(mLayout.port);
    queues.Open(mLayout);
}

std::vector<int> EthernetDevice::Interrupts() const
{
    std::vector<int> descriptors;
    for (unsigned queue = 0; mLayout.usesInterrupts && queue < mLayout.receiveQty; ++queue)
    {
        const int descriptor = rte_eth_dev_rx_intr_ctl_q_get_fd(mLayout.port, queue);
        // If queues shared an interrupt, only one of their threads would wake up.
        if (descriptor < 0 || std::ranges::count(descriptors, descriptor) != 0)
            return {};
        descriptors.push_back(descriptor);
    }
    return descriptors;
}

void EthernetDevice::Stop() noexcept
{
    if (std::exchange(mStarted, false) && IsPlugged())
        StopPort();
}

void EthernetDevice::StopPort() noexcept
{
    CountMissed(queues.Drain(mTraits.backlog));
    CollectMissed();
    rte_eth_dev_stop(mLayout.port);
}

void EthernetDevice::Replug()
{
    if (mBorrowed)
        return;
    if (IsPlugged())
    {
        StopPort();
        Unplug();
    }
    try
    {
        BringUp();
    }
    catch (...)
    {
        Unplug();
        throw;
    }
}

void EthernetDevice::PollLink()
{
    mUp = IsPlugged() && IsUp();
    if (mUp)
        EndNegotiation();
}

bool EthernetDevice::SetLinkEnabled(bool enabled)
{
    const int result = (enabled ? rte_eth_dev_set_link_up : rte_eth_dev_set_link_down)(mLayout.port);
    if (result != -ENOTSUP)
        Check(result, (enabled ? "raise the link of " : "lower the link of ") + mArguments.name);
    return result == 0;
}

bool EthernetDevice::IsUp()
{
    rte_eth_link link{};
    return rte_eth_link_get_nowait(mLayout.port, &link) == 0 && link.link_status != 0;
}

std::uint64_t EthernetDevice::CounterDelta::Since(std::uint64_t now)
{
    const std::uint64_t before = std::exchange(last, now);
    return now >= before ? now - before : now;
}

// The first reading has what the port lost before it was ours.
void EthernetDevice::CollectMissed()
{
    rte_eth_stats statistics{};
    if (!mHasQueues || rte_eth_stats_get(mLayout.port, &statistics) != 0)
        return;
    const std::uint64_t missed = statistics.imissed + (mTraits.errorsAreFrames ? statistics.ierrors : 0);
    if (mPortMissed)
        CountMissed(mPortMissed->Since(missed));
    else
        mPortMissed = {missed};
}

LinkState EthernetDevice::State()
{
    if (!IsPlugged())
        return {.up = false, .missed = mMissed};
    CollectMissed();
    rte_eth_link link{};
    rte_ether_addr address{};
    rte_eth_macaddr_get(mLayout.port, &address);
    const bool up = IsUp();
    const bool hasSpeed =
        up && rte_eth_link_get_nowait(mLayout.port, &link) == 0 && link.link_speed != RTE_ETH_SPEED_NUM_UNKNOWN;
    return {up, hasSpeed ? link.link_speed : 0, std::to_array(address.addr_bytes), mMissed};
}

}
