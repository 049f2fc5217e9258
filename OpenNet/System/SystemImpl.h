#pragma once

#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/System/ControlLock.h"
#include "OpenNet/System/FlowTableImpl.h"
#include "OpenNet/System/LinkFollower.h"
#include "OpenNet/System/Supervisor.h"
#include "OpenNet/System/Transaction.h"

#include <OpenNet/System.h>

namespace OpenNet::Internal
{

constexpr unsigned MinPacketSize = 64;

inline void RequirePacketSize(unsigned size, unsigned least, unsigned most)
{
    if (size < least || size > most)
        throw Error(size < least ? STATUS_PACKET_TOO_SMALL : STATUS_PACKET_TOO_LARGE,
                    "A packet size of {} bytes is out of range. Use {} to {}.", size, least, most);
}

/// A system's state, and the order in which its adapters start and stop.
class SystemImpl final : public System
{
public:
    SystemImpl();
    /// Stops, closes the outputs and deletes the system, unless a stuck launch still uses its memory.
    void Destroy();

    static SystemImpl& Of(System* system) { return *static_cast<SystemImpl*>(system); }
    static const SystemImpl& Of(const System* system) { return *static_cast<const SystemImpl*>(system); }

    /// Every call that changes the System holds this lock, also while it builds code. Stop is the exception.
    [[nodiscard]] ControlLock LockChanges() { return ControlLock(mChangeMutex); }

    // The functions of this group are safe from any thread.
    [[nodiscard]] std::vector<AdapterImpl*> Adapters() const;
    [[nodiscard]] Config Configuration() const;
    [[nodiscard]] State CurrentState() const;
    /// Null while stopped.
    [[nodiscard]] std::shared_ptr<Run> CurrentRun() const;
    /// Null unless flows are tracked.
    [[nodiscard]] FlowTableImpl* Flows() const;
    /// Throws if these files and the adapters' are not distinct.
    void CheckFiles(std::vector<std::string> read, std::vector<std::string> written) const;

    /// The adapter's settings, with this thread's changes if it has a transaction open.
    [[nodiscard]] StageSettings SettingsOf(const AdapterImpl& adapter) const;
    /// Returns the adapter's sending side, which it opens if need be.
    const std::shared_ptr<Output>& OpenedOutput(AdapterImpl& adapter);
    void StopRun();

    // The caller of these has called LockChanges.
    AdapterImpl& AddAdapter(const std::string& description, std::unique_ptr<Port> port);
    void Configure(const Config& config);
    void StartTracking(const FlowTable::Config& config);
    /// Puts the settings into effect, or notes them in the open transaction.
    void ChangeSettings(AdapterImpl& adapter, StageSettings settings);
    void BeginTransaction();
    void EndTransaction(bool commit);
    void StartRun();

    const unsigned id;
    std::vector<std::unique_ptr<ProcessorImpl>> processors;
    /// By number.
    std::vector<AdapterImpl*> connected;
    std::string dpdkArguments;

private:
    /// Opens none unless all can be opened. `beforeFiles` may still refuse, once the DPDK ports are open.
    void OpenPorts(const std::vector<AdapterImpl*>& adapters, const std::function<void()>& beforeFiles);
    void MakeArenas(const std::vector<AdapterImpl*>& receivers);
    void EndLoops(const std::shared_ptr<Run>& run);

    /// An open transaction keeps this locked between the calls of its thread.
    std::recursive_mutex mChangeMutex;
    std::optional<Transaction> mTransaction;
    std::atomic<std::thread::id> mTransactionThread;
    /// Taken after that one. It is held to start, to stop, to open ports, and for the moment in which stages are
    /// switched.
    std::recursive_mutex mRunMutex;
    std::optional<LinkFollower> mLinkFollower;
    std::optional<Supervisor> mSupervisor;
    /// A run with a stuck launch is kept for good, and so is every adapter's queue group.
    std::shared_ptr<Run> mStuckRun;
    const SystemImpl* mEarlierStuckSystem = nullptr;

    mutable std::mutex mMutex;
    /// The adapters' stages use it, so it is destroyed after them.
    std::unique_ptr<FlowTableImpl> mFlows;
    std::vector<std::unique_ptr<AdapterImpl>> mAdapters;
    Config mConfig{MaxPacketSize, 0, {}};
    std::shared_ptr<Run> mRun;
    /// The moment just before this run's first packet could move.
    std::chrono::steady_clock::time_point mStarted;
    std::chrono::nanoseconds mEarlierRuns{};
};

}
