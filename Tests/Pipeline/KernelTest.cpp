#include "Tests/Pipeline/Stamp.h"

#include <OpenNet/Function_Forward.h>
#include <OpenNet/Kernel_Forward.h>

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <array>
#include <atomic>
#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// Binds argument 1 by the vector and argument 2 by the kernel, and writes each launch's number into the first.
class Dynamic : public Kernel
{
public:
    explicit Dynamic(Processor& processor) : mTable(MakeBuffer(processor)), mTally(MakeBuffer(processor)) {}

    ~Dynamic() override
    {
        clReleaseMemObject(mTable);
        clReleaseMemObject(mTally);
    }

    void SetUserKernelArgs(void** arguments) override
    {
        overlapped = mInside.exchange(true) || overlapped;
        arguments[1] = &mTable;
    }

    void SetUserKernelArgs(void* kernel) override
    {
        if (fails)
            throw std::runtime_error("The hook failed.");
        ++calls;
        clSetKernelArg(static_cast<cl_kernel>(kernel), 2, sizeof(cl_mem), &mTally);
        clEnqueueFillBuffer(static_cast<cl_command_queue>(GetCommandQueue()), mTable, &calls, 4, 0, 4, 0, nullptr,
                            nullptr);
        std::this_thread::yield();
        mInside = false;
    }

    std::uint32_t calls = 0;
    std::atomic<bool> overlapped = false;
    std::atomic<bool> fails = false;

private:
    static cl_mem MakeBuffer(Processor& processor)
    {
        return clCreateBuffer(static_cast<cl_context>(processor.GetContext()), CL_MEM_READ_WRITE, 4, nullptr, nullptr);
    }

    cl_mem mTable;
    cl_mem mTally;
    std::atomic<bool> mInside = false;
};

template <typename Forward>
void CheckForwarding()
{
    Wire wire;
    const Frames& other = wire.AddSink();
    Adapter* loose = nullptr;
    REQUIRE_OK(wire.system->Adapter_Open("memory:loose", &loose));
    Forward forward;
    CHECK_STATUS(forward.AddDestination(nullptr), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    CHECK_STATUS(forward.AddDestination(loose), STATUS_ADAPTER_NOT_CONNECTED);
    CHECK_STATUS(forward.ResetDestinations(), STATUS_NO_DESTINATION_SET);
    REQUIRE_OK(forward.AddDestination(&wire.input));
    REQUIRE_OK(forward.ResetDestinations());
    CHECK_STATUS(forward.RemoveDestination(&wire.input), STATUS_DESTINATION_NOT_SET);
    REQUIRE_OK(forward.AddDestination(wire.system->Adapter_Get(1)));
    REQUIRE_OK(forward.AddDestination(wire.system->Adapter_Get(2)));
    CHECK_STATUS(forward.AddDestination(wire.system->Adapter_Get(2)), STATUS_DESTINATION_ALREADY_SET);
    BOOST_TEST(Displayed([&](FILE* out) { return forward.Display(out); }).ends_with("Destinations: 1 2\n"));
    REQUIRE_OK(forward.RemoveDestination(wire.system->Adapter_Get(2)));

    REQUIRE_OK(wire.input.SetInputFilter(&forward));
    wire.Pass(wire.input, NumberedFrames(100));
    BOOST_TEST((wire.sent == NumberedFrames(100) && other.empty()));
    BOOST_TEST(Count(*wire.system->Kernel_Get(0), "packets") == 100U);
}

}

BOOST_AUTO_TEST_CASE(ForwardingFiltersWriteTheirOwnCode)
{
    CheckForwarding<Kernel_Forward>();
    CheckForwarding<Function_Forward>();
}

BOOST_AUTO_TEST_CASE(AFunctionIsWrappedInAKernel)
{
    Wire wire;
    Function function;
    CHECK_STATUS(function.SetFunctionName(""), STATUS_NAME_TOO_SHORT);
    CHECK_STATUS(function.SetFunctionName(std::string(64, 'n').c_str()), STATUS_NAME_TOO_LONG);
    CHECK_STATUS(function.SetFunctionName("two words"), STATUS_INVALID_ARGUMENT);
    REQUIRE_OK(function.SetCode("Tests/Pipeline/odd.cl"));
    CHECK_STATUS(wire.input.SetInputFilter(&function), STATUS_NAME_TOO_SHORT, "SetFunctionName");
    REQUIRE_OK(function.SetFunctionName("KeepOdd"));
    BOOST_TEST(function.GetFunctionName() == "KeepOdd");
    function.Edit_Replace("42", "mistake");
    CHECK_STATUS(wire.input.SetInputFilter(&function), STATUS_OPEN_CL_ERROR, "odd.cl:7:");
    BOOST_TEST(std::string(wire.system->Kernel_Get(0)->GetBuildLog()).find("mistake") != std::string::npos);
    function.Edit_Replace("mistake", "42");
    REQUIRE_OK(wire.input.SetInputFilter(&function));

    const Frames frames = NumberedFrames(4);
    wire.Pass(wire.input, frames);
    BOOST_TEST(wire.sent == (Frames{frames[1], frames[3]}));
    BOOST_TEST(Count(*wire.system->Kernel_Get(0), "even") == 2U);
}

