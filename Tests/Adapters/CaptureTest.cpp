#include "Tests/Support/Rig.h"
#include "Tests/Support/Tool.h"

#include <OpenNet/Kernel_Forward.h>

#include <fmt/core.h>

#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

Adapter::Config Rotation(unsigned size_MB, unsigned count)
{
    Adapter::Config config{};
    config.mFileSize_MB = size_MB;
    config.mFileQty = count;
    return config;
}

struct Copier
{
    /// The first failure of reading one capture into another.
    Status Copy(const std::string& from, const std::string& to, const Adapter::Config& outputConfig = {})
    {
        Adapter* input = nullptr;
        Rig rig;
        rig.config.mBatchSize = 256;
        if (const Status status = rig.system->Adapter_Open(("read:" + from).c_str(), &input); status != STATUS_OK)
            return status;
        REQUIRE_OK(rig.system->Adapter_Connect(input));
        REQUIRE_OK(input->SetProcessor(rig.processor));
        REQUIRE_OK(input->SetConfig(rig.config));
        rig.config = outputConfig;
        Kernel_Forward kernel;
        REQUIRE_OK(kernel.AddDestination(&rig.Add("write:" + to)));
        REQUIRE_OK(input->SetInputFilter(&kernel));
        if (const Status status = rig.system->Start(); status != STATUS_OK)
            return status;
        const Status waited = rig.system->Wait(120'000);
        const Status stopped = rig.system->Stop();
        CheckAccounted(*input);
        return waited != STATUS_OK ? waited : stopped;
    }

    Folder folder;
    std::string out = folder / "out.pcap";
    std::vector<Packet> packets = AsPackets(NumberedFrames(1000));
    std::string in = WritePcap(folder / "in.pcap", packets);
};

}

BOOST_FIXTURE_TEST_SUITE(CaptureFiles, Copier)

BOOST_AUTO_TEST_CASE(BytesLengthsAndTimesAreKept)
{
    packets[1] = {std::string(262144, 'L'), 4'000'000'000'999'999'999, 300000};
    packets[2] = {"", 1, 60};
    packets[3].wireSize = 1514;
    WritePcap(in, packets);
    REQUIRE_SUCCESS(Shell(
        fmt::format("(head -c 5000 '{0}' | gzip; tail -c +5001 '{0}' | gzip; head -c 99 /dev/zero) >'{0}.gz'", in)));
    for (const std::string& from : {in, in + ".gz"})
        for (const std::string& to : {out, out + "ng"})
        {
            REQUIRE_OK(Copy(from, to));
            BOOST_TEST((ReadPcap(to) == packets));
        }
    REQUIRE_OK(Copy(out + "ng", out));
    BOOST_TEST(ReadFile(out) == ReadFile(in));
}

BOOST_AUTO_TEST_CASE(ACaptureWithoutPacketsStaysACapture)
{
    REQUIRE_OK(Copy(WritePcap(in, {}, 113), out));
    BOOST_TEST(ReadFile(out) == ReadFile(in));
}

BOOST_AUTO_TEST_CASE(EveryFormatGoesThroughAsTsharkSeesIt, *NeedsData() * Needs("command -v tshark"))
{
    const std::vector<std::string> captures = Captures("formats");
    BOOST_REQUIRE(!captures.empty());
    std::string inputs;
    std::string outputs;
    for (const std::string& capture : captures)
    {
        const std::string copy = folder / (std::filesystem::path(capture).filename().string() + ".pcapng");
        BOOST_TEST_INFO(capture);
        CHECK_STATUS(Copy(capture, copy), STATUS_OK);
        inputs += fmt::format(" '{}'", capture);
        outputs += fmt::format(" '{}'", copy);
    }
    const auto fields = [](const std::string& files) {
        return Shell(fmt::format("for file in {}; do tshark -r \"$file\" -o frame.generate_md5_hash:TRUE -Y "
                                 "frame.encap_type -T fields -e frame.time_epoch -e frame.encap_type -e frame.len -e "
                                 "frame.cap_len -e frame.md5_hash; echo; done",
                                 files))
            .output;
    };
    const std::string expected = fields(inputs);
    BOOST_TEST(std::ranges::count(expected, '\n') > 1000);
    BOOST_TEST((fields(outputs) == expected));
}

