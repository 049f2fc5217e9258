#include "Tests/Support/Rig.h"

#include <array>
#include <cstring>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

constexpr std::uint32_t Processed = 1U << 31;
constexpr std::uint32_t Event = 1U << 30;
constexpr const char* Obey = "Tests/Pipeline/obey.cl";

/// A frame of 62 bytes, or more, for obey.cl.
std::string Order(std::uint32_t sendTo, int move = 0, int grow = 0, char extra = 0, std::size_t padding = 0)
{
    static std::uint32_t number = 0;
    const std::array<std::uint32_t, 5> words = {++number, sendTo, static_cast<std::uint32_t>(move),
                                                static_cast<std::uint32_t>(grow), static_cast<std::uint32_t>(extra)};
    return UdpFrame(std::string(reinterpret_cast<const char*>(words.data()), sizeof(words)) +
                    std::string(padding, 'p'));
}

}

BOOST_AUTO_TEST_CASE(PacketsGoWhereTheKernelSaysInOrder)
{
    for (const Adapter::Config& path : EveryPath())
    {
        Wire wire;
        const Frames& other = wire.AddSink();
        Kernel& kernel = wire.Load(Obey);
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetInputFilter(&kernel));

        Frames frames;
        std::array<Frames, 2> expected;
        for (unsigned i = 0; i < 3000; ++i)
        {
            frames.push_back(Order(Processed | (i % 4) << 1, 0, 0, 0, i % 500 == 0 ? 262144 - 62 : i % 1500));
            for (unsigned sink = 0; sink < 2; ++sink)
                if ((i >> sink & 1) != 0)
                    expected.at(sink).push_back(frames.back());
        }
        frames.push_back(Order(Processed | 2, 0, 0, 0, 262144 - 62));
        expected[0].push_back(frames.back());
        wire.Pass(wire.input, frames);

        BOOST_TEST((wire.sent == expected[0] && other == expected[1]));
        BOOST_TEST(Count(wire.input, "drop_filtered") == 750U);
        BOOST_TEST(Count(*wire.system->Adapter_Get(2), "tx_packets") == 1500U);
        BOOST_TEST(Count(kernel, "packets") == 3001U);
        BOOST_TEST(Count(kernel, "seen") == 3001U);
        BOOST_TEST(Count(kernel, "large") == 3001ULL << 33);
        BOOST_TEST(Count(kernel, "assert_failures") == 0U);
    }
}

BOOST_AUTO_TEST_CASE(EitherEndMovesWithinTheRoom)
{
    for (const Adapter::Config& path : EveryPath())
    {
        Wire wire;
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetInputFilter(&wire.Load(Obey)));
        const Frames frames = {Order(Processed | 2, -64, 128), Order(Processed | 2, 14, -14),
                               Order(Processed | 2, 0, -61), Order(Processed | 2, -3, 3, 0, 2),
                               Order(Processed | 2, 0, 64, 0, 2)};
        wire.Pass(wire.input, frames);
        BOOST_TEST(wire.sent == (Frames{std::string(64, '<') + frames[0] + std::string(64, '>'), frames[1].substr(14),
                                        frames[2].substr(0, 1), "<<<" + frames[3], frames[4] + std::string(64, '>')}));
    }
}

BOOST_AUTO_TEST_CASE(AFaultyVerdictDropsItsPacketAlone)
{
    for (Adapter::Config path : EveryPath())
    {
        Wire wire;
        Kernel& kernel = wire.Load(Obey);
        path.mPacketSize_byte = 100;
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetInputFilter(&kernel));
        const Frames frames = {Order(Processed | 2, -65),
                               Order(Processed | 2, 0, 65),
                               Order(Processed | 2, 1 << 30),
                               Order(Processed | 2, 0, -62),
                               Order(Processed | 2, 0, -63),
                               Order(Processed | 1 << 20),
                               Order(2),
                               Order(0, 1 << 30),
                               Order(Processed | 2, 0, 39),
                               Order(Processed | 2, 0, 0, 0, 39),
                               Order(Processed | 2, 0, 0, 'd'),
                               Order(Processed | 2 | 1 << 20, 0, 0, 'a')};
        wire.Pass(wire.input, frames);

        BOOST_TEST(wire.sent == Frames{frames.back()});
        BOOST_TEST(Count(wire.input, "drop_invalid") == 6U);
        BOOST_TEST(Count(wire.input, "drop_unprocessed") == 2U);
        BOOST_TEST(Count(wire.input, "drop_too_large") == 2U);
        BOOST_TEST(Count(wire.input, "drop_filtered") == 1U);
        BOOST_TEST(Count(wire.input, "rx_bytes") == 12 * 62 + 39U);
        BOOST_TEST(Count(kernel, "packets") == 11U);
        BOOST_TEST(Count(kernel, "told_to_drop") == 1U);
        BOOST_TEST(Count(kernel, "assert_failures") == 1U);
    }
}

