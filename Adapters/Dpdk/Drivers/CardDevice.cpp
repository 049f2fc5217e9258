#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Dpdk/PciBinding.h"
#include "Adapters/Dpdk/Runtime.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/File.h"
#include "OpenNet/Core/Warning.h"

#include <rte_bus.h>
#include <rte_dev.h>
#include <rte_eal.h>
#include <sys/epoll.h>

#include <bit>
#include <thread>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// The bits of a set of features that a card has to do without, the least missed one first.
enum Sacrifice : unsigned
{
    NoInterrupts = 1,
    NoSymmetricKey = 2,
    NoJumboFrames = 4,
};

/// A card, and any virtual port that has no class of its own. It reads and writes buffers some time after the call that
/// hands them over, and may be unable to reach the arena.
class CardDevice final : public EthernetDevice
{
public:
    explicit CardDevice(Arguments arguments) : EthernetDevice(std::move(arguments))
    {
        if (IsPciAddress(mArguments.name))
            mProbeHint = AdviceForCard(mArguments.name);
        // A host may have given its bond any of the other ports.
        if (mArguments.IsFor("bond"))
            mTraits.memberQty =
                std::max<unsigned>(mBorrowed ? rte_eth_dev_count_total() - 1 : mArguments.Members().size(), 1);
    }

    ~CardDevice() override { CardDevice::Unplug(); }

    ArenaAccess Reach(const PortMemory& memory) override
    try
    {
        const rte_eth_dev_info info = Info();
        // A virtual driver accepts any mapping, whether or not what lies behind it can follow.
        if (std::string_view(rte_bus_name(rte_dev_bus(info.device))) == "vdev" && !mArguments.IsFor("ring"))
            return {"its driver cannot map memory from outside DPDK", nullptr};
        // NVIDIA's cards translate addresses themselves.
        if (rte_eal_iova_mode() != RTE_IOVA_VA && !DriverIs("mlx5"))
            return {"DPDK uses physical addresses, as it must without an IOMMU", nullptr};
        return {"", std::make_unique<DmaMapping>(info.device, memory)};
    }
    catch (const Error& error)
    {
        return {error.what(), nullptr};
    }

    // vmxnet3 fills two rings for each queue. With scatter, bnxt fills a second one of four times the size.
    unsigned HeldBuffers(const Geometry& geometry) const override
    {
        const bool scatters = NeedsScatter(WantedMtu(geometry.packetSize));
        const unsigned rings = DriverIs("vmxnet3") ? 2 : DriverIs("bnxt") && scatters ? 5 : 1;
        return mTraits.memberQty * rings * RingSize(geometry.queueQty) + SendDescriptors +
               Burst * (JumboMtu / BufferSize + 1);
    }

private:
    [[nodiscard]] bool DriverIs(std::string_view name) const
    {
        return std::string_view(Info().driver_name).find(name) != std::string_view::npos;
    }

    // Each of many queues gets a smaller share of the traffic.
    unsigned RingSize(unsigned receiveQty) const override
    {
        return std::max(ReceiveDescriptors / std::bit_ceil(receiveQty), 512U);
    }

    void Probe() override
    {
        for (const std::string& member : mArguments.Members())
            if (!FindPort(member))
                Check(rte_dev_probe(FullPortName(member).c_str()), "open " + member,
                      IsPciAddress(member) ? AdviceForCard(member) : "");
        EthernetDevice::Probe();
    }

    // Linux keeps the MTU of a card that it shares with DPDK.
    void Unplug() noexcept override
    {
        if (IsPlugged() && mOwnMtu && mOwnMtu != PresentMtu())
            rte_eth_dev_set_mtu(mLayout.port, *mOwnMtu);
        EthernetDevice::Unplug();
    }

    [[nodiscard]] unsigned PresentMtu() const
    {
        std::uint16_t mtu = RTE_ETHER_MTU;
        rte_eth_dev_get_mtu(mLayout.port, &mtu);
        return mtu;
    }

    /// A card keeps its own MTU, unless a largest frame has been chosen that needs more.
    [[nodiscard]] unsigned WantedMtu(unsigned packetSize) const
    {
        return std::max(mOwnMtu.value_or(PresentMtu()),
                        packetSize < MaxPacketSize ? packetSize - EthernetHeaderSize : 0);
    }

    // Tries each set of sacrifices in turn, so that none is made without need.
    void BringUp() override
    {
        Plug();
        mOwnMtu = mOwnMtu.value_or(PresentMtu());
        const unsigned wantedMtu = WantedMtu(mSetup.packetSize);
        const unsigned mtu = std::min(wantedMtu, LargestMtu(Info()));
        const unsigned possible =
            NoInterrupts | (mSetup.pools.size() > 1 ? NoSymmetricKey : 0U) | (mtu > RTE_ETHER_MTU ? NoJumboFrames : 0U);
        std::exception_ptr firstFailure;
        for (unsigned given = 0; given <= possible; ++given)
            try
            {
                if ((given & ~possible) != 0)
                    continue;
                mFeatures = {(given & NoInterrupts) == 0, (given & NoSymmetricKey) == 0,
                             (given & NoJumboFrames) == 0 ? mtu : RTE_ETHER_MTU};
                EthernetDevice::BringUp();
                return ReportShortfalls(wantedMtu);
            }
            catch (const Error&)
            {
                firstFailure = firstFailure ? firstFailure : std::current_exception();
            }
        std::rethrow_exception(firstFailure);
    }

