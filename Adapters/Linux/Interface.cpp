#include "Adapters/Linux/Interface.h"

#include "Adapters/Linux/PacketSocket.h"
#include "OpenNet/Core/Error.h"

#include <fmt/format.h>

#include <linux/ethtool.h>
#include <linux/net_tstamp.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <net/if_arp.h>
#include <sys/ioctl.h>

#include <random>

namespace OpenNet::Internal::Linux
{

namespace
{

std::vector<std::string> InterfaceNames()
{
    const std::unique_ptr<struct if_nameindex, decltype(&if_freenameindex)> list(if_nameindex(), if_freenameindex);
    std::vector<std::string> names;
    for (const auto* entry = list.get(); entry != nullptr && entry->if_index != 0; ++entry)
        names.emplace_back(entry->if_name);
    return names;
}

/// Resolves an interface's alternative name to its main name.
std::string MainName(const std::string& name)
{
    std::array<char, IFNAMSIZ> main{};
    return if_indextoname(if_nametoindex(name.c_str()), main.data()) != nullptr ? main.data() : name;
}

}

Interface::Interface(const std::string& name)
    : mName(MainName(name)), mSocket(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0))
{
    Check(static_cast<bool>(mSocket), "ask about", mName);
    if (!Exists())
        throw Error(STATUS_INVALID_ARGUMENT, "There is no interface '{}'. The known ones are: {}.", mName,
                    fmt::join(InterfaceNames(), ", "));
    ifreq request{};
    Check(Ioctl(SIOCGIFHWADDR, request), "ask about", mName);
    mHardware = request.ifr_hwaddr.sa_family;
    if (mHardware != ARPHRD_ETHER && mHardware != ARPHRD_LOOPBACK && mHardware != ARPHRD_NONE)
        throw Error(STATUS_NOT_SUPPORTED, "{} carries neither Ethernet nor bare IP. Use the interface beneath it.",
                    mName);
    if (mHardware == ARPHRD_LOOPBACK)
        mOwnMark = std::random_device()() | 1;
    Refresh();
}

std::uint16_t Interface::LinkType() const
{
    return mHardware == ARPHRD_NONE ? LinkTypeRawIp : LinkTypeEthernet;
}

LinkState Interface::Refresh()
{
    const std::scoped_lock lock(mMutex);
    ifreq address{};
    ifreq index{};
    ifreq mtu{};
    const bool there = Exists() && Ioctl(SIOCGIFHWADDR, address) && address.ifr_hwaddr.sa_family == mHardware &&
                       Ioctl(SIOCGIFINDEX, index) && Ioctl(SIOCGIFMTU, mtu);
    mIndex = there ? index.ifr_ifindex : 0;
    if (there)
        mMtu = mtu.ifr_mtu;
    const bool up = there && IsRunning();
    // The speed is read only when the link changes, since some NICs take milliseconds to answer.
    if (mUp.exchange(up) != up)
        mSpeed_Mb_s = up ? Speed() : 0;

    LinkState state{up, mSpeed_Mb_s};
    std::copy_n(address.ifr_hwaddr.sa_data, state.address.size(), state.address.begin());
    return state;
}

bool Interface::IsUp() const
{
    return mUp || (mIndex != 0 && IsRunning());
}

bool Interface::Ioctl(unsigned long what, ifreq& request) const
{
    mName.copy(request.ifr_name, IFNAMSIZ - 1);
    return ioctl(mSocket.Get(), what, &request) == 0;
}

// This avoids an ioctl by name, because Linux tries to load a module for each unknown name.
bool Interface::Exists() const
{
    ifreq request{};
    request.ifr_ifindex = mIndex;
    return (ioctl(mSocket.Get(), SIOCGIFNAME, &request) == 0 && mName == request.ifr_name) ||
           std::ranges::count(InterfaceNames(), mName) != 0;
}

bool Interface::IsEnabled() const
{
    ifreq request{};
    return mIndex != 0 && Ioctl(SIOCGIFFLAGS, request) && (request.ifr_flags & IFF_UP) != 0;
}

void Interface::SetEnabled(bool enabled) const
{
    ifreq request{};
    Check(Ioctl(SIOCGIFFLAGS, request), "ask about", mName);
    request.ifr_flags = static_cast<short>(enabled ? request.ifr_flags | IFF_UP : request.ifr_flags & ~IFF_UP);
    const bool isSet = Ioctl(SIOCSIFFLAGS, request);
    if (!isSet && errno == EPERM)
        throw Error(STATUS_ADAPTER_ERROR, "Raising and lowering the link of {} needs the capability CAP_NET_ADMIN.",
                    mName);
    Check(isSet, enabled ? "raise the link of" : "lower the link of", mName);
}

Interface::QueueCounts Interface::Queues() const
{
    ethtool_channels channels{};
    channels.cmd = ETHTOOL_GCHANNELS;
    ifreq request{};
    request.ifr_data = reinterpret_cast<char*>(&channels);
    Ioctl(SIOCETHTOOL, request);
    return {std::max(channels.rx_count + channels.combined_count, 1U), channels.combined_count};
}

// IFF_RUNNING follows the carrier up to a second late. Asking for the carrier makes Linux 6.8 and later catch up.
bool Interface::IsRunning() const
{
    ethtool_value carrier{ETHTOOL_GLINK, 1};
    ifreq request{};
    request.ifr_data = reinterpret_cast<char*>(&carrier);
    Ioctl(SIOCETHTOOL, request);
    return carrier.data != 0 && Ioctl(SIOCGIFFLAGS, request) && (request.ifr_flags & IFF_RUNNING) != 0;
}

bool Interface::HasTxTimestamps() const
{
    ethtool_ts_info abilities{};
    abilities.cmd = ETHTOOL_GET_TS_INFO;
    ifreq request{};
    request.ifr_data = reinterpret_cast<char*>(&abilities);
    return Ioctl(SIOCETHTOOL, request) && (abilities.so_timestamping & SOF_TIMESTAMPING_TX_SOFTWARE) != 0;
}

unsigned Interface::Speed() const
{
    ethtool_cmd settings{};
    settings.cmd = ETHTOOL_GSET;
    ifreq request{};
    request.ifr_data = reinterpret_cast<char*>(&settings);
    return Ioctl(SIOCETHTOOL, request) && ethtool_cmd_speed(&settings) <= INT32_MAX ? ethtool_cmd_speed(&settings) : 0;
}

}