BOOST_AUTO_TEST_CASE(OddTimesSurviveInPcapng)
{
    const std::string section = Hex("0a0d0d0a 1c000000 4d3c2b1a 01000000 ffffffffffffffff 1c000000");
    const auto interface = [](const char* snapLength, const char* digits) {
        return Hex(
            fmt::format("01000000 20000000 01000000 {} 09000100 {}000000 00000000 20000000", snapLength, digits));
    };
    // Half a million years from now, then a packet that was cut and has no time.
    const std::string capture =
        section + interface("00000400", "06") +
        Hex("06000000 24000000 00000000 ffffffff 01000000 04000000 04000000 61626364 24000000") + section +
        interface("03000000", "09") + Hex("03000000 14000000 3c000000 61626300 14000000");
    REQUIRE_OK(Copy(folder.Write("odd", capture), out + "ng"));
    BOOST_TEST((ReadFile(out + "ng") == capture));
    CHECK_STATUS(Copy(folder / "odd", out), STATUS_ERROR_WRITING_OUTPUT_FILE, "Write pcapng");
}

BOOST_AUTO_TEST_CASE(ACaptureCutShortDeliversItsWholePacketsThenFails)
{
    REQUIRE_OK(Copy(in, in + "ng"));
    for (const std::string& whole : {ReadFile(in), ReadFile(in + "ng")})
        for (const std::size_t missing : {std::size_t{1}, packets.back().bytes.size() + 10})
        {
            CHECK_STATUS(Copy(folder.Write("cut", whole.substr(0, whole.size() - missing)), out),
                         STATUS_INVALID_CAPTURE,
                         fmt::format("cut short at byte {}, after 999 whole packets", whole.size() - missing));
            BOOST_TEST((ReadPcap(out) == std::vector(packets.begin(), packets.end() - 1)));
        }
    REQUIRE_SUCCESS(Shell(fmt::format("gzip <'{0}' | head -c -4 >'{0}.gz'", in)));
    CHECK_STATUS(Copy(in + ".gz", out), STATUS_INVALID_CAPTURE, "after 1000 whole packets");
}

BOOST_AUTO_TEST_CASE(DamageEndsInAnErrorOrInPacketsNeverInACrash)
{
    REQUIRE_OK(Copy(WritePcap(in, AsPackets(NumberedFrames(3))), in + "ng"));
    REQUIRE_SUCCESS(Shell(fmt::format("gzip -k '{}ng'", in)));
    std::mt19937 random(7);
    Rig rig;
    std::map<Status, unsigned> outcomes;
    for (const std::string& whole : {ReadFile(in), ReadFile(in + "ng"), ReadFile(in + "ng.gz")})
        for (int round = 0; round < 300; ++round)
        {
            std::string damaged = whole;
            for (int edits = 0; edits <= round % 3; ++edits)
                damaged[random() % 120] = static_cast<char>(random());
            Adapter* adapter = nullptr;
            ++outcomes[rig.system->Adapter_Open(("replay:" + folder.Write("damaged", damaged)).c_str(), &adapter)];
        }
    outcomes.erase(STATUS_EMPTY_INPUT_FILE);
    BOOST_TEST((outcomes.size() == 2 && outcomes[STATUS_OK] > 0 && outcomes[STATUS_INVALID_CAPTURE] > 0));
}

BOOST_AUTO_TEST_CASE(WhatIsNotACaptureIsRefused)
{
    CHECK_STATUS(Copy(folder / "missing", out), STATUS_CANNOT_OPEN_INPUT_FILE, "missing");
    CHECK_STATUS(Copy(folder.Write("empty", ""), out), STATUS_EMPTY_INPUT_FILE);
    CHECK_STATUS(Copy(folder / "", out), STATUS_CANNOT_READ_INPUT_FILE);
    CHECK_STATUS(Copy("LICENSE", out), STATUS_INVALID_CAPTURE, "not a capture");
    CHECK_STATUS(Copy(folder.Write("stub", ReadFile(in).substr(0, 10)), out), STATUS_INVALID_CAPTURE, "cut short");
    BOOST_TEST(!std::filesystem::exists(out));
}

BOOST_AUTO_TEST_CASE(AnOutputThatFailsIsAnError)
{
    CHECK_STATUS(Copy(in, "/dev/full"), STATUS_ERROR_WRITING_OUTPUT_FILE, "No space left");
    CHECK_STATUS(Copy(in, folder / "no/folder"), STATUS_CANNOT_OPEN_OUTPUT_FILE);
    std::filesystem::create_hard_link(in, out);
    CHECK_STATUS(Copy(in, out), STATUS_CANNOT_OPEN_OUTPUT_FILE, "is also the input");
    BOOST_TEST((ReadPcap(in) == packets));
}

