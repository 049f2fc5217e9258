// Several queues, more traffic than they can carry, and many starts.
#include "Tests/Live/Bridge.h"

#include <OpenNet/Model.h>

#include <fmt/core.h>

#include <malloc.h>

#include <atomic>
#include <map>
#include <random>
#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// Sends numbered frames of 64 flows into a bridge, and checks each that its west side forwards.
class Flows
{
public:
    explicit Flows(Bridge& bridge) : mBridge(bridge), mProbe(bridge.left)
    {
        const auto check = [](void* self, const Adapter::Packet* packets, unsigned count) {
            for (unsigned i = 0; i < count; ++i)
                static_cast<Flows*>(self)->Take({static_cast<const char*>(packets[i].mData), packets[i].mSize_byte});
        };
        REQUIRE_OK(bridge.Add("memory:check").Packet_RegisterCallback(check, this));
    }

    ~Flows() { mBridge.system->Stop(); }

    void Send(std::size_t count)
    {
        for (; count != 0; --count)
            mProbe.Send({FrameOf(offered++)});
    }

    /// Once nothing more is sent.
    void Finish()
    {
        Adapter& west = mBridge.west;
        mBridge.Stop();
        BOOST_TEST(Count(west, "rx_packets") + Count(west, "rx_missed") == offered);
        BOOST_TEST(Count(west, "rx_packets") == arrived);
        BOOST_TEST(mWrong == 0U);
    }

    std::atomic<std::uint64_t> offered = 0;
    std::atomic<std::uint64_t> arrived = 0;
    std::atomic<unsigned> latestStamp = 0;
    /// The latest number that each thread has sent.
    std::map<std::thread::id, std::int64_t> queues;

private:
    static std::string FrameOf(std::uint32_t number)
    {
        return NumberedFrames(1, number).front().replace(34, 2, BigEndian16(1000 + number % 64));
    }

    void Take(const std::string& frame)
    {
        std::int64_t& latest = queues.try_emplace(std::this_thread::get_id(), -1).first->second;
        const std::uint32_t number = NumberOf(frame);
        mWrong += number <= latest || frame.substr(12) != FrameOf(number).substr(12) ||
                  mQueueOfFlow.try_emplace(number % 64, &latest).first->second != &latest;
        latest = number;

        latestStamp = static_cast<unsigned char>(frame[11]);
        ++arrived;
    }

    Bridge& mBridge;
    Probe mProbe;
    std::map<unsigned, const void*> mQueueOfFlow;
    unsigned mWrong = 0;
};

Kernel& Work(Rig& rig, unsigned stamp, unsigned rounds = 0)
{
    Kernel& kernel = rig.Load("Tests/Live/work.cl");
    REQUIRE_OK(kernel.Define("STAMP", std::to_string(stamp).c_str()));
    REQUIRE_OK(kernel.Define("ROUNDS", std::to_string(rounds).c_str()));
    return kernel;
}

std::size_t CountEntries(const char* folder)
{
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

/// Descriptors, threads, and KiB of heap and of all mappings.
std::array<std::int64_t, 4> Holdings()
{
    return {static_cast<std::int64_t>(CountEntries("/proc/self/fd")),
            static_cast<std::int64_t>(CountEntries("/proc/self/task")),
            static_cast<std::int64_t>(mallinfo2().uordblks >> 10), std::stol(ReadFile("/proc/self/statm")) * 4};
}

void CheckNoLeak(unsigned rounds, const std::function<void()>& round)
{
    for (unsigned i = 0; i < 10; ++i)
        round();
    const auto before = Holdings();
    for (unsigned i = 0; i < rounds; ++i)
        round();
    // A thread that has been joined may linger for a moment.
    BOOST_TEST(Eventually([&] { return Holdings()[1] <= before[1]; }));
    const auto after = Holdings();
    BOOST_TEST(after[0] == before[0]);
    BOOST_TEST(after[2] - before[2] < 32);
    // The C library keeps a few stacks, and reserves 64 MiB for each heap that threads have needed at once.
    BOOST_TEST(after[3] - before[3] < 256 << 10);
}

}

BOOST_AUTO_TEST_SUITE(Load, *NeedsNamespaces())

