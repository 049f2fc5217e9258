// Chains, selections, transactions and observers, through the public API.
#include "Tests/Pipeline/Stamp.h"
#include "Tests/Support/Process.h"
#include "Tests/Support/Tool.h"

#include <OpenNet/Model.h>
#include <OpenNet/Observer.h>
#include <OpenNet/Revision.h>

#include <fmt/core.h>

#include <barrier>
#include <future>
#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

struct Recorder : Observer
{
    struct Entry
    {
        std::uint64_t number;
        std::string reason;
        int modelClass;
        bool marked;
        std::string input;

        bool operator==(const Entry&) const = default;
    };

    Status Observe(const FinishedBatch& batch) override
    {
        for (unsigned i = 0; i < batch.GetPacketCount(); ++i)
        {
            Adapter::TracedPacket packet{};
            if (const Status status = batch.GetPacket(i, &packet); status != STATUS_OK)
                return status;
            const auto* input = static_cast<const char*>(batch.GetInput(i));
            entries.push_back({packet.mNumber, packet.mReason != nullptr ? packet.mReason : "", packet.mClass,
                               batch.IsMarked(i), input != nullptr ? std::string(input, 16) : ""});
        }
        return failure != nullptr ? Status_SetLastMessage(STATUS_CANNOT_SEND, failure) : STATUS_OK;
    }

    std::vector<Entry> entries;
    const char* failure = nullptr;
};

/// Where link.cl finds its orders.
constexpr std::size_t OrdersOffset = 20;

/// What link.cl does, in plain C++. Returns the reason for a drop, or nothing.
std::string RunLinkOnHost(unsigned place, std::string& frame, bool& marked)
{
    const char order = frame[OrdersOffset + place];
    frame += static_cast<char>('0' + place);
    marked |= order == 'm';
    switch (order)
    {
    case 'd':
        return place == 1 ? "second_says" : "others_say";
    case 'n':
        return "filtered";
    case 'u':
        return "unprocessed";
    case 'w':
        return "invalid";
    default:
        return "";
    }
}

}

BOOST_AUTO_TEST_CASE(AChainDoesWhatItsKernelsWouldOneAfterAnother)
{
    constexpr unsigned Length = 3;
    std::mt19937 random(15);
    Frames frames = NumberedFrames(2000);
    for (std::string& frame : frames)
        for (unsigned place = 0; place < Length; ++place)
            frame[OrdersOffset + place] = "dnuwmm......"[random() % 12];

    Frames expected;
    std::vector<Recorder::Entry> verdicts;
    std::array<std::uint64_t, Length> seen{};
    for (std::string frame : frames)
    {
        Recorder::Entry& verdict = verdicts.emplace_back(Recorder::Entry{verdicts.size() + 1, "", -1, false, ""});
        for (unsigned place = 0; place < Length && verdict.reason.empty(); ++seen.at(place++))
            verdict.reason = RunLinkOnHost(place, frame, verdict.marked);
        if (verdict.reason.empty())
            expected.push_back(frame);
    }

    for (const Adapter::Config& path : EveryPath())
    {
        Recorder recorder;
        Wire wire;
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.AddObserver(&recorder));
        std::vector<Kernel*> kernels;
        for (unsigned place = 0; place < Length; ++place)
        {
            Kernel* kernel = kernels.emplace_back(&wire.Load("Tests/Pipeline/link.cl"));
            REQUIRE_OK(kernel->Define("PLACE", std::to_string(place).c_str()));
            REQUIRE_OK(place == 0 ? wire.input.SetInputFilter(kernel) : wire.input.AppendInputFilter(kernel));
        }
        wire.Pass(wire.input, frames);
        BOOST_TEST((wire.sent == expected));
        BOOST_TEST((recorder.entries == verdicts));
        for (unsigned place = 0; place < Length; ++place)
            BOOST_TEST((Count(*kernels[place], "packets") == seen.at(place) &&
                        Count(*kernels[place], "assert_failures") == 0));
    }
}

