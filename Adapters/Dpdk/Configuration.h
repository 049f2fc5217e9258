#pragma once

#include "Adapters/Dpdk/Traits.h"

#include <rte_ethdev.h>

namespace OpenNet::Internal::Dpdk
{

/// Builds a port's configuration from the capabilities that it reports. A `minimal` configuration leaves out features
/// that some drivers advertise but then reject: RX interrupts, jumbo frames and a custom RSS key.
rte_eth_conf ConfigurationFor(const rte_eth_dev_info& info, const Traits& traits, unsigned receiveQty,
                              unsigned packetSize, bool minimal);

}
