#pragma once

#include "OpenNet/Pipeline/Events.h"
#include "OpenNet/Pipeline/Gate.h"
#include "OpenNet/Pipeline/Lane.h"
#include "OpenNet/Pipeline/Run.h"
#include "OpenNet/Pipeline/Watch.h"

#include <thread>

namespace OpenNet::Internal
{

/// The thread that takes one adapter's packets from its port, through the device and out, in order.
class PacketLoop
{
public:
    /// All of these outlive the loop.
    struct Surroundings
    {
        Port& port;
        Arena& arena;
        AdapterCounters& counters;
        Events& events;
        Run& run;
        Neighbours neighbours;
        /// May be null.
        Output* mirror;
    };

    /// Builds and tries the steps; no packet moves yet.
    PacketLoop(const Surroundings& surroundings, const Steps& steps, const Private::Watcher& watcher);
    PacketLoop(const PacketLoop&) = delete;
    PacketLoop& operator=(const PacketLoop&) = delete;
    /// Once started, it waits for the run to stop and the last batch to leave.
    ~PacketLoop();

    void Start();
    /// After Start: builds aside, then switches between two batches. If it throws, nothing has changed.
    void Switch(const Steps& steps, const Private::Watcher& watcher);

private:
    /// All that a switch replaces.
    struct Course
    {
        Steps steps;
        Private::Watcher watcher;
        /// One for each of the arena's batches.
        std::vector<std::unique_ptr<Lane>> lanes;
        std::vector<Counter*> classCounters;
    };

    [[nodiscard]] Course MakeCourse(const Steps& steps, const Private::Watcher& watcher) const;

    void Loop();
    bool ReceiveAndLaunch();
    void RetireOldest();
    void Show(const Batch& batch, const Lane& lane, const Verdicts& verdicts);
    void Deliver(Batch& batch, const Verdicts& verdicts);
    bool Attempt(const auto& action);

    Surroundings mIn;
    Course mCourse;
    Gate mGate;
    std::thread mThread;

    /// Batches in flight are the `mInFlight` from `mOldest` on, in a circle.
    std::size_t mOldest = 0;
    std::size_t mInFlight = 0;
    bool mInputOpen = true;
    std::vector<std::uint32_t> mPicked;
    /// 0, 1, 2 and so on.
    std::vector<std::uint32_t> mEveryPacket;
};

}