BOOST_AUTO_TEST_CASE(AChainHasALimitAndGoesWithAnyOfItsKernels)
{
    Wire wire;
    Kernel& kernel = wire.Load("Kernels/Examples/block_port.cl");
    CHECK_STATUS(wire.input.AppendInputFilter(&kernel), STATUS_FILTER_NOT_SET);
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    {
        Kernel last;
        REQUIRE_OK(last.AppendCode(kernel));
        while (wire.input.GetInputFilterCount() < Adapter::MAX_FILTERS)
            REQUIRE_OK(wire.input.AppendInputFilter(&last));
        CHECK_STATUS(wire.input.AppendInputFilter(&kernel), STATUS_INVALID_ARGUMENT, "at most 16");
        CHECK_STATUS(wire.input.ReplaceInputFilterAt(16, &kernel), STATUS_INVALID_INDEX);
        BOOST_TEST(wire.system->Kernel_GetCount() == 2U);
    }
    BOOST_TEST(wire.input.GetInputFilterCount() == 0U);
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    BOOST_TEST(wire.input.GetInputFilterCount() == 1U);
}

// A tcpdump filter on the host selects the model's rows, and the forwarder follows on the host again.
BOOST_AUTO_TEST_CASE(AModelGivesTheSameClassesToASelection)
{
    Model model;
    REQUIRE_OK(model.Load("Models/protocols.onnx"));
    const Frames frames = FramesOf(ReadPcap(Demo));
    const auto classify = [&](const Adapter::Config& path, const char* expression) {
        Recorder recorder;
        Kernel forwarder;
        Wire wire;
        REQUIRE_OK(forwarder.SetCodeToForward());
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetMatch(expression, true));
        REQUIRE_OK(wire.input.SetModel(&model));
        REQUIRE_OK(wire.input.KeepInputs(model.GetInputSize()));
        REQUIRE_OK(wire.input.SetInputFilter(&forwarder));
        REQUIRE_OK(wire.input.AddObserver(&recorder));
        wire.Pass(wire.input, frames);
        BOOST_TEST((wire.sent == frames));
        return recorder.entries;
    };
    std::vector<Recorder::Entry> expected = classify({}, nullptr);
    for (std::size_t i = 0; i < frames.size(); ++i)
        if (frames[i].size() <= 200)
            expected[i] = {i + 1, "", -1, false, ""};
    BOOST_TEST(std::ranges::count(expected, -1, &Recorder::Entry::modelClass) < std::ssize(expected) - 100);
    for (const Adapter::Config& path : EveryPath())
        BOOST_TEST((classify(path, "len > 200") == expected));
}

BOOST_AUTO_TEST_CASE(ABatchWithNoOpenPacketLaunchesNothing)
{
    Model model;
    Wire wire;
    Kernel& kernel = wire.Load("Kernels/Examples/block_port.cl");
    REQUIRE_OK(model.Load("Models/protocols.onnx"));
    REQUIRE_OK(wire.input.ResetProcessor());
    REQUIRE_OK(wire.input.SetProcessor(wire.system->Processor_Get(wire.system->Processor_GetCount() - 1)));
    Processor::Info device{};
    REQUIRE_OK(wire.input.GetProcessor()->GetInfo(&device));
    REQUIRE_OK(wire.input.SetMatch("tcp"));
    REQUIRE_OK(wire.input.SetModel(&model));
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));
    wire.Pass(wire.input, NumberedFrames(600));
    BOOST_TEST(Count(wire.input, "drop_filtered") == 600U);
    // On a GPU the filter runs on the device too, so the host cannot know.
    BOOST_TEST((Count(kernel, "executions") == 0) == (device.mFlags.mGpu == 0));
}

