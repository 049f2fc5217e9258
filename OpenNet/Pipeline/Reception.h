#pragma once

#include "OpenNet/Pipeline/PacketLoop.h"

#include <deque>

namespace OpenNet::Internal
{

/// A receive queue, and the memory that it fills.
struct Queue
{
    Inlet* inlet;
    std::unique_ptr<Arena> arena;
};

/// One adapter's receiving for one run: a packet loop for each queue, which all change their steps together.
class Reception
{
public:
    /// Builds and tries the steps; no packet moves yet.
    Reception(const Surroundings& surroundings, std::span<const Queue> queues, const Steps& steps,
              const Private::Watcher& watcher);

    void Start();
    /// After Start: builds aside, then switches between two batches. If it throws, nothing has changed.
    void Switch(const Steps& steps, const Private::Watcher& watcher);
    /// The supervisor's, at each tick.
    void Supervise();
    /// Once the run is stopping: returns when each loop has ended or is stuck.
    void AwaitEnd() { mIn.gate.AwaitEmpty(); }

private:
    SharedByLoops mIn;
    std::deque<PacketLoop> mLoops;
};

}
