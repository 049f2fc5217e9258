#pragma once

#include "OpenNet/Pipeline/Reception.h"

#include <OpenNet/Processor.h>

namespace OpenNet::Internal
{

class SystemImpl;

/// An adapter's state, and its part in starting and stopping. Changes are made during a Turn of its system.
class AdapterImpl final : public Adapter
{
public:
    AdapterImpl(SystemImpl& owner, std::string description, std::unique_ptr<Port> opened);
    ~AdapterImpl() override;

    static AdapterImpl& Of(Adapter* adapter) { return *static_cast<AdapterImpl*>(adapter); }
    static const AdapterImpl& Of(const Adapter* adapter) { return *static_cast<const AdapterImpl*>(adapter); }

    /// These five are safe from any thread.
    [[nodiscard]] Config Configuration() const;
    [[nodiscard]] Steps CurrentSteps() const;
    [[nodiscard]] unsigned PacketSize() const;
    [[nodiscard]] unsigned QueueQty() const;
    /// It counts a loss, so that the counter has each one that anybody has seen.
    LinkState LookAtLink() const;

    /// Safe from any thread: its filter's, and that of a Function which has just failed to build.
    [[nodiscard]] std::vector<Kernel*> Kernels() const;

    Filter Build(SourceCode& code);
    void Configure(const Config& config);
    /// If the adapter runs, they take effect between two batches. If it throws, nothing has changed.
    void ChangeSteps(const Steps& steps);
    void ChangeWatcher(const Private::Watcher& watcher);

    [[nodiscard]] bool Receives() const { return port->Facts().canReceive && CurrentSteps().filter; }
    /// Whether the port must get new memory before it receives.
    [[nodiscard]] bool NeedsArenas() const;
    void MakeArenas();
    void MakeReception(Run& run, std::uint32_t senders);
    /// Null unless it receives in a run.
    [[nodiscard]] Reception* GetReception() const { return mReception.get(); }
    void EndReception() { mReception.reset(); }
    /// The supervisor's, at each tick of a run.
    void Supervise();

    void PreparePort(OutputPlan plan);
    void OpenPort();
    void FlushPort();
    void DetachPort();
    /// From any thread, without a Turn: the sending side, opened if need be.
    const std::shared_ptr<Output>& OpenedOutput();

    SystemImpl& system;
    const std::string name;
    const std::unique_ptr<Port> port;
    mutable AdapterCounters counters;
    const std::shared_ptr<Output> output;
    Events events;
    Health health;

    std::atomic<unsigned> number = ADAPTER_NO_UNKNOWN;
    Processor* processor = nullptr;
    AdapterImpl* mirror = nullptr;

private:
    [[nodiscard]] Geometry WantedGeometry() const;
    [[nodiscard]] bool WantsStaging() const;

    mutable std::mutex mMutex;
    Config mConfig{};
    Steps mSteps;
    std::weak_ptr<KernelState> mFailedWrapper;

    Private::Watcher mWatcher;
    std::vector<Queue> mQueues;
    std::unique_ptr<Reception> mReception;
    mutable std::mutex mLinkMutex;
    mutable bool mLinkWasUp = false;
    std::atomic<bool> mOpen = false;
};

}
