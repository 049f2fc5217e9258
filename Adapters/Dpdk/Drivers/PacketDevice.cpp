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

/// The process's packet sockets on an interface that are set as the driver sets its own.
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

/// net_af_packet knows nothing of its link, counts no losses, and cannot be waited for. Its sockets can do all that.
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

        // The driver takes its slots to follow each other without a gap, so they fill their blocks.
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

    // Asked anew each time, since the driver reports what it could not send as sent.
    bool CanSend() const override { return (Flags() & IFF_RUNNING) != 0; }

    void PollLink() override
    {
        if (IsUp() && IsStarted() && (mInterface.Index() != mIndex || !IsPlugged()))
            Replug();
        FollowMtu();
        // A link that goes down leaves an error, which would fail a later send and end every wait.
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
        // The driver opens them in the order of its queues.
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
        // A start sets the interface's flag to the port's, for good, so the port's is set to what the interface has.
        // A socket's membership does the work instead, and goes with the process.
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

    /// The driver drops what passes its slot, and Linux what passes the MTU, both in silence.
    void FollowMtu()
    {
        const Limits link = Limits::OfMtu(mInterface.Mtu());
        mLimits = {std::min(link.plain, mTraits.truncationSize), std::min(link.tagged, mTraits.truncationSize)};
    }

    /// None if the interface that the driver opened has gone.
    int Flags() const
    {
        ifreq request{};
        request.ifr_ifindex = mIndex;
        return ioctl(mControl.Get(), SIOCGIFNAME, &request) == 0 && ioctl(mControl.Get(), SIOCGIFFLAGS, &request) == 0
                   ? request.ifr_flags
                   : 0;
    }

    Linux::Interface mInterface;
    /// Receives nothing.
    const Descriptor mControl{socket(AF_PACKET, SOCK_RAW | SOCK_CLOEXEC, 0)};
    std::atomic<int> mIndex = 0;
    /// The driver's. They are not known for a borrowed port.
    std::vector<int> mSockets;
};

}

std::unique_ptr<EthernetDevice> MakePacketDevice(Arguments arguments)
{
    return std::make_unique<PacketDevice>(std::move(arguments));
}

}
