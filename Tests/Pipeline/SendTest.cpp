#include "Tests/Support/Rig.h"

#include <OpenNet/PacketGenerator.h>

#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(ACallbackMayUnregisterItselfInTheMiddleOfABatch)
{
    Rig rig;
    rig.config.mBatchSize = 1000;
    Adapter& input = rig.Add("read:" + WritePcap(rig.folder / "in", AsPackets(NumberedFrames(1000))));
    Adapter& output = rig.Add("memory:output");
    REQUIRE_OK(output.Packet_RegisterCallback(
        [](void* self, const Adapter::Packet*, unsigned) {
            static_cast<Adapter*>(self)->Packet_RegisterCallback(nullptr, nullptr);
        },
        &output));
    REQUIRE_OK(input.SetInputFilter(&rig.Load("Kernels/Examples/vlan_push.cl")));
    rig.Drain();
    BOOST_TEST(Count(output, "tx_packets") == 256U);
    BOOST_TEST(Count(output, "tx_dropped") == 744U);
}

BOOST_AUTO_TEST_CASE(AnyThreadsSendPackets)
{
    Rig rig;
    Adapter& output = rig.Add("write:" + rig.folder / "out");
    const std::string large(262145, 'x');
    CHECK_STATUS(output.Packet_Send(large.data(), 13), STATUS_PACKET_TOO_SMALL);
    CHECK_STATUS(output.Packet_Send(large.data(), large.size()), STATUS_PACKET_TOO_LARGE);
    CHECK_STATUS(rig.Add("read:" + WritePcap(rig.folder / "in", {})).Packet_Send(large.data(), 60), STATUS_CANNOT_SEND);
    REQUIRE_OK(output.Tx_Disable());
    CHECK_STATUS(output.Packet_Send(large.data(), 60), STATUS_CANNOT_SEND, "Tx_Enable");
    REQUIRE_OK(output.Tx_Enable());
    {
        const auto send = [&](std::size_t first) {
            for (const std::string& frame : NumberedFrames(500, first))
                output.Packet_Send(frame.data(), frame.size());
        };
        const std::jthread one(send, 0);
        const std::jthread other(send, 500);
    }
    BOOST_TEST(Count(output, "tx_packets") == 1000U);
    BOOST_TEST(Count(output, "tx_dropped") == 1U);
    rig.system.reset();

    Frames frames = FramesOf(ReadPcap(rig.folder / "out"));
    std::stable_partition(frames.begin(), frames.end(), [](const std::string& frame) { return NumberOf(frame) < 500; });
    BOOST_TEST((frames == NumberedFrames(1000)));
}

BOOST_AUTO_TEST_CASE(TheGeneratorNumbersWellFormedFrames)
{
    Rig rig;
    const Frames& sent = rig.AddSink();
    Adapter& sink = *rig.system->Adapter_Get(0);
    const Owned<PacketGenerator> generator(PacketGenerator::Create());
    CHECK_STATUS(generator->Start(), STATUS_ADAPTER_NOT_SET);
    CHECK_STATUS(generator->Stop(), STATUS_PACKET_GENERATOR_STOPPED);
    REQUIRE_OK(generator->SetAdapter(&sink));

    PacketGenerator::Config config{};
    REQUIRE_OK(generator->GetConfig(&config));
    config = {
        1,  41,   40, PacketGenerator::PROTOCOL_IPv4_UDP, {{2, 0, 0, 0, 0, 2}}, {{198, 51, 100, 2}}, {{192, 0, 2, 1}},
        53, 1234, {}};
    CHECK_STATUS(generator->SetConfig(config), STATUS_PACKET_TOO_SMALL);
    config.mPacketSize_byte = 100;
    CHECK_STATUS(generator->SetConfig(config), STATUS_INVALID_OFFSET);
    config.mIndexOffset_byte = 42;
    REQUIRE_OK(generator->SetConfig(config));

    const auto start = std::chrono::steady_clock::now();
    REQUIRE_OK(generator->Start());
    CHECK_STATUS(generator->ResetConfig(), STATUS_PACKET_GENERATOR_RUNNING);
    BOOST_TEST(Displayed([&](FILE* out) { return generator->Display(out); }).find("running: UDP") != std::string::npos);
    while (Count(sink, "tx_packets") < 300)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    REQUIRE_OK(generator->Stop());
    // However slow the machine, it never runs ahead of its bandwidth.
    BOOST_TEST((sent.size() - 1) * 100.0 <=
               std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() * (1 << 20));

    for (std::uint32_t i = 0; i < sent.size(); ++i)
        BOOST_REQUIRE(NumberOf(sent[i]) == i && sent[i].size() == 100);
    BOOST_TEST(Checksum(sent[0].substr(14, 20)) == 0);
    BOOST_TEST(
        ReadPcap(WritePcap(rig.folder / "sent", AsPackets(sent)),
                 "ether dst 2:0:0:0:0:2 and src 192.0.2.1 and dst 198.51.100.2 and udp src port 1234 and dst port 53 "
                 "and ip[2:2] = 86 and udp[4:2] = 66")
            .size() == sent.size());

    REQUIRE_OK(generator->Start());
    rig.system.reset();
    generator->Stop();
    CHECK_STATUS(generator->Start(), STATUS_ADAPTER_NOT_SET);
}