BOOST_AUTO_TEST_CASE(OverloadIsShedAtTheInputAndAReplacementStillTakesEffect)
{
    for (const unsigned queues : {1, 2})
    {
        Bridge bridge;
        Flows flows(bridge);
        bridge.config.mQueueQty = queues;
        bridge.config.mBatchSize = 64;
        bridge.config.mBufferQty = 1;
        // A GPU works on a whole batch at once.
        Processor::Info device{};
        REQUIRE_OK(bridge.processor->GetInfo(&device));
        const unsigned rounds = device.mFlags.mGpu ? 3'000'000 : 300'000;
        bridge.Start(&Work(bridge, 2, rounds));
        {
            const std::jthread sender([&](const std::stop_token& stop) {
                while (!stop.stop_requested() && flows.offered < 20'000'000)
                    flows.Send(100);
            });
            const auto overloaded = [&] { return Count(bridge.west, "rx_missed") > flows.arrived + 1000; };
            BOOST_REQUIRE(Eventually(overloaded));
            REQUIRE_OK(bridge.west.ReplaceInputFilter(&Work(bridge, 3, rounds)));
            // The very next frame is the new kernel's.
            const std::uint64_t before = flows.arrived;
            BOOST_REQUIRE(Eventually([&] { return flows.arrived > before; }));
            BOOST_TEST(flows.latestStamp == 3U);
            BOOST_TEST(overloaded());
        }
        flows.Finish();
        BOOST_TEST(flows.queues.size() == queues);
    }
}

// PoCL aborts if a kernel is compiled in a second form while another thread runs it.
BOOST_AUTO_TEST_CASE(TwoQueuesSurviveChangingBatchesAndKernels)
{
    Bridge bridge;
    Flows flows(bridge);
    Model model;
    REQUIRE_OK(model.Load("Models/protocols.onnx"));
    bridge.config.mQueueQty = 2;
    bridge.config.mBatchSize = 4096;
    bridge.Start();
    {
        const std::jthread sender([&](const std::stop_token& stop) {
            for (std::minstd_rand random(1); !stop.stop_requested();)
            {
                flows.Send(1 + random() % (2 << random() % 12));
                Eventually([&] { return flows.arrived == flows.offered; });
            }
        });
        for (unsigned i = 0; i < 40; ++i)
        {
            REQUIRE_OK(bridge.west.ReplaceInputFilter(&Work(bridge, 2 + i % 4)));
            REQUIRE_OK(bridge.west.SetModel(i % 8 < 3 ? &model : nullptr));
            REQUIRE_OK(bridge.west.SetMatch(i % 5 == 0 ? "udp" : nullptr));
            BOOST_REQUIRE(Eventually([&] { return flows.latestStamp == 2 + i % 4; }));
        }
    }
    flows.Finish();
    BOOST_TEST(flows.arrived == flows.offered);
    BOOST_TEST(flows.queues.size() == 2U);
}

BOOST_AUTO_TEST_CASE(QueuesStayOnTheirCores)
{
    Bridge bridge;
    Flows flows(bridge);
    const int core = sched_getcpu();
    bridge.config.mQueueQty = 3;
    bridge.config.mCoreQty = 1;
    bridge.config.mCores[0] = core;
    bridge.Start();
    flows.Send(2000);
    BOOST_TEST(Reaches(bridge.west, "rx_packets", 2000));
    BOOST_TEST(
        Shell("cd /proc/$PPID/task; for t in *; do grep -q opennet-packets $t/comm && grep allowed_list $t/status | "
              "grep Cpus | cut -f2; done | uniq -c | xargs")
            .output == fmt::format("6 {}\n", core));
    flows.Finish();
    BOOST_TEST(flows.queues.size() == 3U);
}

BOOST_AUTO_TEST_CASE(AThousandStartsAndStopsLeakNothing)
{
    Bridge bridge;
    Probe left(bridge.left);
    const Frames frames = NumberedFrames(3);
    bridge.config.mQueueQty = 2;
    bridge.Start();
    std::uint64_t sent = 0;
    CheckNoLeak(1000, [&] {
        left.Send(frames);
        sent += frames.size();
        REQUIRE_OK(bridge.system->Stop());
        REQUIRE_OK(bridge.system->Start());
    });
    bridge.Stop();
    BOOST_TEST(Count(bridge.east, "tx_packets") + Count(bridge.west, "rx_missed") == sent);
    BOOST_TEST(bridge.middle.Do("ip -d link | grep -c 'promiscuity 0'") == "3\n");
}

BOOST_AUTO_TEST_CASE(NorDoSystemsThatComeAndGo)
{
    const Line line;
    const Namespace::Visit visit(line.middle);
    CheckNoLeak(20, [] {
        Rig rig;
        REQUIRE_OK(rig.Add("interface:west").SetInputFilter(&rig.Load("Tests/Live/work.cl")));
        REQUIRE_OK(rig.system->Start());
    });
}

BOOST_AUTO_TEST_SUITE_END()