BOOST_AUTO_TEST_CASE(OnePacketIsToldFromManyThatAreAlike)
{
    Wire wire;
    Kernel& kernel = wire.Load(Obey);
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    const std::array odd = {Order(Processed | 2, -65), Order(Processed | 2, 0, 65), Order(Processed), Order(2)};

    // 131 is prime, so the odd ones fall on ever new places in a batch.
    Frames frames;
    Frames expected;
    for (unsigned i = 0; i < 131 * 64; ++i)
        frames.push_back(i % 131 == 0 ? odd[i / 131 % odd.size()] : expected.emplace_back(Order(Processed | 2)));
    wire.Pass(wire.input, frames);

    BOOST_TEST(wire.sent == expected);
    BOOST_TEST(Count(wire.input, "drop_invalid") == 32U);
    BOOST_TEST(Count(wire.input, "drop_filtered") == 16U);
    BOOST_TEST(Count(wire.input, "drop_unprocessed") == 16U);
    BOOST_TEST(Count(wire.input, "rx_bytes") == frames.size() * 62);
}

BOOST_AUTO_TEST_CASE(AKernelSeesItsAdaptersAndTheRecordedTime)
{
    for (const Adapter::Config& path : EveryPath())
    {
        Rig rig;
        rig.config = path;
        const Frames& sent = rig.AddSink();
        const auto packets = AsPackets({Order(Processed | 1, 0, 0, 'f'), Order(Processed | 1, 0, 0, 't')});
        REQUIRE_OK(rig.Add("read:" + WritePcap(rig.folder / "in", packets)).SetInputFilter(&rig.Load(Obey)));
        rig.AddSink();
        rig.Drain();

        std::uint32_t facts = 0;
        std::uint64_t time = 0;
        std::memcpy(&facts, sent.at(0).data(), sizeof(facts));
        std::memcpy(&time, sent.at(1).data(), sizeof(time));
        BOOST_TEST(facts == (2U << 24 | 5U << 20 | 262144U));
        BOOST_TEST(time == packets[1].time_ns);
    }
}

BOOST_AUTO_TEST_CASE(MarkedPacketsAreShownInBuffersOf64)
{
    struct Shown
    {
        System* system;
        Frames marked{};
        unsigned buffers = 0;
    };
    // The main thread only waits meanwhile, so this may use Boost.Test.
    const auto show = [](void* context, OpenNetK::Event_Type type, std::uint64_t time_us, std::uint32_t, void* data) {
        Shown& shown = *static_cast<Shown*>(context);
        Buffer& buffer = *static_cast<Buffer*>(data);
        ++shown.buffers;
        BOOST_TEST((type == OpenNetK::EVENT_TYPE_BUFFER && time_us / 1000 == 1'700'000'000'000 &&
                    buffer.GetPacketCount() <= 64));
        for (unsigned i = 0; (i = buffer.GetPacketEvent(i)) != 0xffffffff; ++i)
        {
            std::string& frame = shown.marked.emplace_back(buffer.GetPacketSize(i), '\0');
            CHECK_STATUS(buffer.ReadPacket(i, frame.data(), frame.size() - 1), STATUS_INVALID_SIZE);
            CHECK_STATUS(buffer.ReadPacket(i, frame.data(), frame.size()), STATUS_OK);
            BOOST_TEST(buffer.GetPacketDestination(i) == 2U);
        }
        CHECK_STATUS(buffer.ReadPacket(64, &shown, 0), STATUS_INVALID_INDEX);
        CHECK_STATUS(buffer.Wait(), STATUS_OK);
        CHECK_STATUS(buffer.ClearEvent(), STATUS_OK);
        BOOST_TEST(Displayed([&](FILE* out) { return buffer.Display(out); }).starts_with("Buffer of"));
        CHECK_STATUS(shown.system->Stop(), STATUS_ADAPTER_RUNNING, "callback");
    };

    Rig rig;
    Frames frames;
    for (unsigned i = 0; i < 250; ++i)
        frames.push_back(Order(Processed | 2 | (i == 0 || i == 63 || i == 249 ? Event : 0), 0, 0, i == 130 ? 'e' : 0));
    Adapter& input = rig.Add("read:" + WritePcap(rig.folder / "in", AsPackets(frames)));
    const Frames& sent = rig.AddSink();
    Shown shown{rig.system.get()};
    REQUIRE_OK(input.SetInputFilter(&rig.Load(Obey)));
    REQUIRE_OK(input.Event_RegisterCallback(show, &shown));
    const Status started = rig.system->Start();
    rig.system->Wait(60'000);
    REQUIRE_OK(started);
    REQUIRE_OK(rig.system->Stop());
    BOOST_TEST(shown.marked == (Frames{frames[0], frames[63], frames[249]}));
    BOOST_TEST(shown.buffers == 3U);
    BOOST_TEST(sent == frames);
}
