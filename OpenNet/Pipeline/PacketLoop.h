#pragma once

#include "OpenNet/Pipeline/Events.h"
#include "OpenNet/Pipeline/Gate.h"
#include "OpenNet/Pipeline/Health.h"
#include "OpenNet/Pipeline/Lane.h"
#include "OpenNet/Pipeline/Run.h"
#include "OpenNet/Pipeline/Watch.h"
#include "OpenNet/Pipeline/Watchdog.h"

#include <thread>

namespace OpenNet::Internal
{

/// What an adapter's packet loops work with. All of it outlives them.
struct Surroundings
{
    const PortFacts& facts;
    const Adapter::Config config;
    AdapterCounters& counters;
    Events& events;
    Health& health;
    Run& run;
    const Neighbours neighbours;
    /// May be null.
    Output* const mirror;

    [[nodiscard]] std::chrono::milliseconds LaunchLimit() const
    {
        return std::chrono::milliseconds(config.mLaunchLimit_ms != 0 ? config.mLaunchLimit_ms : 10'000);
    }
};

/// Where they also meet.
struct SharedByLoops : Surroundings
{
    Gate gate{};
    /// Held while a watcher is shown a batch.
    std::mutex watcherMutex{};
};

/// The thread that takes the packets of one receive queue through the device and out, in order.
class PacketLoop
{
public:
    /// All that a switch replaces.
    struct Course
    {
        Steps steps;
        Private::Watcher watcher;
        /// One for each of the arena's batches.
        std::vector<std::shared_ptr<Lane>> lanes;
        ClassCounters classes;
    };

    PacketLoop(SharedByLoops& shared, unsigned queue, Inlet& inlet, Arena& arena);
    PacketLoop(const PacketLoop&) = delete;
    PacketLoop& operator=(const PacketLoop&) = delete;
    /// Once started, it waits for the run to stop and the last batch to leave.
    ~PacketLoop();

    /// Builds and tries the steps, without touching the packets.
    [[nodiscard]] Course MakeCourse(const Steps& steps, const Private::Watcher& watcher) const;
    /// Before Start, or while the thread stands at the gate.
    void Swap(Course& course) noexcept { std::swap(course, mCourse); }

    void Start();
    /// At each tick: gives up on a launch that does not end. The loop must then never be destroyed.
    void Supervise();

private:
    /// A batch between receive and send.
    struct Flight
    {
        std::chrono::steady_clock::time_point received;
        /// False once the device has failed.
        bool launched = false;
    };

    void Loop();
    bool ReceiveAndLaunch();
    bool OldestHasEnded();
    void RetireOldest();
    bool Collect(Lane& lane, Batch& batch);
    void Show(const Batch& batch, const Lane& lane, const Verdicts& verdicts);
    void Deliver(Batch& batch, const Verdicts& verdicts);
    void End();
    bool Attempt(const auto& action);

    SharedByLoops& mIn;
    const unsigned mQueue;
    Inlet& mInlet;
    Arena& mArena;
    Course mCourse;
    Watchdog mWatchdog;
    std::thread mThread;

    /// Batches take the lanes in a circle. Those in flight are the `mInFlight` that follow the `mRetired`.
    std::uint64_t mRetired = 0;
    std::size_t mInFlight = 0;
    std::vector<Flight> mFlights;
    bool mInputOpen = true;
    std::vector<std::uint32_t> mPicked;
    /// 0, 1, 2 and so on.
    std::vector<std::uint32_t> mEveryPacket;
};

}
