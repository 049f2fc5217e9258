#include "Adapters/Dpdk/Drivers/Privilege.h"

#include "OpenNet/Core/Error.h"

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace OpenNet::Internal::Dpdk
{

void RequireNetAdmin(const std::string& portName, bool raw)
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> held{};
    const unsigned needed = CAP_TO_MASK(CAP_NET_ADMIN) | (raw ? CAP_TO_MASK(CAP_NET_RAW) : 0);
    if (syscall(SYS_capget, &header, held.data()) != 0 || (held[0].effective & needed) == needed)
        return;
    std::error_code unknown;
    throw Error(STATUS_ADAPTER_ERROR,
                "Opening {} needs {}. Run as root, name that in a service's AmbientCapabilities, or grant it to the "
                "program: sudo setcap {}+ep {}",
                portName, raw ? "the capabilities CAP_NET_RAW and CAP_NET_ADMIN" : "the capability CAP_NET_ADMIN",
                raw ? "cap_net_raw,cap_net_admin" : "cap_net_admin",
                std::filesystem::read_symlink("/proc/self/exe", unknown).string());
}

}
