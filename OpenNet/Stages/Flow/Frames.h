// The frames that the library itself makes for a flow.
#pragma once

#include "OpenNet/Port/Batch.h"

#include <OpenNet/Flow.h>

#include <optional>

namespace OpenNet::Internal
{

/// The answers to a packet of a rejected flow: a TCP reset for each end, or else an ICMP "administratively prohibited"
/// for the sender. `unforwarded` is the sender's first sequence number that was not forwarded. There is no answer to a
/// reset, an ICMP error, a later fragment, a broadcast or a multicast, nor to anything but IP directly over Ethernet,
/// VLAN tags and PPPoE.
std::vector<MadeFrame> MakeAnswers(const Batch& batch, unsigned packet, std::uint32_t unforwarded,
                                   std::uint32_t toSender, std::uint32_t toReceiver);

/// A datagram that answers a UDP packet, under the same conditions.
std::optional<MadeFrame> MakeUdpAnswer(const Batch& batch, unsigned packet, std::string_view payload,
                                       std::uint32_t toSender);

/// An Ethernet frame with a flow's addresses, protocol and ports, for a tcpdump expression to be tried on.
std::vector<std::byte> MakeSampleFrame(const Flow& flow, bool toServer, bool withVlans);

}
