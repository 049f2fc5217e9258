#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace OpenNet::Internal
{

/// A name that a packet has completed.
struct FoundName
{
    unsigned packet;
    /// It is empty where TLS, QUIC or HTTP has turned out to have no name that can be read.
    std::string text;
    /// It is the question of a DNS query over UDP, and so says nothing about the rest of its flow.
    bool isOfDatagram;
};

/// The bytes of a TCP stream around a place where a packet has met those of other packets.
struct Seam
{
    unsigned packet;
    /// Its place in Findings::seamBytes.
    std::size_t start;
    std::uint32_t size;
    /// These count from `start`. A match is this packet's if it ends after `firstEnd` and no later than `lastEnd`, and
    /// begins before `laterBytes`, which had come earlier.
    std::uint32_t firstEnd;
    std::uint32_t lastEnd;
    std::uint32_t laterBytes;
};

struct FoundMatch
{
    unsigned packet;
    std::uint32_t id;
    /// An earlier packet of its flow has matched the same id.
    bool isRepeat = false;
};

/// A kernel's OPEN_NET_ALERT.
struct KernelAlert
{
    unsigned packet;
    /// The kernel's place in its chain, and the index of its counter.
    unsigned kernel;
    unsigned counter;
};

/// What the user is to be told about a packet, once that has its number.
struct PacketWarning
{
    unsigned packet;
    std::string text;
};

/// What the stages have found in some of a batch's packets. Each list is in packet order.
struct Findings
{
    void Clear()
    {
        names.clear();
        seams.clear();
        seamBytes.clear();
        matches.clear();
        alerts.clear();
        lostAlertQty = 0;
        warnings.clear();
    }

    std::vector<FoundName> names;
    std::vector<Seam> seams;
    std::string seamBytes;
    /// Each packet's are in rising order of their ids.
    std::vector<FoundMatch> matches;
    std::vector<KernelAlert> alerts;
    /// Those for which a packet had no room.
    unsigned lostAlertQty = 0;
    std::vector<PacketWarning> warnings;
};

/// Returns the part of one of those lists that is about a packet.
template <typename Finding>
std::span<const Finding> OfPacket(const std::vector<Finding>& findings, unsigned packet)
{
    return {std::ranges::lower_bound(findings, packet, {}, &Finding::packet),
            std::ranges::upper_bound(findings, packet, {}, &Finding::packet)};
}

}
