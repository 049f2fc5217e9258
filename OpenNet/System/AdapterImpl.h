#pragma once

#include "OpenNet/Engine/QueueGroup.h"
#include "OpenNet/Observe/MirrorObserver.h"
#include "OpenNet/System/StageSettings.h"

#include <OpenNet/Processor.h>
#include <OpenNet/System.h>

namespace OpenNet::Internal
{

/// An adapter's state, and its part in starting and stopping. Whoever changes it holds its System's ControlLock.
class AdapterImpl final : public Adapter
{
public:
    AdapterImpl(System& owner, std::string description, std::unique_ptr<Port> opened);
    ~AdapterImpl() override;

    static AdapterImpl& Of(Adapter* adapter) { return *static_cast<AdapterImpl*>(adapter); }
    static const AdapterImpl& Of(const Adapter* adapter) { return *static_cast<const AdapterImpl*>(adapter); }

    // The functions of this group are safe from any thread.
    [[nodiscard]] Config Configuration() const;
    [[nodiscard]] StageSettings Settings() const;
    [[nodiscard]] unsigned PacketSize() const;
    [[nodiscard]] unsigned QueueQty() const;
    /// Asks the port, and counts a loss of the link, so that the counter has each one that anybody has seen.
    LinkState LookAtLink() const;
    /// A link that is lowered so counts as down, but not as lost.
    void SetLinkLowered(bool lowered);
    /// The Kernels of its chain, and that of a Function which has just failed to build.
    [[nodiscard]] std::vector<Kernel*> Kernels() const;
    /// Null unless it receives in a run.
    [[nodiscard]] std::shared_ptr<QueueGroup> GetQueueGroup() const;
    [[nodiscard]] bool IsPortOpen() const { return mOpen; }

    /// `replaced` is the kernel whose place it is to take, if any.
    BuiltKernel Build(SourceCode& code, const BuiltKernel* replaced = nullptr);
    [[nodiscard]] StageList MakeStages(const StageSettings& settings) const;
    /// Warns, the first time that a class policy on each packet of a live port takes effect.
    void WarnOfStalls(const StageSettings& settings);
    void Configure(const Config& config);
    /// Null removes the mirror.
    void SetMirrorTarget(AdapterImpl* target);
    [[nodiscard]] AdapterImpl* MirrorTarget() const { return mMirrorTarget; }
    /// Takes note of settings that a transaction has put into effect, and lists their stages' counters.
    void AdoptSettings(StageSettings settings, const StageList& stages) noexcept;

    [[nodiscard]] bool Receives() const { return port->Facts().canReceive && Settings().HasFilter(); }
    /// Whether the port must get new memory before it receives.
    [[nodiscard]] bool NeedsArenas() const;
    void MakeArenas();
    /// `senders` has a bit for each connected adapter that can send.
    void MakeQueueGroup(const std::shared_ptr<Run>& run, std::uint32_t senders);
    void EndQueueGroup();
    /// The supervisor calls this at each tick of a run.
    void Supervise();

    void PreparePort(OutputSettings settings);
    void OpenPort();
    void FlushPort();
    void DetachPort();

    System& system;
    const std::string name;
    const std::unique_ptr<Port> port;
    mutable AdapterCounters counters;
    const std::shared_ptr<Output> output;
    Observers observers;
    FailureLatch deviceFailure;

    std::atomic<unsigned> number = ADAPTER_NO_UNKNOWN;
    Processor* processor = nullptr;
    bool forcesPcapng = false;

private:
    void DescribeCounters(const StageList& stages);
    [[nodiscard]] Geometry WantedGeometry() const;
    [[nodiscard]] bool WantsStaging() const;

    mutable std::mutex mMutex;
    Config mConfig{};
    StageSettings mSettings;
    std::weak_ptr<KernelState> mFailedWrapper;
    std::vector<QueueWithArena> mQueues;
    std::shared_ptr<QueueGroup> mQueueGroup;
    AdapterImpl* mMirrorTarget = nullptr;
    std::unique_ptr<MirrorObserver> mMirror;

    mutable std::mutex mLinkMutex;
    mutable bool mLinkWasUp = false;
    bool mIsLinkLowered = false;
    std::atomic<bool> mOpen = false;
    bool mHasWarnedOfStalls = false;
};

}
