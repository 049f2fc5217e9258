#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Dpdk/Drivers/Privilege.h"
#include "Adapters/Dpdk/Runtime.h"
#include "Adapters/Linux/Interface.h"
#include "Adapters/Linux/PacketSocket.h"
#include "OpenNet/Core/Error.h"

#include <linux/if_packet.h>
#include <net/if.h>
#include <rte_ethdev.h>
#include <sys/ioctl.h>

#include <filesystem>
#include <set>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// Where a frame starts in a slot of the receive ring.
constexpr unsigned SlotHeader = TPACKET_ALIGN(TPACKET2_HDRLEN + 16) - EthernetHeaderSize;
constexpr unsigned LargestSlot = 60 << 10;

/// Finds this process's packet sockets on an interface that have PACKET_LOSS set, as the driver's sockets do.
std::set<int> RingSockets(int interface)
{
    std::set<int> found;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", unreadable))
    {
        const int descriptor = std::stoi(entry.path().filename());
        sockaddr_ll address{};
        socklen_t addressSize = sizeof(address);
        int discards = 0;
        socklen_t size = sizeof(discards);
        if (getsockname(descriptor, reinterpret_cast<sockaddr*>(&address), &addressSize) == 0 &&
            address.sll_family == AF_PACKET && address.sll_ifindex == interface &&
            getsockopt(descriptor, SOL_PACKET, PACKET_LOSS, &discards, &size) == 0 && discards != 0)
            found.insert(descriptor);
    }
    return found;
}

std::string InterfaceOf(const Arguments& arguments)
{
    const std::optional<std::string> name = arguments.Get("iface");
    if (!name)
        throw Error(STATUS_INVALID_ARGUMENT, "{0} needs an interface, as in {0},iface=eth0.", arguments.name);
    return *name;
}

/// net_af_packet reports neither link state nor drops, and has no interrupts. This class gets all three from Linux,
/// through the interface and the driver's sockets.
class PacketDevice final : public EthernetDevice
{
public:
    explicit PacketDevice(Arguments arguments)
        : EthernetDevice(std::move(arguments)), mInterface(InterfaceOf(mArguments))
    {
        if (mInterface.LinkType() != LinkTypeEthernet || mInterface.OwnMark() != 0)
            throw Error(STATUS_NOT_SUPPORTED,
                        "{} is no Ethernet link, so net_af_packet would misread it or see its own output. Use -i {}.",
                        mInterface.Name(), mInterface.Name());
        if (mArguments.Number("qdisc_bypass", 1, 1) == 0)
            throw Error(
                STATUS_NOT_SUPPORTED,
                "With qdisc_bypass=0, net_af_packet would wait for a slow link, and hold up all else. Use -i {}.",
                mInterface.Name());
        RequireNetAdmin(mArguments.name, true);

        // The driver assumes that there are no gaps between ring slots, so the slots must fill their blocks exactly.
        const unsigned needed = SlotHeader + Limits::OfMtu(mInterface.Mtu()).tagged + 1;
        const unsigned fitting = mBorrowed || needed <= BufferSize ? BufferSize : RoundUp(needed, 4096);
        const unsigned slot = mArguments.Number("framesz", std::min(fitting, LargestSlot), LargestSlot);
        if (slot < 2 * SlotHeader || (slot % 4096 != 0 && 4096 % slot != 0))
            throw Error(STATUS_INVALID_ARGUMENT, "{} cannot have framesz={}. Leave it out, or give a multiple of 4096.",
                        mArguments.name, slot);
        mArguments.Set("framesz", std::to_string(slot));
        mArguments.Set("blocksz", std::to_string(RoundUp(slot, 4096)));
        mArguments.Set("qpairs", "1");
        mTraits = {.copies = true, .fixedQueues = true, .interrupts = false};
        mTraits.bufferSize = std::max(slot, BufferSize);
        mTraits.truncationSize = slot - SlotHeader;
        mProbeHint = " Check its arguments, and the limit on locked memory (ulimit -l).";
        mIndex = mInterface.Index();
        queues.EnableLocking();
    }

    unsigned MaxQueues() const override { return mBorrowed ? EthernetDevice::MaxQueues() : Adapter::MAX_QUEUES; }