    void ReportShortfalls(unsigned wantedMtu) const
    {
        const std::string& name = mArguments.name;
        const rte_eth_dev_info info = Info();
        if (!mFeatures.interrupts)
            Warn("{} refuses receive interrupts, so it is polled while it is idle.", name);
        if (mFeatures.mtu < wantedMtu)
            Warn("{} takes an MTU of only {} bytes, so it loses larger frames.", name, mFeatures.mtu);
        if (mLayout.receiveQty > 1 && info.flow_type_rss_offloads != 0 &&
            (!mFeatures.symmetricKey || info.hash_key_size == 0))
            Warn("{} refuses a symmetric RSS key, so the two directions of a flow may take different queues.", name);
    }

    void StartPort() override
    {
        Check(rte_eth_dev_start(mLayout.port), "start " + mArguments.name);
        ReceiveAll();
        mLimits = Limits::OfMtu(mFeatures.mtu);
        mNegotiationEnd = Clock::now() + LongestNegotiation;
        WatchInterrupts();
        queues.Open(mLayout);
    }

    // On Intel's virtual functions, promiscuous mode covers only unicast. A virtual port that has no filter says that
    // it does not support these.
    void ReceiveAll() const
    {
        const int multicast = rte_eth_allmulticast_enable(mLayout.port);
        const int unicast = rte_eth_promiscuous_enable(mLayout.port);
        DiscardLog();
        if (unicast != 0 && (unicast != -ENOTSUP || IsPciAddress(mArguments.name)))
            Warn("{} refuses promiscuous mode, so it may receive only the frames for its own address. A virtual "
                 "function "
                 "needs its host's trust: ip link set INTERFACE vf N trust on.",
                 mArguments.name);
        else if (multicast != 0 && multicast != -ENOTSUP)
            Warn("{} refuses to receive all multicast, without which IPv6 does not cross it.", mArguments.name);
    }

    // Only DPDK knows whether an interrupt's event is to be read, so its own wait is used.
    void WatchInterrupts()
    {
        mLayout.pollDescriptors.clear();
        for (std::size_t queue = 0, queueQty = Interrupts().size(); queue < queueQty; ++queue)
        {
            Descriptor wait(epoll_create1(EPOLL_CLOEXEC));
            if (!wait || rte_eth_dev_rx_intr_ctl_q(mLayout.port, queue, wait.Get(), RTE_INTR_EVENT_ADD, nullptr) != 0)
                return;
            mLayout.pollDescriptors.push_back(wait.Get());
            mWaits.push_back(std::move(wait));
        }
    }

    void StopPort() noexcept override
    {
        for (unsigned queue = 0; queue < mWaits.size(); ++queue)
            rte_eth_dev_rx_intr_ctl_q(mLayout.port, queue, mWaits[queue].Get(), RTE_INTR_EVENT_DEL, nullptr);
        mWaits.clear();
        AwaitSent();
        EthernetDevice::StopPort();
    }

    // A stop discards what the send rings still hold, and no call that every driver has tells when they are empty. So
    // this waits until the count of sent frames has stood still for as long as a full ring takes on the wire.
    void AwaitSent() const
    {
        rte_eth_link link{};
        if (rte_eth_link_get_nowait(mLayout.port, &link) != 0 || link.link_status == 0)
            return;
        const std::uint64_t speed_Mb_s = link.link_speed != RTE_ETH_SPEED_NUM_UNKNOWN ? link.link_speed : 0;
        const std::chrono::microseconds ringTime(std::uint64_t{SendDescriptors} * mLayout.sendQty * mFeatures.mtu * 8 /
                                                 (speed_Mb_s != 0 ? speed_Mb_s : 1000));
        const auto pause =
            std::clamp<Clock::duration>(ringTime, std::chrono::milliseconds(10), std::chrono::seconds(1));
        const Clock::time_point deadline = Clock::now() + std::chrono::seconds(2);
        rte_eth_stats statistics{};
        for (std::uint64_t before = UINT64_MAX; rte_eth_stats_get(mLayout.port, &statistics) == 0 &&
                                                statistics.opackets != before && Clock::now() < deadline;
             before = statistics.opackets)
            std::this_thread::sleep_for(pause);
    }

    /// The MTU that the card had before we configured it.
    std::optional<unsigned> mOwnMtu;
    /// For each receive queue, the epoll descriptor on which its interrupt is awaited.
    std::vector<Descriptor> mWaits;
};

}

std::unique_ptr<EthernetDevice> MakeCardDevice(Arguments arguments)
{
    return std::make_unique<CardDevice>(std::move(arguments));
}

}
