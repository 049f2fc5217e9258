// The rules of real cards' drivers, which a mock enforces.
#include "Tests/Adapters/Gateway.h"
#include "Tests/Adapters/Host/HostRuntime.h"
#include "Tests/Adapters/Host/MockCard.h"

#include <OpenNet/Observer.h>
#include <OpenNet/Process.h>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

struct OnMockCard : HostRuntime
{
    OnMockCard()
    {
        Process_RegisterWarningCallback(
            [](void* all, const char* message) { *static_cast<std::string*>(all) += message; }, &warnings);
    }

    OnMockCard(const OnMockCard&) = delete;
    OnMockCard& operator=(const OnMockCard&) = delete;
    ~OnMockCard() { Process_RegisterWarningCallback(nullptr, nullptr); }

    void Start(unsigned queues = 1, unsigned largestFrame = 0)
    {
        Adapter::Config config{};
        config.mQueueQty = queues;
        config.mPacketSize_byte = largestFrame;
        REQUIRE_OK(gateway->port.SetConfig(config));
        gateway->Start();
    }

    [[nodiscard]] std::string Comment() const
    {
        Adapter::Info info{};
        REQUIRE_OK(gateway->port.GetInfo(&info));
        return info.mComment;
    }

    /// Closes the port, and returns all that it has sent.
    Frames Close()
    {
        gateway.reset();
        return card.Read().onWire;
    }

    [[nodiscard]] bool Scatters()
    {
        return (card.Read().configuration.rxmode.offloads & RTE_ETH_RX_OFFLOAD_SCATTER) != 0;
    }

    std::string warnings;
    MockCard card;
    std::optional<Gateway> gateway{MockCard::Name};
};

}

BOOST_FIXTURE_TEST_SUITE(Card, OnMockCard)

BOOST_AUTO_TEST_CASE(ALimitNeedNotBeAMultipleOfTheDriversStep)
{
    card.Arrive(NumberedFrames(200));
    REQUIRE_OK(gateway->rig.system->SetConfig({262144, 100, {}}));
    gateway->rig.Drain();
    BOOST_TEST((gateway->Receive(100) == NumberedFrames(100)));
    BOOST_TEST(Count(gateway->port, "rx_missed") == 100U);
}

BOOST_AUTO_TEST_CASE(AShortBurstDoesNotEndABatch)
{
    struct : Observer
    {
        Status Observe(const FinishedBatch& /*batch*/) override
        {
            ++batchQty;
            return STATUS_OK;
        }

        unsigned batchQty = 0;
    } counter;
    card.Arrive(NumberedFrames(250));
    REQUIRE_OK(gateway->port.AddObserver(&counter));
    Start();
    BOOST_TEST(gateway->Receive(250).size() == 250U);
    Close();
    BOOST_TEST(counter.batchQty == 1U);
}

BOOST_AUTO_TEST_CASE(ARuntIsPaddedAndWhatTheDriverRefusesIsCounted)
{
    const std::string refused(100, MockCard::Refused);
    const Frames good = NumberedFrames(2);
    Start();
    gateway->Send({refused, good[0], std::string(16, 'a'), refused, refused, std::string(17, 'b'), good[1], refused});
    BOOST_TEST(Count(gateway->port, "tx_dropped") == 4U);
    BOOST_TEST((Close() == Frames{good[0], std::string(16, 'a') + std::string(44, 0), std::string(17, 'b'), good[1]}));
    BOOST_TEST(!card.Read().isHung);
}

BOOST_AUTO_TEST_CASE(AFileWaitsForTheLinkAndTheSendRingIsDrained)
{
    card.state.negotiationPolls = 30;
    const Frames frames = NumberedFrames(1000);
    Rig& rig = gateway->rig;
    Adapter& file = rig.Add("read:" + WritePcap(rig.folder / "in.pcap", AsPackets(frames)));
    Kernel_Forward inject;
    REQUIRE_OK(inject.AddDestination(&gateway->port));
    REQUIRE_OK(file.SetInputFilter(&inject));
    Start();
    BOOST_REQUIRE(Eventually([&] { return Count(file, "forwarded") == frames.size(); }));
    BOOST_TEST((Close() == frames));
}

BOOST_AUTO_TEST_CASE(ACardKeepsItsMtuAndDoesNotScatterUnlessLargerFramesAreWanted)
{
    card.state.mtu = 1600;
    Start();
    BOOST_TEST((card.Read().mtu == 1600 && !Scatters()));
    gateway->Stop();
    Start(1, 2000);
    BOOST_TEST((card.Read().mtu == 1986 && !Scatters()));
    gateway->Stop();
    Start(1, 9014);
    BOOST_TEST((card.Read().mtu == 9000 && Scatters()));
    Close();
    BOOST_TEST(card.Read().mtu == 1600);
    BOOST_TEST(warnings == "");
}

BOOST_AUTO_TEST_CASE(BnxtGetsTheBuffersForJumboFrames)
{
    card.state.driver = "net_bnxt";
    Start(1, 9014);
    BOOST_TEST(card.Read().mtu == 9000);
    BOOST_TEST(warnings == "");
}

BOOST_AUTO_TEST_CASE(OnlyWhatIsRefusedIsGivenUpAndItIsReported)
{
    card.state.takesSymmetricKey = false;
    Start(2, 9014);
    BOOST_TEST((card.Read().mtu == 9000 && card.Read().configuration.intr_conf.rxq != 0));
    BOOST_TEST(warnings.starts_with("net_ring7 refuses a symmetric RSS key"), warnings);
    gateway->Stop();

    warnings.clear();
    card.state.takesSymmetricKey = true;
    card.state.takesJumboFrames = false;
    Start(3, 9014);
    BOOST_TEST(card.Read().configuration.rx_adv_conf.rss_conf.rss_key_len == 40);
    BOOST_TEST(warnings == "net_ring7 takes an MTU of only 1500 bytes, so it loses larger frames.");
}

BOOST_AUTO_TEST_CASE(AnInterruptsEventIsLeftToTheDriver)
{
    Start();
    BOOST_REQUIRE(Eventually([&] {
        card.Arrive(NumberedFrames(1));
        return card.Read().eventsRaised >= 5;
    }));
    gateway->Stop();
    BOOST_TEST(card.Read().eventsTaken == card.Read().eventsRaised);
}

BOOST_AUTO_TEST_CASE(MulticastIsAskedForAndARefusalOfPromiscuousModeIsReported)
{
    card.state.isTrusted = false;
    Start();
    BOOST_TEST(card.Read().takesAllMulticast);
    BOOST_TEST(warnings.find("refuses promiscuous mode") != std::string::npos);
    BOOST_TEST(Comment() == "A DPDK port that receives in place");
}

BOOST_AUTO_TEST_CASE(Mlx5NeedsNoIommuToReceiveInPlace)
{
    card.state.driver = "mlx5_pci";
    card.state.hasIommu = false;
    Start();
    BOOST_TEST(Comment() == "A DPDK port that receives in place");
}

BOOST_AUTO_TEST_CASE(ACardThatCannotReachTheArenaCopiesAndSaysWhy)
{
    card.state.mapsOutsideMemory = false;
    Start();
    Frames frames = NumberedFrames(5000);
    frames.insert(frames.end(), 600, FrameOfSize(2048));
    card.Arrive(frames);
    BOOST_TEST((gateway->Receive(frames.size()) == frames));
    BOOST_TEST(Comment() == "A DPDK port that copies, since its driver cannot map memory from outside DPDK");
    BOOST_TEST(warnings.find("copies each frame, since its driver cannot map") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
