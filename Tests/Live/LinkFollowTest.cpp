#include "Tests/Live/Bridge.h"
#include "Tests/Support/Tool.h"

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

bool CarrierBecomes(const Namespace& host, bool present)
{
    return Eventually([&] { return (host.Do("ip link show eth0").find("LOWER_UP") != std::string::npos) == present; });
}

}

BOOST_AUTO_TEST_SUITE(LinkFollowing, *NeedsNamespaces())

BOOST_AUTO_TEST_CASE(ALostLinkTakesTheOtherDownUntilItReturnsOrTheRunEnds)
{
    Bridge bridge;
    bridge.config.mFlags.mLinkFollow = 1;
    bridge.left.Address(1);
    bridge.right.Address(2);
    bridge.Start();
    for (const auto& [failing, other] : {std::pair(&bridge.left, &bridge.right), {&bridge.right, &bridge.left}})
    {
        failing->Do("ip link set eth0 down");
        BOOST_TEST(CarrierBecomes(*other, false));
        failing->Do("ip link set eth0 up");
        BOOST_TEST(CarrierBecomes(*other, true));
        BOOST_TEST(Eventually([&] { return bridge.left.Shell("ping -c 2 -i 0.3 -w 1 192.0.2.2").status == 0; }));
    }
    BOOST_TEST(Count(bridge.west, "link_losses") == 1U);
    BOOST_TEST(Count(bridge.east, "link_losses") == 1U);

    bridge.left.Do("ip link set eth0 down");
    BOOST_TEST(CarrierBecomes(bridge.right, false));
    bridge.Stop();
    BOOST_TEST(CarrierBecomes(bridge.right, true));
}

BOOST_AUTO_TEST_CASE(ALoweredLinkThatHasGoneFailsInItsTurn)
{
    Bridge bridge;
    bridge.config.mFlags.mLinkFollow = 1;
    bridge.Start();
    bridge.left.Do("ip link set eth0 down");
    BOOST_TEST(CarrierBecomes(bridge.right, false));
    bridge.right.Do("ip link delete eth0");
    bridge.left.Do("ip link set eth0 up");
    BOOST_TEST(CarrierBecomes(bridge.left, false));
}

BOOST_AUTO_TEST_CASE(TheToolFollowsOnDpdkPortsAndRaisesTheLinkAtItsEnd)
{
    const Line line;
    Process tool =
        line.middle.Start(Program("OpenNet_Tool") + " run --link-follow -i west --dpdk net_af_packet0,iface=east");
    tool.AwaitRunning();
    line.left.Do("ip link set eth0 down");
    BOOST_TEST(CarrierBecomes(line.right, false));
    BOOST_TEST(Ends(tool.End(SIGTERM), 0, "iface=east is taken down while interface:west has no link"));
    BOOST_TEST(CarrierBecomes(line.right, true));
}

BOOST_AUTO_TEST_CASE(APortThatCannotFollowIsRefused)
{
    const Folder folder;
    BOOST_TEST(Ends(Tool("run --link-follow --dpdk net_null0 --dpdk net_null1 -w " + folder.Write("out.pcap", "kept")),
                    1, "cannot take its link down"));
    BOOST_TEST(ReadFile(folder / "out.pcap") == "kept");
    BOOST_TEST(Ends(Tool("run --link-follow --dpdk net_null0"), 2, "needs two links"));
}

BOOST_AUTO_TEST_SUITE_END()
