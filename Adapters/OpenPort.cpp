#include "Adapters/OpenPort.h"

#include "Adapters/Ports.h"
#include "OpenNet/Core/Error.h"

namespace OpenNet::Internal
{

std::unique_ptr<Port> OpenPort(const std::string& description, [[maybe_unused]] const std::string& dpdkArguments)
{
    const std::size_t colon = description.find(':');
    const std::string rest = colon == std::string::npos ? "" : description.substr(colon + 1);
    const std::string kind = rest.empty() ? "" : description.substr(0, colon);

    if (kind == "read")
        return OpenReadPort(rest);
    if (kind == "write")
        return OpenWritePort(rest);
    if (kind == "replay")
        return OpenReplayPort(rest);
    if (kind == "memory")
        return OpenMemoryPort();
    if (kind == "interface")
        return OpenInterfacePort(rest);
    if (kind == "dpdk")
#ifdef OPENNET_DPDK
        return OpenDpdkPort(rest, dpdkArguments);
#else
        throw Error(STATUS_NOT_SUPPORTED, "This build has no DPDK. Build OpenNet with -DOPENNET_DPDK=ON.");
#endif
    throw Error(STATUS_INVALID_ARGUMENT,
                "'{}' describes no adapter. Use read:FILE, write:FILE, replay:FILE, interface:NAME, dpdk:DEVARGS or "
                "memory:NAME.",
                description);
}

}
