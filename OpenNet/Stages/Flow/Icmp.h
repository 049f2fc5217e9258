// The kinds of ICMP message (RFC 792) and of ICMPv6 message (RFC 4443).
#pragma once

#include <netinet/in.h>

#include <optional>

namespace OpenNet::Internal
{

inline bool IsIcmp(unsigned ipVersion, unsigned protocol)
{
    return protocol == (ipVersion == 4 ? unsigned{IPPROTO_ICMP} : unsigned{IPPROTO_ICMPV6});
}

/// Such a message quotes the packet that caused it, after a header of 8 bytes.
inline bool IsIcmpError(unsigned ipVersion, unsigned type)
{
    return ipVersion == 4 ? type == 3 || type == 4 || type == 5 || type == 11 || type == 12 : type < 128;
}

inline unsigned IcmpEchoRequest(unsigned ipVersion)
{
    return ipVersion == 4 ? 8 : 128;
}

/// The reply's type for a request, and the request's for a reply. These are the pairs of the Community ID.
inline std::optional<unsigned> IcmpCounterpart(unsigned ipVersion, unsigned type)
{
    if (ipVersion == 4 && (type == 0 || type == 8))
        return 8 - type;
    const bool pairsFromOdd = ipVersion == 4 ? type == 9 || type == 10 || (type >= 13 && type <= 18)
                                             : (type >= 133 && type <= 136) || type == 139 || type == 140;
    if (pairsFromOdd)
        return type % 2 != 0 ? type + 1 : type - 1;
    const bool pairsFromEven = ipVersion == 6 && ((type >= 128 && type <= 131) || type == 144 || type == 145);
    return pairsFromEven ? std::optional(type ^ 1) : std::nullopt;
}

}
