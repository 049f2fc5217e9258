// A capture that is sent onto a link arrives as the wire would have carried it, or is counted as dropped.
#include "Tests/Live/Bridge.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

struct Injector : Line, Namespace::Visit, Rig
{
    Injector() : Visit(middle) {}

    /// Sends the capture out of `west`, and returns that adapter.
    Adapter& Inject(const std::string& capture)
    {
        Kernel& forwarder = Load("Tests/Live/work.cl");
        REQUIRE_OK(Add("read:" + capture).SetInputFilter(&forwarder));
        Adapter& west = Add("interface:west");
        Drain();
        return west;
    }
};

}

BOOST_AUTO_TEST_SUITE(Inject, *NeedsNamespaces())

BOOST_FIXTURE_TEST_CASE(AQueueThatDropsWithoutAnErrorLosesNothing, Injector,
                        *Needs("unshare -n sh -c 'tc qdisc add dev lo root pfifo_head_drop'"))
{
    middle.Do("tc qdisc add dev west root handle 1: tbf rate 50mbit burst 5k limit 1m && tc qdisc add dev west parent "
              "1:1 pfifo_head_drop limit 2");
    Probe far(left);
    const Frames frames = NumberedFrames(3000);
    Adapter& west = Inject(WritePcap(folder / "in", AsPackets(frames)));
    BOOST_TEST(Count(west, "tx_packets") == frames.size());
    BOOST_TEST((far.Receive(frames.size()) == frames));
}

BOOST_FIXTURE_TEST_CASE(ADeclaredFcsIsLeftOff, Injector)
{
    const Frames frames = {FrameOfSize(100), FrameOfSize(1514)};
    std::string capture = ReadFile(WritePcap(folder / "in", AsPackets({frames[0] + "FCS!", frames[1] + "FCS!"})));
    capture[23] = 0x24;
    Probe far(left);
    BOOST_TEST(Count(Inject(folder.Write("in", capture)), "tx_bytes") == 1614U);
    BOOST_TEST((far.Receive(2) == frames));
}

// Linux reports at most one change of a carrier in a second, unless a veth's two ends have different indexes.
BOOST_AUTO_TEST_CASE(FramesCountFromTheMomentALinkIsUp)
{
    const Namespace near;
    const Namespace far;
    const Namespace::Visit visit(near);
    near.Do(fmt::format("ip link add wire index 7 type veth peer name eth0 index 7 netns {} && ip link set wire up",
                        far.Path()));
    far.Do("ip link set eth0 up");
    far.AwaitUp("eth0");
    Rig rig;
    Adapter& wire = rig.Add("interface:wire");
    REQUIRE_OK(wire.SetInputFilter(&rig.Load("Tests/Live/work.cl")));
    REQUIRE_OK(rig.system->Start());
    Probe probe(far);
    const std::string frame = FrameOfSize(60);
    for (unsigned round = 1; round <= 5; ++round)
    {
        near.Do("ip link set wire down; ip link set wire up");
        REQUIRE_OK(wire.Packet_Send(frame.data(), frame.size()));
        BOOST_TEST(probe.Receive(1).size() == 1U);
    }
}

BOOST_AUTO_TEST_CASE(EveryFrameOfAnInterfaceIsInbound)
{
    Bridge bridge;
    REQUIRE_OK(bridge.west.SetMatch("inbound and udp"));
    REQUIRE_OK(bridge.east.SetMatch("outbound or tcp"));
    bridge.Start();
    Probe(bridge.left).Send(NumberedFrames(5));
    Probe(bridge.right).Send(NumberedFrames(5));
    BOOST_TEST(Reaches(bridge.west, "forwarded", 5));
    BOOST_TEST(Reaches(bridge.east, "drop_filtered", 5));
}

BOOST_AUTO_TEST_SUITE_END()
