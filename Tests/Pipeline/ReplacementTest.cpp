#include "Tests/Pipeline/Stamp.h"

#include <atomic>
#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// Keeps a wire's input full of numbered frames, and checks each that comes out.
class Load
{
public:
    explicit Load(Wire& wire) : mWire(wire)
    {
        const auto check = [](void* self, const Adapter::Packet* packets, unsigned count) {
            for (unsigned i = 0; i < count; ++i)
                static_cast<Load*>(self)->Take({static_cast<const char*>(packets[i].mData), packets[i].mSize_byte});
        };
        REQUIRE_OK(wire.system->Adapter_Get(1)->Packet_RegisterCallback(check, this));
        REQUIRE_OK(wire.system->Start());
        mThread = std::jthread([this](const std::stop_token& stop) {
            for (; !stop.stop_requested(); submitted += Round)
                Rig::Submit(mWire.input, NumberedFrames(Round, submitted));
        });
    }

    /// Until packets come out that were stamped so.
    void Await(std::uint32_t stamp, std::uint32_t table) const
    {
        while (mLatest != (std::uint64_t{stamp} << 32 | table))
            std::this_thread::sleep_for(std::chrono::microseconds(100));
    }

    void Finish()
    {
        mThread = {};
        REQUIRE_OK(mWire.system->Stop());
        BOOST_TEST(mArrived == submitted);
        BOOST_TEST(mWrong == 0U);
    }

    std::size_t submitted = 0;
    /// The stamps and table words in the order in which they came, each once for each unbroken run.
    std::vector<std::uint64_t> runs;

private:
    static constexpr std::size_t Round = 500;

    void Take(const std::string& frame)
    {
        mWrong += frame.substr(8) != NumberedFrames(1, mArrived++).front().substr(8);
        mLatest = std::uint64_t{WordOf(frame, 0)} << 32 | WordOf(frame, 1);
        if (runs.empty() || runs.back() != mLatest)
            runs.push_back(mLatest);
    }

    Wire& mWire;
    std::size_t mArrived = 0;
    std::size_t mWrong = 0;
    std::atomic<std::uint64_t> mLatest = UINT64_MAX;
    std::jthread mThread;
};

}

BOOST_AUTO_TEST_CASE(NoPacketIsLostDoubledOrReorderedOver100Replacements)
{
    for (const Adapter::Config& path : {Adapter::Config{}, EveryPath()[2], EveryPath()[3]})
    {
        Wire wire;
        const auto table = wire.Upload(Word(7));
        const auto tally = wire.Upload(Word(0));
        const auto make = [&](unsigned stamp) {
            auto kernel = std::make_unique<Kernel>();
            REQUIRE_OK(kernel->SetCode(StampKernel));
            REQUIRE_OK(stamp == 0 ? STATUS_OK : kernel->Define("STAMP", nullptr));
            REQUIRE_OK(kernel->SetStaticUserArgument(1, table.get()));
            REQUIRE_OK(kernel->SetStaticUserArgument(2, tally.get()));
            return kernel;
        };
        std::unique_ptr<Kernel> current = make(0);
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetInputFilter(current.get()));

        Load load(wire);
        std::uint64_t stamped = 0;
        load.Await(0, 7);
        for (unsigned i = 1; i <= 101; ++i)
        {
            std::unique_ptr<Kernel> next = make(i % 2);
            REQUIRE_OK(wire.input.ReplaceInputFilter(next.get()));
            stamped += Count(*current, "stamped");
            current = std::move(next);
            load.Await(i % 2, 7);
        }
        load.Finish();
        BOOST_TEST(load.runs.size() == 102U);
        BOOST_TEST(stamped + Count(*current, "stamped") == load.submitted);
        BOOST_TEST(WordOf(*tally) == load.submitted);
    }
}

