#include "Tests/Pipeline/Faults/Faults.h"
#include "Tests/Pipeline/Stamp.h"
#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Process.h"
#include "Tests/Support/Tool.h"

#include <OpenNet/Model.h>

#include <fmt/core.h>

#include <mutex>
#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

constexpr const char* SpinKernel = "Tests/Pipeline/spin.cl";

/// A wire whose kernel adds a tag, so that filtered frames can be told from the others.
struct Tagging : Wire
{
    Tagging(Adapter::Config path, Adapter::OnFailure onFailure)
    {
        path.mOnFailure = onFailure;
        REQUIRE_OK(input.SetConfig(path));
        REQUIRE_OK(input.SetInputFilter(&kernel));
    }

    /// Returns once they have been settled.
    void Offer(const Frames& frames)
    {
        const std::uint64_t settled = Count(input, "rx_packets") + frames.size();
        Submit(input, frames);
        BOOST_REQUIRE(Eventually([&] { return Count(input, "rx_packets") == settled; }));
    }

    bool HasFailed() const
    {
        Adapter::State state{};
        REQUIRE_OK(input.GetState(&state));
        return state.mFlags.mFailed != 0;
    }

    static Frames Tagged(Frames frames)
    {
        for (std::string& frame : frames)
            frame.insert(12, Hex("8100 0001"));
        return frames;
    }

    Kernel& kernel = Load("Kernels/Examples/vlan_push.cl");
};

}

