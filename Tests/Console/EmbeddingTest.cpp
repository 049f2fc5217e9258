#include "Tests/Console/Served.h"
#include "Tests/Support/Rig.h"

#include <OpenNet/Control.h>
#include <OpenNet/Revision.h>

#include <fmt/core.h>

using namespace OpenNet;
using namespace OpenNet::Test;

BOOST_FIXTURE_TEST_CASE(AHostsOwnKernelAndBufferAreServed, Wire)
{
    const MarkFiles files;
    Kernel& kernel = Load(files / "mark.cl");
    REQUIRE_OK(kernel.Define("STEP", "2"));
    REQUIRE_OK(kernel.SetStaticUserArgument(1, Upload("nnnn").get()));
    REQUIRE_OK(input.SetInputFilter(&kernel));
    REQUIRE_OK(system->Start());

    const std::string socket = folder / "control";
    const auto pipeIsIgnored = [] {
        struct sigaction action = {};
        return sigaction(SIGPIPE, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
    };
    const bool ignoredBefore = pipeIsIgnored();
    std::optional<Control> control(std::in_place, *system);
    unsigned port = 0;
    BOOST_TEST(control->Listen("/no/folder/socket") == STATUS_CANNOT_LISTEN);
    BOOST_TEST(Has(Status_GetLastMessage(), "/no/folder/socket"));
    BOOST_TEST(control->Listen(nullptr) == STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    BOOST_REQUIRE(control->Listen(socket.c_str()) == STATUS_OK);
    BOOST_REQUIRE(control->ServeMetrics("0", &port) == STATUS_OK);

    const auto after = [&](const std::string& command, const char* counter) {
        REQUIRE_SUCCESS(Attached(socket, {command}));
        const std::uint64_t before = Count(kernel, counter);
        Submit(input, NumberedFrames(3));
        BOOST_TEST(Eventually([&] { return Count(kernel, counter) == before + 3; }), command);
    };
    files.SetVersion("2");
    after("Kernel Load " + files / "mark.cl", "second");
    after("Kernel Rollback", "first");
    after("UserBuffer Load " + files.Write("table", "yyyy"), "listed");
    BOOST_TEST(Ends(Attached(socket, {"Stop", "Kernel Delete"}), 1, "belongs to the application"));

    REQUIRE_OK(kernel.ResetStatistics());
    control->Lock();
    const RawClient scraper(port);
    scraper.Send("GET /metrics HTTP/1.0\r\n\r\n");
    REQUIRE_OK(kernel.SetName("renamed"));
    control->Unlock();
    BOOST_TEST(Has(scraper.Receive(), "opennet_kernel_seen_total{name=\"renamed\"} 18\n"));

    BOOST_TEST(pipeIsIgnored() == ignoredBefore);
    const RawClient lingering(socket);
    control.reset();
    BOOST_TEST(!std::filesystem::exists(socket));
}

BOOST_FIXTURE_TEST_CASE(ARevisionOutlivesWhatItCameFrom, Wire)
{
    Revision filter;
    Revision noModel;
    Revision withModel;
    REQUIRE_OK(input.GetFilterRevision(&filter));
    REQUIRE_OK(input.GetModelRevision(&noModel));
    BOOST_TEST(filter.GetName() == nullptr);
    CHECK_STATUS(input.Restore(filter), STATUS_CODE_NOT_SET);
    {
        Kernel kernel;
        Model model;
        REQUIRE_OK(kernel.SetCode("Kernels/Examples/search.cl"));
        REQUIRE_OK(model.Load(ShippedModel));
        REQUIRE_OK(input.SetInputFilter(&kernel));
        REQUIRE_OK(input.SetModel(&model));
        REQUIRE_OK(input.GetFilterRevision(&filter));
        REQUIRE_OK(input.GetModelRevision(&withModel));
        BOOST_TEST(filter.GetKernel() == &kernel);
    }
    BOOST_TEST(filter.GetKernel() == nullptr);
    BOOST_TEST(filter.GetFile(0) == std::string("Kernels/Examples/search.cl"));
    BOOST_TEST(filter.GetFile(1) == nullptr);
    CHECK_STATUS(input.Restore(filter), STATUS_CODE_NOT_SET, "destroyed");

    std::uint64_t count = 0;
    REQUIRE_OK(input.Restore(noModel));
    CHECK_STATUS(input.GetCounter("class_dns", &count), STATUS_UNKNOWN_COUNTER);
    REQUIRE_OK(input.Restore(withModel));
    REQUIRE_OK(input.GetCounter("class_dns", &count));
}

BOOST_FIXTURE_TEST_CASE(TracesRunSideBySideUntilEachHasEnough, Wire)
{
    REQUIRE_OK(input.SetInputFilter(&Load("Kernels/Examples/search.cl")));
    const auto takeTwo = [](void* context, const Adapter::TracedPacket& packet) {
        auto& seen = *static_cast<Frames*>(context);
        seen.push_back(fmt::format("{} {} {}", packet.mNumber, packet.mSendTo, packet.mReason ? packet.mReason : "-"));
        return seen.size() < 2;
    };
    Frames all;
    Frames large;
    Frames stopped;
    CHECK_STATUS(input.Trace_Start("tcp prot", takeTwo, &all), STATUS_INVALID_ARGUMENT, "syntax error");
    REQUIRE_OK(input.Trace_Start(nullptr, takeTwo, &all));
    REQUIRE_OK(input.Trace_Start("greater 100", takeTwo, &large));
    REQUIRE_OK(input.Trace_Start(nullptr, takeTwo, &stopped));
    REQUIRE_OK(input.Trace_Stop(&stopped));
    Pass(input, {UdpFrame("hello"), UdpFrame("password"), UdpFrame(std::string(100, 'x'))});
    BOOST_TEST((all == Frames{"1 2 -", "2 0 found"}));
    BOOST_TEST((large == Frames{"3 2 -"}));
    BOOST_TEST(stopped.empty());
}

BOOST_FIXTURE_TEST_CASE(ATraceReadsLoopbackFramesFromAnySystem, Rig)
{
    // IPv4 in both byte orders, macOS's IPv6, and one that does not match.
    const Frames frames = {Hex("02000000") + IPv4(17, Udp("a")), Hex("00000002") + IPv4(17, Udp("b")),
                           Hex("1e000000") + IPv6(17, Udp("c")), Hex("02000000") + IPv4(6, Tcp("d"))};
    Adapter& input = Add("read:" + WritePcap(folder / "loopback.pcap", AsPackets(frames), 0));
    REQUIRE_OK(input.SetInputFilter(&Load("Kernels/Examples/search.cl")));
    const auto note = [](void* context, const Adapter::TracedPacket& packet) {
        *static_cast<std::string*>(context) += std::to_string(packet.mNumber);
        return true;
    };
    std::string numbers;
    REQUIRE_OK(input.Trace_Start("udp", note, &numbers));
    Drain();
    BOOST_TEST(numbers == "123");
}
