// The frames that the library itself makes for a flow.
#pragma once

#include "OpenNet/Port/Batch.h"

#include <OpenNet/Flow.h>

namespace OpenNet::Internal
{

/// The answers to a packet of a rejected flow: a TCP reset for each end, or else an ICMP "administratively prohibited"
/// for the sender. `unforwarded` is the sender's first sequence number that was not forwarded. There is no answer to a
/// reset, an ICMP error, a later fragment, a broadcast or a multicast, nor to anything but IP directly over Ethernet,
/// VLAN tags and PPPoE.
std::vector<MadeFrame> MakeAnswers(const Batch& batch, unsigned packet, std::uint32_t unforwarded,
                                   std::uint32_t toSender, std::uint32_t toReceiver);

/// An Ethernet frame with a flow's addresses, protocol and ports, for a tcpdump expression to be tried on.
std::vector<std::byte> MakeSampleFrame(const Flow& flow, bool toServer, bool withVlans);

}