    // The link is checked on every call, because the driver reports frames as sent even when it is down.
    bool CanSend() const override { return (Flags() & IFF_RUNNING) != 0; }

    void PollLink() override
    {
        if (IsUp() && IsStarted() && (mInterface.Index() != mIndex || !IsPlugged()))
            Replug();
        FollowMtu();
        // A link that goes down leaves a pending socket error, which would fail a later send and wake every poll.
        // Reading the error clears it.
        for (const int descriptor : mSockets)
        {
            int error = 0;
            socklen_t size = sizeof(error);
            getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &error, &size);
        }
    }

private:
    void Probe() override
    {
        mInterface.Refresh();
        mIndex = mInterface.Index();
        const std::set<int> others = RingSockets(mIndex);
        EthernetDevice::Probe();
        // The driver opens its sockets in queue order, so ascending descriptors match the queues.
        std::ranges::set_difference(RingSockets(mIndex), others, std::back_inserter(mSockets));
    }

    void Unplug() noexcept override
    {
        mSockets.clear();
        EthernetDevice::Unplug();
    }

    void Configure(unsigned receiveQty, unsigned sendQty) override
    {
        if (const std::string wanted = std::to_string(receiveQty); !mBorrowed && mArguments.Get("qpairs") != wanted)
        {
            CollectMissed();
            Unplug();
            mArguments.Set("qpairs", wanted);
            Plug();
        }
        EthernetDevice::Configure(receiveQty, sendQty);
    }

    void StartPort() override
    {
        // Starting the port copies its promiscuous flag to the interface permanently, so we first make the two equal. A
        // socket membership enables promiscuous mode instead, and ends with the process.
        ((Flags() & IFF_PROMISC) != 0 ? rte_eth_promiscuous_enable : rte_eth_promiscuous_disable)(mLayout.port);
        Check(rte_eth_dev_start(mLayout.port), "start " + mArguments.name);
        const packet_mreq membership{mIndex, PACKET_MR_PROMISC, 0, {}};
        Linux::Check(setsockopt(mControl.Get(), SOL_PACKET, PACKET_ADD_MEMBERSHIP, &membership, sizeof(membership)) ==
                         0,
                     "receive all frames of", mInterface.Name());
        FollowMtu();
        mLayout.pollDescriptors = mSockets.size() == mLayout.receiveQty ? mSockets : std::vector<int>();
        queues.Open(mLayout);
    }

    bool IsUp() override { return mInterface.Refresh().up; }

    void CollectMissed() override
    {
        for (const int descriptor : mSockets)
        {
            tpacket_stats sinceLast{};
            socklen_t size = sizeof(sinceLast);
            getsockopt(descriptor, SOL_PACKET, PACKET_STATISTICS, &sinceLast, &size);
            CountMissed(sinceLast.tp_drops);
        }
    }

    /// The driver silently drops frames larger than a slot, and Linux those larger than the MTU.
    void FollowMtu()
    {
        const Limits link = Limits::OfMtu(mInterface.Mtu());
        mLimits = {std::min(link.plain, mTraits.truncationSize), std::min(link.tagged, mTraits.truncationSize)};
    }

    /// Returns the interface's flags, or 0 if the interface that the driver opened no longer exists.
    int Flags() const
    {
        ifreq request{};
        request.ifr_ifindex = mIndex;
        return ioctl(mControl.Get(), SIOCGIFNAME, &request) == 0 && ioctl(mControl.Get(), SIOCGIFFLAGS, &request) == 0
                   ? request.ifr_flags
                   : 0;
    }

    Linux::Interface mInterface;
    /// This socket serves for ioctls and the promiscuous membership. It receives no frames.
    const Descriptor mControl{socket(AF_PACKET, SOCK_RAW | SOCK_CLOEXEC, 0)};
    std::atomic<int> mIndex = 0;
    /// The driver's own sockets. The list is empty for a borrowed port.
    std::vector<int> mSockets;
};

}

std::unique_ptr<EthernetDevice> MakePacketDevice(Arguments arguments)
{
    return std::make_unique<PacketDevice>(std::move(arguments));
}

}