BOOST_AUTO_TEST_CASE(AFailedLaunchStopsTheRunByDefault)
{
    for (const Adapter::Config& path : EveryPath())
    {
        Tagging wire(path, Adapter::ON_FAILURE_STOP);
        REQUIRE_OK(wire.system->Start());
        wire.Offer(NumberedFrames(20));
        launchToFail = 1;
        wire.Offer(NumberedFrames(10));
        CHECK_STATUS(wire.system->Wait(60'000), STATUS_OPEN_CL_ERROR, "launching the packet kernel");
        REQUIRE_OK(wire.system->Stop());
        BOOST_TEST(wire.HasFailed());
        BOOST_TEST(Count(wire.input, "drop_failed") == 10U);

        wire.Pass(wire.input, NumberedFrames(5, 20));
        BOOST_TEST(!wire.HasFailed());
        BOOST_TEST(wire.sent == Tagging::Tagged(NumberedFrames(25)));
    }
}

BOOST_AUTO_TEST_CASE(LaterPacketsAreDroppedOrPassUntilAReplacement)
{
    for (const Adapter::Config& path : EveryPath())
        for (const bool pass : {false, true})
        {
            Tagging wire(path, pass ? Adapter::ON_FAILURE_PASS : Adapter::ON_FAILURE_DROP);
            REQUIRE_OK(wire.system->Start());
            launchToFail = 1;
            wire.Offer(NumberedFrames(10));
            wire.Offer(NumberedFrames(300, 10));
            CHECK_STATUS(wire.system->Wait(1), STATUS_TIMEOUT);
            CHECK_STATUS(wire.input.GetFailure(), STATUS_OPEN_CL_ERROR, "launching the packet kernel");
            BOOST_TEST(wire.sent == (pass ? NumberedFrames(300, 10) : Frames()));
            BOOST_TEST(Count(wire.input, "drop_failed") == (pass ? 10U : 310U));
            BOOST_TEST(Count(wire.input, "forwarded_unfiltered") == (pass ? 300U : 0U));
            BOOST_TEST(Count(wire.kernel, "packets") == 0U);

            wire.sent.clear();
            REQUIRE_OK(wire.input.ReplaceInputFilter(&wire.kernel));
            REQUIRE_OK(wire.input.GetFailure());
            wire.Offer(NumberedFrames(7));
            BOOST_TEST(wire.sent == Tagging::Tagged(NumberedFrames(7)));

            launchToFail = 1;
            wire.Offer(NumberedFrames(1));
            CHECK_STATUS(wire.system->Stop(), STATUS_OPEN_CL_ERROR);
            CheckAccounted(wire.input);
        }
}

BOOST_AUTO_TEST_CASE(CountersStandWhenTheDeviceCannotBeRead)
{
    Tagging wire(EveryPath()[0], Adapter::ON_FAILURE_PASS);
    REQUIRE_OK(wire.system->Start());
    wire.Offer(Frames(5, "short"));
    BOOST_TEST(Count(wire.kernel, "not_ethernet") == 5U);
    readToFail = 1;
    BOOST_TEST(Count(wire.kernel, "not_ethernet") == 5U);
    BOOST_TEST(readToFail.exchange(0) == 0);
}

BOOST_AUTO_TEST_CASE(TheToolReportsAFailureThatItRunsThrough)
{
    Process tool(fmt::format("env LD_PRELOAD={} LAUNCH_TO_FAIL=50 {} run --replay {} -w /dev/null --on-failure pass -k "
                             "Kernels/Examples/block_port.cl",
                             Program("../lib/libOpenNetTestFaults.so"), Program("OpenNet_Tool"), Demo));
    tool.AwaitWords("Its packets now pass unfiltered");
    BOOST_CHECK(Ends(tool.End(), 1, "forwarded_unfiltered"));
}

BOOST_AUTO_TEST_CASE(EachAllocationMayFailAndNothingChanges)
{
    for (const Adapter::Config& path : {EveryPath()[0], EveryPath()[3]})
    {
        Tagging wire(path, Adapter::ON_FAILURE_STOP);
        Model model;
        REQUIRE_OK(model.Load("Models/protocols.onnx"));
        std::size_t offered = 0;
        // Fails the first allocation, then the second, until the change needs no more.
        const auto sweep = [&](const auto& change, bool running) {
            int failures = 0;
            for (Status status{}; (allocationToFail = failures + 1, status = change()) != STATUS_OK; ++failures)
            {
                BOOST_REQUIRE(Gives(status, STATUS_NOT_ENOUGH_MEMORY, "ran out of memory"));
                if (running)
                    wire.Offer(NumberedFrames(1, offered++));
            }
            BOOST_TEST(allocationToFail.exchange(0) > 0);
            BOOST_TEST(failures > 0);
        };
        sweep([&] { return wire.system->Start(); }, false);
        sweep([&] { return wire.input.ReplaceInputFilter(&wire.kernel); }, true);
        sweep([&] { return wire.input.SetModel(&model); }, true);
        REQUIRE_OK(wire.system->Stop());
        BOOST_TEST(wire.sent == Tagging::Tagged(NumberedFrames(offered)));
        CheckAccounted(wire.input);
    }
}

BOOST_FIXTURE_TEST_CASE(ALaunchThatDoesNotEndIsGivenUp, KeepsOpenClObjects)
{
    Wire wire;
    wire.config.mLaunchLimit_ms = 300;
    wire.config.mOnFailure = Adapter::ON_FAILURE_PASS;
    REQUIRE_OK(wire.input.SetConfig(wire.config));
    const auto go = wire.Upload(Word(0));
    Kernel& kernel = wire.Load(SpinKernel);
    REQUIRE_OK(kernel.SetStaticUserArgument(1, go.get()));
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    REQUIRE_OK(wire.system->Start());
    Rig::Submit(wire.input, NumberedFrames(10));

    CHECK_STATUS(wire.system->Stop(), STATUS_LAUNCH_STUCK, "spin.cl has not ended in 0.3 s");
    CHECK_STATUS(wire.input.GetFailure(), STATUS_LAUNCH_STUCK);
    CHECK_STATUS(wire.input.ReplaceInputFilter(&kernel), STATUS_LAUNCH_STUCK);
    CHECK_STATUS(wire.system->Start(), STATUS_LAUNCH_STUCK);
    REQUIRE_OK(kernel.SetStaticUserArgument(1, nullptr));

    // If it does end after all, its packets stay dropped.
    REQUIRE_OK(go->Write(0, Word(1).data(), 4));
    BOOST_TEST(Eventually([] { return Shell("grep -q opennet-packets /proc/$PPID/task/*/comm").status != 0; }));
    BOOST_TEST(wire.sent.empty());
    BOOST_TEST(Count(wire.input, "drop_failed") == 10U);
    CheckAccounted(wire.input);
}

BOOST_AUTO_TEST_CASE(ALaunchThatWaitsForAnotherKernelsCodeIsNotStuck)
{
    // Each launch takes the lock, as in PoCL.
    struct Locking : Kernel
    {
        using Kernel::SetUserKernelArgs;
        void SetUserKernelArgs(void** /*arguments*/) override { hook(); }
        std::function<void()> hook;
    };
    std::mutex driver;
    Locking running;
    Locking next;
    Wire wire;
    const std::string frame = UdpFrame("x");
    running.hook = [&] { const std::scoped_lock lock(driver); };
    next.hook = [&] {
        const std::scoped_lock lock(driver);
        const Adapter::Packet packet{frame.data(), static_cast<unsigned>(frame.size()), 0};
        unsigned accepted = 0;
        wire.input.Packet_Submit(&packet, 1, &accepted);
        std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    };
    REQUIRE_OK(running.SetCode("Kernels/Examples/vlan_push.cl"));
    // The hook runs in the trial only of a kernel that lacks a static argument.
    REQUIRE_OK(next.SetCode(SpinKernel));
    wire.config.mBufferQty = 1;
    wire.config.mLaunchLimit_ms = 1000;
    REQUIRE_OK(wire.input.SetConfig(wire.config));
    REQUIRE_OK(wire.input.SetInputFilter(&running));
    REQUIRE_OK(wire.system->Start());
    CHECK_STATUS(wire.input.ReplaceInputFilter(&next), STATUS_UNBOUND_ARGUMENT);
    REQUIRE_OK(wire.system->Stop());
    BOOST_TEST(wire.sent == Tagging::Tagged({frame}));
}

BOOST_AUTO_TEST_CASE(TheToolExitsAfterALaunchThatDoesNotEnd)
{
    const auto run = [](const char* more) {
        return Process(fmt::format("{} run -r {} -k {} --buffer 1=4 --launch-limit 0.2 {}", Program("OpenNet_Tool"),
                                   Demo, SpinKernel, more));
    };
    Process early = run("-D EARLY");
    const Folder folder;
    Process reloading(fmt::format("{} run --replay {} -k {} --buffer 1={} --launch-limit 5 --reload",
                                  Program("OpenNet_Tool"), Demo, folder.Write("k.cl", ReadFile(SpinKernel)),
                                  folder.Write("go", Word(1))));
    reloading.AwaitRunning();
    folder.Write("k.cl", "#define EARLY\n" + ReadFile(SpinKernel));

    const Outcome late = run("--stats -").End(0);
    BOOST_CHECK(Ends(late, 1, "cannot be cancelled"));
    BOOST_TEST(late.errors.find("drop_failed") != std::string::npos);
    BOOST_TEST(late.output.ends_with("}\n"));
    BOOST_CHECK(Ends(early.End(0), 1, "cannot be cancelled"));
    // A replacement that would not end is refused. The run goes on, unless the trial has taken a GPU for good.
    reloading.AwaitWords("cannot be cancelled");
    const Rig rig;
    Processor::Info device{};
    REQUIRE_OK(rig.system->Processor_Get(0)->GetInfo(&device));
    BOOST_CHECK(device.mFlags.mGpu ? Ends(reloading.End(0), 1, "cannot be cancelled")
                                   : Ends(reloading.End(), 0, "Nothing has changed"));
}
