#include "OpenNet/Observe/EveFields.h"

#include "OpenNet/Observe/AddressText.h"
#include "OpenNet/Stages/Flow/Icmp.h"

#include <algorithm>
#include <array>

namespace OpenNet::Internal
{

namespace
{

std::string ProtocolName(unsigned protocol)
{
    constexpr std::array<std::pair<unsigned, const char*>, 7> Names = {{{IPPROTO_TCP, "TCP"},
                                                                        {IPPROTO_UDP, "UDP"},
                                                                        {IPPROTO_ICMP, "ICMP"},
                                                                        {IPPROTO_ICMPV6, "IPv6-ICMP"},
                                                                        {IPPROTO_SCTP, "SCTP"},
                                                                        {IPPROTO_UDPLITE, "UDPLite"},
                                                                        {IPPROTO_IGMP, "IGMP"}}};
    const auto* const known = std::ranges::find(Names, protocol, &std::pair<unsigned, const char*>::first);
    return known != Names.end() ? known->second : std::to_string(protocol);
}

}

void AddFlowKey(LogLines& lines, const Flow& flow)
{
    const auto addIf = [&](bool has, std::string_view name, unsigned value) {
        has ? lines.Number(name, value) : lines.Absent(name);
    };
    const bool hasIp = flow.mIpVersion != 0;
    hasIp ? lines.Word("src_ip", AddressText(flow.mIpVersion, flow.mClient.mAddress).View()) : lines.Absent("src_ip");
    addIf(flow.mFlags.mHasPorts, "src_port", flow.mClient.mPort);
    hasIp ? lines.Word("dest_ip", AddressText(flow.mIpVersion, flow.mServer.mAddress).View()) : lines.Absent("dest_ip");
    addIf(flow.mFlags.mHasPorts, "dest_port", flow.mServer.mPort);
    hasIp ? lines.Word("proto", ProtocolName(flow.mProtocol)) : lines.Absent("proto");
    addIf(IsIcmp(flow.mIpVersion, flow.mProtocol), "icmp_type", flow.mIcmpType);
    addIf(IsIcmp(flow.mIpVersion, flow.mProtocol), "icmp_code", flow.mIcmpCode);
    const std::array<unsigned, 3> vlans = {flow.mVlans[0], flow.mVlans[1], flow.mVlans[2]};
    vlans[0] != 0 ? lines.Numbers("vlan", {vlans.begin(), std::ranges::find(vlans, 0)}) : lines.Absent("vlan");
}

}