BOOST_AUTO_TEST_CASE(SeveralLinkTypesNeedPcapng)
{
    REQUIRE_OK(Copy(in, folder / "a.pcapng"));
    REQUIRE_OK(Copy(WritePcap(in, packets, 113), folder / "b.pcapng"));
    const std::string both = folder.Write("both", ReadFile(folder / "a.pcapng") + ReadFile(folder / "b.pcapng"));
    CHECK_STATUS(Copy(both, out), STATUS_ERROR_WRITING_OUTPUT_FILE, "Write pcapng");
    CHECK_STATUS(Copy(both, out + "ng"), STATUS_OK);
}

BOOST_AUTO_TEST_CASE(RotationLosesNothingAndWrapsOnlyWhenAsked)
{
    packets = AsPackets(NumberedFrames(24000));
    WritePcap(in, packets);
    REQUIRE_OK(Copy(in, out, Rotation(1, 0)));
    std::vector<Packet> joined;
    for (const char* suffix : {"", "1", "2", "3"})
    {
        BOOST_TEST(std::filesystem::file_size(out + suffix) <= 1'000'000U);
        std::ranges::copy(ReadPcap(out + suffix), std::back_inserter(joined));
    }
    BOOST_TEST((joined == packets));

    REQUIRE_OK(Copy(in, folder / "ring", Rotation(1, 3)));
    BOOST_TEST(
        (ReadFile(folder / "ring0") == ReadFile(out + "3") && ReadFile(folder / "ring2") == ReadFile(out + "2")));
    BOOST_TEST(!std::filesystem::exists(folder / "ring3"));
    CHECK_STATUS(Copy(out + "2", out, Rotation(1, 0)), STATUS_CANNOT_OPEN_OUTPUT_FILE, "is also the input");
}

BOOST_AUTO_TEST_CASE(AFileWaitsForASlowPipe)
{
    packets = AsPackets(Frames(15000, UdpFrame(std::string(1400, 'x'))));
    WritePcap(in, packets);
    const Outcome outcome = Shell(fmt::format(
        "gzip -1 <'{0}' | '{1}' run -r - -w - | (head -c 24; sleep 1; cat) >'{2}'", in, Program("OpenNet_Tool"), out));
    BOOST_TEST(outcome.errors.find("tx_dropped") == std::string::npos);
    BOOST_TEST((ReadPcap(out) == packets));
}

// The writer sends the rest only once the first packet has come out.
BOOST_AUTO_TEST_CASE(ALonePacketInAPipePassesAtOnce)
{
    const std::size_t first = 24 + 16 + packets[0].bytes.size();
    REQUIRE_SUCCESS(Shell(fmt::format("(head -c {2} '{0}'; timeout 120 sh -c 'until [ -s \"$0\" ]; do sleep 0.05; "
                                      "done' '{1}' && tail -c +{3} '{0}') | '{4}' run -r - -w '{1}'",
                                      in, out, first + 5, first + 6, Program("OpenNet_Tool"))));
    BOOST_TEST((ReadPcap(out) == packets));
}

BOOST_AUTO_TEST_CASE(AReplayRepeatsItsCapture)
{
    packets.resize(7);
    packets[3].wireSize = 2000;
    REQUIRE_SUCCESS(Tool(fmt::format("run --replay '{}' -w '{}' -c 70001", WritePcap(in, packets), out)));
    const std::vector<Packet> replayed = ReadPcap(out);
    BOOST_REQUIRE(replayed.size() == 70001);
    for (std::size_t i = 0; i < replayed.size(); ++i)
        BOOST_REQUIRE(replayed[i].bytes == packets[i % 7].bytes && replayed[i].wireSize == packets[i % 7].wireSize);
    BOOST_TEST(Ends(Tool(fmt::format("run --replay '{}'", WritePcap(in, {}))), 1, "no packets"));
}

BOOST_AUTO_TEST_CASE(AReplaySkipsFramesThatAreTooLargeAndFitsLargeOnesIntoBatches)
{
    const Frames frames = {std::string(9001, 'a'), std::string(9000, 'b'), std::string(60, 'c'),
                           std::string(9001, 'd')};
    REQUIRE_SUCCESS(
        Tool(fmt::format("run --replay '{}' -w '{}' -c 2000 --max-frame 9000", WritePcap(in, AsPackets(frames)), out)));
    Frames expected;
    while (expected.size() < 1000)
        expected.insert(expected.end(), {frames[1], frames[2]});
    BOOST_TEST((FramesOf(ReadPcap(out)) == expected));
}

BOOST_AUTO_TEST_SUITE_END()
