#pragma once

#include "OpenNet/Engine/Lane.h"
#include "OpenNet/Engine/PauseBarrier.h"
#include "OpenNet/Engine/Run.h"
#include "OpenNet/Engine/Verdicts.h"
#include "OpenNet/Engine/Watchdog.h"
#include "OpenNet/Observe/Observers.h"

#include <thread>

namespace OpenNet::Internal
{

/// What an adapter's packet loops work with. All of it outlives them.
struct AdapterContext
{
    const PortFacts& facts;
    const Adapter::Config config;
    const AdapterMasks masks;
    AdapterCounters& counters;
    Observers& observers;
    /// Set once the device has failed on one of the adapter's batches.
    FailureLatch& deviceFailure;
    Run& run;

    [[nodiscard]] std::chrono::milliseconds LaunchLimit() const
    {
        return std::chrono::milliseconds(config.mLaunchLimit_ms != 0 ? config.mLaunchLimit_ms : 10'000);
    }
};

/// All that a change of stages replaces in one packet loop.
struct LaneSet
{
    std::shared_ptr<const StageLayout> layout;
    /// One for each of the arena's batches.
    std::vector<std::unique_ptr<Lane>> lanes;
};

/// The thread that takes the packets of one receive queue through the stages and out, in order.
class PacketLoop
{
public:
    PacketLoop(const AdapterContext& adapter, PauseBarrier& barrier, unsigned queue, RxQueue& rxQueue, Arena& arena);
    PacketLoop(const PacketLoop&) = delete;
    PacketLoop& operator=(const PacketLoop&) = delete;
    ~PacketLoop() { Join(); }

    /// Builds and tries the stages, without touching the packets.
    [[nodiscard]] LaneSet MakeLanes(const StageList& stages) const;
    /// Call this before Start, or while the thread waits at the barrier.
    void SwapLanes(LaneSet& lanes) noexcept { std::swap(lanes, mLanes); }

    void Start();
    /// Waits for the thread, which ends once the run is stopping and the last batch has left.
    void Join();
    /// Called at each tick, it gives up on a launch that does not end. The loop must then never be joined or destroyed.
    void Supervise();

private:
    /// A batch between receive and send.
    struct Flight
    {
        std::chrono::steady_clock::time_point received;
        /// It passes no stage, because the device had already failed.
        bool bypassed = false;
    };

    void Loop();
    /// Returns whether it has started a batch.
    bool Receive();
    void StartLane(std::size_t index);
    void AdvanceBatches(bool mayWait);
    void RetireOldest();
    void Deliver(Batch& batch, const Verdicts& verdicts);
    void SendMadeFrames(Batch& batch);
    void CountSettled(const Batch& batch, const Verdicts& verdicts, const Flight& flight);
    void End();
    bool Attempt(const auto& action);

    /// The index of the batch, the lane and the flight that are `age` places after the oldest in flight.
    [[nodiscard]] std::size_t IndexOf(std::size_t age) const { return (mRetired + age) % mFlights.size(); }

    const AdapterContext& mAdapter;
    PauseBarrier& mBarrier;
    const unsigned mQueue;
    RxQueue& mRxQueue;
    Arena& mArena;
    /// Null unless several threads share the launches.
    std::unique_ptr<LaunchPool> mPool;
    LaneSet mLanes;
    Watchdog mWatchdog;
    std::thread mThread;

    /// Batches take the lanes in a circle. Those in flight are the `mInFlight` that follow the `mRetired`.
    std::uint64_t mRetired = 0;
    std::size_t mInFlight = 0;
    /// A batch counts here once for each of the parts in which it has passed the stages.
    std::uint64_t mPartsRetired = 0;
    std::vector<Flight> mFlights;
    bool mInputOpen = true;
    /// The packets for one output, and the list 0, 1, 2 and so on for an output that gets them all.
    std::vector<std::uint32_t> mPicked;
    std::vector<std::uint32_t> mEveryPacket;
};

}
