#pragma once

#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Pipeline/AdapterImpl.h"
#include "OpenNet/Pipeline/Supervisor.h"
#include "OpenNet/Pipeline/Turn.h"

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

    /// These are safe from any thread.
    [[nodiscard]] Turn TakeTurn() { return Turn(mControl); }
    [[nodiscard]] std::vector<AdapterImpl*> Adapters() const;
    [[nodiscard]] Config Configuration() const;
    [[nodiscard]] State CurrentState() const;
    /// Null while stopped.
    [[nodiscard]] std::shared_ptr<Run> CurrentRun() const;
    /// Throws if these files and the adapters' are not distinct.
    void CheckFiles(std::vector<std::string> read, std::vector<std::string> written) const;

    /// The rest are for whoever has the Turn.
    AdapterImpl& OpenAdapter(const std::string& description);
    void Configure(const Config& config);
    void StartRun();
    void StopRun();
    /// Opens none unless all can be opened.
    void OpenPorts(const std::vector<AdapterImpl*>& adapters);

    const unsigned id;
    std::vector<std::unique_ptr<ProcessorImpl>> processors;
    /// By number.
    std::vector<AdapterImpl*> connected;
    std::string dpdkArguments;

private:
    void MakeArenas(const std::vector<AdapterImpl*>& receivers);
    void EndLoops(const std::shared_ptr<Run>& run);

    std::mutex mControl;
    std::optional<Supervisor> mSupervisor;
    /// It stays, with every adapter's reception.
    std::shared_ptr<Run> mStuckRun;
    const SystemImpl* mEarlierStuckSystem = nullptr;

    mutable std::mutex mMutex;
    std::vector<std::unique_ptr<AdapterImpl>> mAdapters;
    Config mConfig{MaxPacketSize, 0, {}};
    std::shared_ptr<Run> mRun;
    /// Just before this run's first packet could move.
    std::chrono::steady_clock::time_point mStarted;
    std::chrono::nanoseconds mEarlierRuns{};
};

}