BOOST_AUTO_TEST_CASE(NoLaunchUsesABufferAfterItWasSwitchedOut)
{
    for (const Adapter::Config& path : {Adapter::Config{}, EveryPath()[2]})
    {
        Wire wire;
        Kernel& kernel = wire.Load(StampKernel);
        auto table = wire.Upload(Word(0));
        REQUIRE_OK(kernel.SetStaticUserArgument(1, table.get()));
        REQUIRE_OK(kernel.SetStaticUserArgument(2, wire.Upload(Word(0)).get()));
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetInputFilter(&kernel));

        Load load(wire);
        std::vector<std::uint64_t> expected;
        for (unsigned i = 0; i < 100; ++i)
        {
            load.Await(0, i);
            expected.push_back(i);
            auto next = wire.Upload(Word(i + 1));
            REQUIRE_OK(kernel.SetStaticUserArgument(1, next.get()));
            REQUIRE_OK(table->Write(0, "gone", 4));
            table = std::move(next);
        }
        load.Await(0, 100);
        expected.push_back(100);
        load.Finish();
        BOOST_TEST(load.runs == expected);
    }
}

BOOST_AUTO_TEST_CASE(HooksAndCallbacksMayCallEachOthersObjects)
{
    struct Sending : Kernel
    {
        using Kernel::SetUserKernelArgs;
        void SetUserKernelArgs(void* /*kernel*/) override { sink->Packet_Send("a frame from the hook", 21); }

        Adapter* sink = nullptr;
        Owned<UserBuffer> buffer;
    } kernel;

    Rig rig;
    rig.config.mBatchSize = 4;
    kernel.sink = &rig.Add("memory:sink");
    kernel.buffer = rig.Upload(Word(0));
    const auto rebind = [](void* self, const Adapter::Packet*, unsigned) {
        static_cast<Sending*>(self)->SetStaticUserArgument(1, static_cast<Sending*>(self)->buffer.get());
    };
    REQUIRE_OK(kernel.sink->Packet_RegisterCallback(rebind, &kernel));
    REQUIRE_OK(kernel.SetCode(StampKernel));
    for (const unsigned index : {1, 2})
        REQUIRE_OK(kernel.SetStaticUserArgument(index, kernel.buffer.get()));
    const std::string input = WritePcap(rig.folder / "in", AsPackets(NumberedFrames(4000)));
    for (int i = 0; i < 2; ++i)
        REQUIRE_OK(rig.Add("read:" + input).SetInputFilter(&kernel));
    rig.Drain();
    BOOST_TEST(Count(*kernel.sink, "tx_packets") == 8000 + Count(kernel, "executions"));
}

BOOST_AUTO_TEST_CASE(AFailedReplacementLeavesTheOldFilterAndAnEditKeepsItsCounters)
{
    Wire wire;
    Kernel& kernel = wire.Load(StampKernel);
    REQUIRE_OK(kernel.SetStaticUserArgument(1, wire.Upload(Word(7)).get()));
    REQUIRE_OK(kernel.SetStaticUserArgument(2, wire.Upload(Word(0)).get()));
    CHECK_STATUS(wire.input.ReplaceInputFilter(&kernel), STATUS_FILTER_NOT_SET);
    REQUIRE_OK(wire.input.SetInputFilter(&kernel));

    Load load(wire);
    load.Await(0, 7);
    CHECK_STATUS(wire.input.ReplaceInputFilter(&wire.Load(StampKernel)), STATUS_UNBOUND_ARGUMENT,
                 "argument 1 (table), argument 2 (tally)");
    kernel.Edit_Replace("= STAMP;", "= nonsense;");
    CHECK_STATUS(wire.input.ReplaceInputFilter(&kernel), STATUS_OPEN_CL_ERROR, "nonsense");
    BOOST_TEST(wire.system->Kernel_Get(0) == &kernel);

    kernel.Edit_Replace("nonsense", "5");
    REQUIRE_OK(wire.input.ReplaceInputFilter(&kernel));
    load.Await(5, 7);
    load.Finish();
    BOOST_TEST(load.runs.size() == 2U);
    BOOST_TEST(Count(kernel, "stamped") == load.submitted);
}