BOOST_AUTO_TEST_CASE(ATransactionChangesEveryAdapterOrNone)
{
    Wire wire;
    Adapter& second = wire.Add("memory:second");
    Kernel& plain = wire.Load("Kernels/Examples/block_port.cl");
    Kernel& tagging = wire.Load("Kernels/Examples/vlan_push.cl");
    Kernel& unbound = wire.Load(StampKernel);
    for (Adapter* adapter : {&wire.input, &second})
        REQUIRE_OK(adapter->SetInputFilter(&plain));
    REQUIRE_OK(wire.system->Start());
    const auto kernelOf = [](const Adapter& adapter) {
        Revision revision;
        adapter.GetFilterRevision(&revision);
        return revision.GetKernel();
    };
    const auto begin = [&](Kernel& forSecond) {
        REQUIRE_OK(wire.system->Transaction_Begin());
        REQUIRE_OK(wire.input.ReplaceInputFilter(&tagging));
        REQUIRE_OK(second.ReplaceInputFilter(&forSecond));
    };

    begin(unbound);
    BOOST_TEST(kernelOf(wire.input) == &tagging);
    BOOST_TEST(std::async(std::launch::async, kernelOf, std::cref(wire.input)).get() == &plain);
    CHECK_STATUS(wire.system->Transaction_Begin(), STATUS_INVALID_ARGUMENT, "already");
    CHECK_STATUS(wire.system->Transaction_Commit(), STATUS_UNBOUND_ARGUMENT);
    BOOST_TEST((kernelOf(wire.input) == &plain && kernelOf(second) == &plain));
    begin(tagging);
    REQUIRE_OK(wire.system->Transaction_Abort());
    CHECK_STATUS(wire.system->Transaction_Commit(), STATUS_INVALID_ARGUMENT, "no transaction");
    Rig::Submit(wire.input, NumberedFrames(1));
    BOOST_REQUIRE(Eventually([&] { return Count(plain, "packets") == 1; }));

    begin(tagging);
    REQUIRE_OK(wire.system->Transaction_Commit());
    for (Adapter* adapter : {&wire.input, &second})
        Rig::Submit(*adapter, NumberedFrames(1));
    REQUIRE_OK(wire.system->Stop());
    BOOST_TEST((Count(plain, "packets") == 1 && Count(tagging, "packets") == 2));
}

