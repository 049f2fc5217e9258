#include "Adapters/Dpdk/Drivers/Drivers.h"

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// net_vhost copies frames to and from a guest's memory. The guest may send on any of its queues, and only its first is
/// sure to be enabled.
class VhostDevice final : public EthernetDevice
{
public:
    explicit VhostDevice(Arguments arguments) : EthernetDevice(std::move(arguments))
    {
        mTraits = {.copies = true, .fixedQueues = true, .maxSendQueues = 1};
        mProbeHint = " It needs a path for its socket that is free, as in net_vhost0,iface=/run/vhost0.";
    }
};

}

std::unique_ptr<EthernetDevice> MakeVhostDevice(Arguments arguments)
{
    return std::make_unique<VhostDevice>(std::move(arguments));
}

}
