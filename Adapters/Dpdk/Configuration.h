#pragma once

#include "Adapters/Dpdk/Traits.h"

#include <rte_ethdev.h>

namespace OpenNet::Internal::Dpdk
{

/// What a port is asked for beyond the least. Some drivers advertise these, and then refuse them.
struct Features
{
    bool interrupts = false;
    bool symmetricKey = true;
    /// With 0, a port gets Ethernet's usual 1,500 bytes.
    unsigned mtu = 0;
};

/// Returns the largest MTU with which a card can receive.
unsigned LargestMtu(const rte_eth_dev_info& info);

/// Whether a frame of that MTU may need several buffers.
bool NeedsScatter(unsigned mtu);

/// Builds a port's configuration from the capabilities that it reports.
rte_eth_conf ConfigurationFor(const rte_eth_dev_info& info, const Traits& traits, unsigned receiveQty,
                              const Features& features);

}