BOOST_AUTO_TEST_CASE(StopDoesNotWaitForAChange)
{
    struct Slow : Kernel
    {
        using Kernel::SetUserKernelArgs;
        void SetUserKernelArgs(void** /*arguments*/) override
        {
            inTrial = true;
            Eventually([this] { return stopped.load(); });
        }
        std::atomic<bool> inTrial = false;
        std::atomic<bool> stopped = false;
    } slow;
    Wire wire;
    REQUIRE_OK(slow.SetCode(StampKernel));
    REQUIRE_OK(wire.input.SetInputFilter(&wire.Load("Kernels/Examples/block_port.cl")));
    REQUIRE_OK(wire.system->Start());
    std::future<Status> change = std::async(std::launch::async, [&] { return wire.input.ReplaceInputFilter(&slow); });
    BOOST_REQUIRE(Eventually([&] { return slow.inTrial.load(); }));
    REQUIRE_OK(wire.system->Stop());
    BOOST_TEST((change.wait_for(std::chrono::seconds(0)) == std::future_status::timeout));
    slow.stopped = true;
    BOOST_TEST(change.get() == STATUS_UNBOUND_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(AnObserverComesGoesAndCanEndTheRun)
{
    Recorder recorder;
    Wire wire;
    REQUIRE_OK(wire.input.SetInputFilter(&wire.Load("Kernels/Examples/block_port.cl")));
    wire.Pass(wire.input, NumberedFrames(3));
    REQUIRE_OK(wire.input.AddObserver(&recorder));
    wire.Pass(wire.input, NumberedFrames(2));
    REQUIRE_OK(wire.input.RemoveObserver(&recorder));
    wire.Pass(wire.input, NumberedFrames(1));
    BOOST_TEST((recorder.entries.size() == 2 && recorder.entries.front().number == 4));

    recorder.failure = "The database is gone.";
    REQUIRE_OK(wire.input.AddObserver(&recorder));
    REQUIRE_OK(wire.system->Start());
    Rig::Submit(wire.input, NumberedFrames(1));
    CHECK_STATUS(wire.system->Wait(60'000), STATUS_CANNOT_SEND, recorder.failure);
    REQUIRE_OK(wire.system->Stop());
    BOOST_TEST(wire.sent.size() == 7U);
}

BOOST_AUTO_TEST_CASE(ATrialReachesNoPacketAndNoCounter)
{
    for (const Adapter::Config& path : EveryPath())
    {
        Rig rig;
        rig.config = path;
        const Frames frames = NumberedFrames(1000);
        Adapter& input = rig.Add("replay:" + WritePcap(rig.folder / "in", AsPackets(frames)));
        const Frames& sent = rig.AddSink();
        Kernel& kernel = rig.Load("Tests/Pipeline/early.cl");
        REQUIRE_OK(kernel.SetStaticUserArgument(1, rig.Upload(std::string(1024, 0)).get()));
        REQUIRE_OK(input.SetInputFilter(&kernel));
        System::Config config{};
        REQUIRE_OK(rig.system->GetConfig(&config));
        config.mPacketLimit = frames.size();
        REQUIRE_OK(rig.system->SetConfig(config));
        rig.Drain();
        BOOST_TEST((sent == frames));
        BOOST_TEST(Count(kernel, "early") == frames.size());
        BOOST_TEST(Count(kernel, "assert_failures") == 0U);
    }
}

BOOST_AUTO_TEST_CASE(TwoCallbacksThatSendToEachOtherGetAnError)
{
    struct Side
    {
        Adapter* other;
        std::barrier<>& bothInside;
        std::atomic<Status> status = STATUS_QTY;
    };
    const auto sendOn = [](void* context, const Adapter::Packet* packets, unsigned /*count*/) {
        Side& side = *static_cast<Side*>(context);
        if (packets[0].mSize_byte != 60)
            return;
        side.bothInside.arrive_and_wait();
        side.status = side.other->Packet_Send(FrameOfSize(61).data(), 61);
    };
    Rig rig;
    std::barrier bothInside(2);
    Adapter& one = rig.Add("memory:one");
    Adapter& two = rig.Add("memory:two");
    Side ofOne{&two, bothInside};
    Side ofTwo{&one, bothInside};
    REQUIRE_OK(one.Packet_RegisterCallback(sendOn, &ofOne));
    REQUIRE_OK(two.Packet_RegisterCallback(sendOn, &ofTwo));
    REQUIRE_OK(rig.system->Start());
    const std::string frame = FrameOfSize(60);
    std::future<Status> other = std::async(std::launch::async, [&] { return one.Packet_Send(frame.data(), 60); });
    REQUIRE_OK(two.Packet_Send(frame.data(), 60));
    REQUIRE_OK(other.get());
    BOOST_TEST((std::minmax<Status>({ofOne.status, ofTwo.status}) == std::pair(STATUS_OK, STATUS_ADAPTER_RUNNING)));

    // On one thread, the same two would call each other until the stack ended.
    const auto sendBack = [](void* context, const Adapter::Packet* packets, unsigned /*count*/) {
        Side& side = *static_cast<Side*>(context);
        if (const Status status = side.other->Packet_Send(packets[0].mData, packets[0].mSize_byte); status != STATUS_OK)
            side.status = status;
    };
    ofTwo.status = STATUS_OK;
    REQUIRE_OK(one.Packet_RegisterCallback(sendBack, &ofOne));
    REQUIRE_OK(two.Packet_RegisterCallback(sendBack, &ofTwo));
    REQUIRE_OK(one.Packet_Send(frame.data(), 60));
    BOOST_TEST(ofTwo.status == STATUS_ADAPTER_RUNNING);
}
