#include "Adapters/Dpdk/Drivers/InterfaceDevice.h"

#include "Adapters/Dpdk/Drivers/Privilege.h"
#include "Adapters/Dpdk/Runtime.h"
#include "Adapters/Linux/PacketSocket.h"
#include "OpenNet/Core/Error.h"

#include <linux/if_packet.h>
#include <net/if.h>
#include <sys/ioctl.h>

#include <filesystem>

namespace OpenNet::Internal::Dpdk
{

namespace
{

std::string InterfaceOf(const Arguments& arguments)
{
    const std::optional<std::string> name = arguments.Get("iface");
    if (!name)
        throw Error(STATUS_INVALID_ARGUMENT, "{0} needs an interface, as in {0},iface=eth0.", arguments.name);
    return *name;
}

}

InterfaceDevice::InterfaceDevice(Arguments arguments)
    : EthernetDevice(std::move(arguments)), mInterface(InterfaceOf(mArguments)), mIndex(mInterface.Index()),
      mControl(socket(AF_PACKET, SOCK_RAW | SOCK_CLOEXEC, 0))
{
    if (mInterface.LinkType() != LinkTypeEthernet || mInterface.OwnMark() != 0)
        throw Error(STATUS_NOT_SUPPORTED,
                    "{0} is no Ethernet link, so {1} would misread it or see its own output. Use -i {0}.",
                    mInterface.Name(), mArguments.name);
    RequireNetAdmin(mArguments.name, true);
    mProbeHint = " Check its arguments, and the limit on locked memory (ulimit -l).";
    queues.EnableLocking();
}

bool InterfaceDevice::CanSend() const
{
    return (Flags() & IFF_RUNNING) != 0;
}

void InterfaceDevice::PollLink()
{
    if (IsUp() && IsStarted() && (mInterface.Index() != mIndex || !IsPlugged()))
        Replug();
    FollowMtu();
    // A link that goes down leaves a pending socket error, which would fail a later send and wake every poll. Reading
    // the error clears it.
    for (const int descriptor : mSockets)
    {
        int error = 0;
        socklen_t size = sizeof(error);
        getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &error, &size);
    }
}

bool InterfaceDevice::SetLinkEnabled(bool enabled)
{
    mInterface.SetEnabled(enabled);
    return true;
}

std::set<int> InterfaceDevice::FindSockets() const
{
    std::set<int> found;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", unreadable))
        if (const int descriptor = std::stoi(entry.path().filename()); IsDriversSocket(descriptor))
            found.insert(descriptor);
    return found;
}

// A driver opens its sockets in queue order, so ascending descriptors match the queues.
void InterfaceDevice::NoteSockets(const std::set<int>& others)
{
    std::ranges::set_difference(FindSockets(), others, std::back_inserter(mSockets));
}

void InterfaceDevice::Probe()
{
    mInterface.Refresh();
    mIndex = mInterface.Index();
    const std::set<int> others = FindSockets();
    EthernetDevice::Probe();
    NoteSockets(others);
}

void InterfaceDevice::Unplug() noexcept
{
    mSockets.clear();
    EthernetDevice::Unplug();
}

void InterfaceDevice::StartPort()
{
    // Starting the port copies its promiscuous flag to the interface permanently, so we first make the two equal. A
    // socket membership enables promiscuous mode instead, and ends with the process.
    ((Flags() & IFF_PROMISC) != 0 ? rte_eth_promiscuous_enable : rte_eth_promiscuous_disable)(mLayout.port);
    Check(rte_eth_dev_start(mLayout.port), "start " + mArguments.name);
    const packet_mreq membership{mIndex, PACKET_MR_PROMISC, 0, {}};
    Linux::Check(setsockopt(mControl.Get(), SOL_PACKET, PACKET_ADD_MEMBERSHIP, &membership, sizeof(membership)) == 0,
                 "receive all frames of", mInterface.Name());
    FollowMtu();
    mLayout.pollDescriptors = mSockets.size() == mLayout.receiveQty ? mSockets : std::vector<int>();
    queues.Open(mLayout);
}

// The driver silently drops frames larger than its buffers, and Linux those larger than the MTU.
void InterfaceDevice::FollowMtu()
{
    const Limits link = Limits::OfMtu(mInterface.Mtu());
    mLimits = {std::min(link.plain, mTraits.truncationSize), std::min(link.tagged, mTraits.truncationSize)};
}

int InterfaceDevice::Flags() const
{
    ifreq request{};
    request.ifr_ifindex = mIndex;
    return ioctl(mControl.Get(), SIOCGIFNAME, &request) == 0 && ioctl(mControl.Get(), SIOCGIFFLAGS, &request) == 0
               ? request.ifr_flags
               : 0;
}

}