BOOST_AUTO_TEST_CASE(HooksRunBeforeEachLaunchAndTheirWorkEndsFirst)
{
    Wire wire;
    Dynamic kernel(*wire.processor);
    REQUIRE_OK(kernel.SetCode(StampKernel));
    // The vector comes later, and so wins.
    REQUIRE_OK(kernel.SetStaticUserArgument(1, wire.Upload(Word(0)).get()));
    BOOST_TEST(kernel.GetCommandQueue() == nullptr);
    REQUIRE_OK(wire.input.SetConfig(Batches(1, 1)));
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    wire.Pass(wire.input, NumberedFrames(50));

    BOOST_TEST(kernel.calls == 51U);
    for (std::uint32_t i = 0; i < 50; ++i)
        BOOST_TEST(WordOf(wire.sent.at(i), 1) == i + 2);
}

BOOST_AUTO_TEST_CASE(AdaptersShareAKernelAndTakeTurnsAtItsHooks)
{
    Rig rig;
    rig.config.mBatchSize = 16;
    Dynamic kernel(*rig.processor);
    REQUIRE_OK(kernel.SetCode(StampKernel));
    const std::string input = WritePcap(rig.folder / "in", AsPackets(NumberedFrames(5000)));
    for (int i = 0; i < 3; ++i)
        REQUIRE_OK(rig.Add("read:" + input).SetInputFilter(&kernel));
    const Frames& sent = rig.AddSink();
    rig.Drain();
    BOOST_TEST(!kernel.overlapped);
    BOOST_TEST(sent.size() == 15000U);
    BOOST_TEST(Count(kernel, "stamped") == 15000U);
    BOOST_TEST(rig.system->Kernel_GetCount() == 1U);
}

// PoCL aborts the process if one thread widens a kernel's grid while another is running it.
BOOST_AUTO_TEST_CASE(ThreadsShareAKernelWhileTheirBatchesGrow)
{
    Rig rig;
    rig.config.mBatchSize = 8192;
    Kernel& kernel = rig.Load(StampKernel);
    REQUIRE_OK(kernel.Define("STAMP", "8192"));
    REQUIRE_OK(kernel.SetStaticUserArgument(1, rig.Upload(Word(0)).get()));
    REQUIRE_OK(kernel.SetStaticUserArgument(2, rig.Upload(Word(0)).get()));
    Adapter& growing = rig.Add("memory:growing");
    REQUIRE_OK(growing.SetInputFilter(&kernel));
    rig.config.mBatchSize = 64;
    REQUIRE_OK(
        rig.Add("replay:" + WritePcap(rig.folder / "in", AsPackets(NumberedFrames(64)))).SetInputFilter(&kernel));

    REQUIRE_OK(rig.system->Start());
    std::uint64_t submitted = 0;
    for (std::size_t count = 1; count < 8192; count += 256)
    {
        Rig::Submit(growing, Frames(count, UdpFrame("x")));
        for (submitted += count; Count(growing, "rx_packets") < submitted;)
            std::this_thread::yield();
    }
    REQUIRE_OK(rig.system->Stop());
    BOOST_TEST(Count(kernel, "stamped") == submitted + Count(*rig.system->Adapter_Get(1), "rx_packets"));
}

