#pragma once

#include "Adapters/Dpdk/Traits.h"

#include <rte_ethdev.h>

namespace OpenNet::Internal::Dpdk
{

/// What to ask of a port, out of what it reports. A `modest` one leaves out what a driver may report and still refuse:
/// interrupts, jumbo frames and a key of our own.
rte_eth_conf ConfigurationFor(const rte_eth_dev_info& info, const Traits& traits, unsigned receiveQty,
                              unsigned packetSize, bool minimal);

}
