// The drivers for virtual machines and for bonds.
#include "Tests/Adapters/Gateway.h"
#include "Tests/Support/Network.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// The guest is another process, with one queue. It sends each frame back with its addresses exchanged.
std::string GuestOn(const std::string& socket)
{
    return fmt::format("{} run --dpdk net_virtio_user0,path={} -k Kernels/Examples/mac_swap.cl",
                       Program("OpenNet_Tool"), socket);
}

void AwaitGuest(Gateway& gateway, Process& guest)
{
    guest.AwaitRunning();
    const std::uint64_t before = Count(gateway.port, "tx_packets");
    BOOST_REQUIRE(Eventually([&] {
        gateway.Send(NumberedFrames(1));
        return Count(gateway.port, "tx_packets") != before;
    }));
    gateway.Receive(1);
}

}

BOOST_AUTO_TEST_SUITE(DpdkVirtio)

BOOST_AUTO_TEST_CASE(VhostAndVirtioUserReachEachOtherAndTheGuestMayReturn)
{
    const Folder folder;
    Gateway gateway("net_vhost0,iface=" + folder / "socket");
    BOOST_TEST(Count(gateway.port, "rx_missed") == 0U);
    gateway.Start();
    for (unsigned visit = 0; visit < 2; ++visit)
    {
        Process guest(GuestOn(folder / "socket"));
        AwaitGuest(gateway, guest);
        for (std::size_t round = 0; round < 20; ++round)
        {
            Frames frames = NumberedFrames(100, round * 100);
            gateway.Send(frames);
            for (std::string& frame : frames)
                std::swap_ranges(&frame[0], &frame[6], &frame[6]);
            BOOST_REQUIRE((gateway.Receive(frames.size()) == frames));
        }
        BOOST_TEST(Ends(guest.End(), 0, "copies each frame, since its driver cannot map"));
        gateway.AwaitLink(false);
    }
}

BOOST_AUTO_TEST_CASE(AGuestWithFewerQueuesGetsEveryFlow, *NeedsNamespaces() * Needs("test -w /dev/net/tun"))
{
    const Namespace inside;
    const Namespace::Visit visit(inside);
    const Folder folder;
    Kernel_Forward toGuest;
    Gateway gateway("net_vhost0,queues=2,iface=" + folder / "socket", 2);
    gateway.rig.config.mQueueQty = 2;
    REQUIRE_OK(toGuest.AddDestination(&gateway.port));
    REQUIRE_OK(gateway.rig.Add("dpdk:net_tap0,iface=eth0").SetInputFilter(&toGuest));
    gateway.Start();
    Process guest(GuestOn(folder / "socket"));
    AwaitGuest(gateway, guest);

    Frames flows;
    for (unsigned port = 1; port <= 100; ++port)
        flows.push_back(Ethernet(0x0800, IPv4(17, Udp("a flow of its own", port))));
    Probe(inside).Send(flows);
    BOOST_TEST(gateway.Receive(flows.size()).size() == flows.size());
}

BOOST_AUTO_TEST_CASE(ABondOpensItsMembers)
{
    // DPDK 23.11 has renamed the key.
    const char* const key = Shell("pkg-config --atleast-version 23.11 libdpdk").status == 0 ? "member" : "slave";
    Gateway gateway(fmt::format("net_bonding0,mode=1,{0}=net_null1,{0}=net_null2", key));
    REQUIRE_OK(gateway.rig.system->SetConfig({262144, 1000, {}}));
    gateway.rig.Drain();
    BOOST_TEST((gateway.Receive(1000) == Frames(1000, std::string(64, 0))));
    const std::string frame = FrameOfSize(100);
    REQUIRE_OK(gateway.port.Packet_Send(frame.data(), frame.size()));
    BOOST_TEST(Count(gateway.port, "tx_packets") == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
