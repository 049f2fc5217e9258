#pragma once

#include "Tests/Support/Rig.h"

#include <rte_ethdev.h>

#include <deque>
#include <mutex>

namespace OpenNet::Test
{

/// A card that is as strict as the strictest of DPDK's drivers. While it exists, this program answers for DPDK about
/// the port of that name. It must outlive the port's adapter, and it has one queue in use.
class MockCard
{
public:
    static constexpr const char* Name = "net_ring7";

    /// The test sets the first group before the port starts, and reads the rest through Read.
    struct State
    {
        const char* driver = "net_mock";
        bool mapsOutsideMemory = true;
        bool hasIommu = true;
        bool takesSymmetricKey = true;
        bool takesJumboFrames = true;
        bool isTrusted = true;
        std::uint16_t mtu = 1500;
        /// The link comes up once it has been asked about so many times.
        unsigned negotiationPolls = 0;

        rte_eth_conf configuration{};
        bool takesAllMulticast = false;
        /// It has been given a frame of under 17 bytes.
        bool isHung = false;
        unsigned eventsRaised = 0;
        unsigned eventsTaken = 0;
        Frames onWire;

        rte_mempool* pool = nullptr;
        unsigned ringSize = 0;
        std::vector<rte_mbuf*> receiveRing;
        std::deque<rte_mbuf*> sendRing;
        std::deque<std::string> arrived;
        bool isArmed = false;
        int event = -1;
        rte_epoll_event registered{};
    };

    MockCard();
    MockCard(const MockCard&) = delete;
    MockCard& operator=(const MockCard&) = delete;
    ~MockCard();

    /// The card refuses a frame that starts with this byte, when it is asked to prepare it.
    static constexpr char Refused = '\x7f';

    void Arrive(const Frames& frames);
    [[nodiscard]] State Read();

    State state;
    std::recursive_mutex mutex;
};

}