BOOST_AUTO_TEST_CASE(AFailedLaunchEndsTheRunAndIsCounted)
{
    Wire wire;
    Dynamic kernel(*wire.processor);
    REQUIRE_OK(kernel.SetCode(StampKernel));
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    REQUIRE_OK(wire.system->Start());
    kernel.fails = true;
    Rig::Submit(wire.input, NumberedFrames(10));
    CHECK_STATUS(wire.system->Wait(60'000), STATUS_EXCEPTION, "The hook failed.");
    REQUIRE_OK(wire.system->Stop());
    BOOST_TEST(Count(wire.input, "drop_failed") == 10U);
    CheckAccounted(wire.input);
}

BOOST_AUTO_TEST_CASE(AScalarArgumentTakesNoBuffer)
{
    Wire wire;
    Processor::Info info{};
    REQUIRE_OK(wire.processor->GetInfo(&info));
    // A ulong has the size of a buffer's handle, and a GPU's driver is not asked what it is.
    const std::string code = std::string("#include <OpenNetK/Kernel.h>\n"
                                         "kernel void Filter(global OpenNet_BufferHeader* aBufferHeader, ") +
                             (info.mFlags.mGpu ? "uint" : "ulong") + " limit) {}\n";
    Kernel kernel;
    REQUIRE_OK(kernel.SetCode(code.data(), code.size()));
    REQUIRE_OK(kernel.SetStaticUserArgument(1, wire.Upload(Word(0)).get()));
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    CHECK_STATUS(wire.system->Start(), STATUS_INVALID_ARGUMENT, "Argument 1 (limit)");
}

BOOST_AUTO_TEST_CASE(ArgumentsAreCheckedBeforeTheStart)
{
    Wire wire;
    Kernel& kernel = wire.Load(StampKernel);
    const auto buffer = wire.Upload(Word(0));
    CHECK_STATUS(kernel.SetStaticUserArgument(0, buffer.get()), STATUS_INVALID_INDEX);
    REQUIRE_OK(kernel.SetStaticUserArgument(1, buffer.get()));
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    CHECK_STATUS(wire.system->Start(), STATUS_UNBOUND_ARGUMENT, "no buffer for argument 2 (tally)");
    REQUIRE_OK(kernel.SetStaticUserArgument(3, buffer.get()));
    CHECK_STATUS(wire.system->Start(), STATUS_INVALID_INDEX, "argument 3");
    REQUIRE_OK(kernel.SetStaticUserArgument(3, nullptr));

    Rig elsewhere;
    CHECK_STATUS(kernel.SetStaticUserArgument(2, elsewhere.Upload(Word(0)).get()), STATUS_INVALID_PROCESSOR);
    CHECK_STATUS(elsewhere.Add("memory:x").SetInputFilter(&kernel), STATUS_INVALID_PROCESSOR);
    REQUIRE_OK(kernel.SetStaticUserArgument(2, buffer.get()));
    wire.Pass(wire.input, NumberedFrames(3));
    BOOST_TEST(WordOf(*buffer) == 3U);
}

BOOST_AUTO_TEST_CASE(ProfilingAloneFillsTheTimes)
{
    Wire wire;
    Kernel_Forward kernel;
    REQUIRE_OK(kernel.AddDestination(wire.system->Adapter_Get(1)));
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    CHECK_STATUS(kernel.DisableProfiling(), STATUS_PROFILING_ALREADY_DISABLED);
    wire.Pass(wire.input, NumberedFrames(10));
    BOOST_TEST(Count(kernel, "execution_max_us") == 0U);

    REQUIRE_OK(kernel.EnableProfiling());
    CHECK_STATUS(kernel.EnableProfiling(), STATUS_PROFILING_ALREADY_ENABLED);
    BOOST_TEST(kernel.IsProfilingEnabled());
    wire.Pass(wire.input, NumberedFrames(1000));
    std::array<std::uint64_t, 11> wide{};
    unsigned written = 0;
    REQUIRE_OK(kernel.GetCounters(wide.data(), sizeof(wide) + 7, &written));
    BOOST_TEST((written == sizeof(wide) && wide[10] == 1010));
    std::array<unsigned, 11> values{};
    REQUIRE_OK(kernel.GetStatistics(values.data(), sizeof(values), nullptr, true));
    BOOST_TEST((values[0] >= 2 && values[3] > 0 && values[10] == 1010));
    for (const std::size_t average : {1, 4, 7})
        BOOST_TEST((values.at(average + 2) <= values.at(average) && values.at(average) <= values.at(average + 1)));
    BOOST_TEST(kernel.GetStatisticsDescriptions()[8].mName == "submit_max_us");
    BOOST_TEST(Count(kernel, "execution_max_us") + Count(kernel, "executions") == 0U);

    REQUIRE_OK(kernel.DisableProfiling());
    REQUIRE_OK(wire.processor->SetConfig({{1, 0}, {}}));
    wire.Pass(wire.input, NumberedFrames(10));
    BOOST_TEST(Count(kernel, "execution_max_us") > 0U);
}
