#include "OpenNet/System/SystemImpl.h"

#include "OpenNet/Device/Discovery.h"
#include "OpenNet/Port/FileChecks.h"

namespace OpenNet::Internal
{

namespace
{
std::atomic<unsigned> systemsMade = 0;
/// The head of the Systems that are never freed, so that a leak checker finds them in use.
std::atomic<const SystemImpl*> lastStuckSystem = nullptr;
}

SystemImpl::SystemImpl() : id(++systemsMade)
{
    for (const cl::Device& device : FindDevices())
        processors.push_back(std::make_unique<ProcessorImpl>(device));
}

void SystemImpl::Destroy()
{
    if (mRun != nullptr)
        EndLoops(mRun);
    for (const auto& adapter : mAdapters)
        adapter->output->Abandon();
    for (const auto& adapter : mAdapters)
    {
        Guard([&] { adapter->FlushPort(); });
        adapter->DetachPort();
    }
    if (mStuckRun == nullptr)
        delete this;
    else
        mEarlierStuckSystem = lastStuckSystem.exchange(this);
}

std::vector<AdapterImpl*> SystemImpl::Adapters() const
{
    const std::scoped_lock lock(mMutex);
    std::vector<AdapterImpl*> adapters(mAdapters.size());
    std::ranges::transform(mAdapters, adapters.begin(), [](const auto& adapter) { return adapter.get(); });
    return adapters;
}

System::Config SystemImpl::Configuration() const
{
    const std::scoped_lock lock(mMutex);
    return mConfig;
}

System::State SystemImpl::CurrentState() const
{
    const std::scoped_lock lock(mMutex);
    const auto time = mRun != nullptr ? mEarlierRuns + (std::chrono::steady_clock::now() - mStarted) : mEarlierRuns;
    return {{mRun != nullptr, 0}, static_cast<std::uint64_t>(time.count()), {}};
}

std::shared_ptr<Run> SystemImpl::CurrentRun() const
{
    const std::scoped_lock lock(mMutex);
    return mRun;
}

FlowTableImpl* SystemImpl::Flows() const
{
    const std::scoped_lock lock(mMutex);
    return mFlows.get();
}

void SystemImpl::CheckFiles(std::vector<std::string> read, std::vector<std::string> written) const
{
    for (const AdapterImpl* adapter : Adapters())
    {
        const Adapter::Config config = adapter->Configuration();
        std::ranges::copy(adapter->port->Facts().filesRead, std::back_inserter(read));
        for (const StageSettings settings = adapter->Settings(); const BuiltKernel& kernel : settings.kernels)
            if (kernel)
                std::ranges::copy(kernel.program->Files(), std::back_inserter(read));
        for (const std::string& file : adapter->port->Facts().filesWritten)
            std::ranges::copy(config.mFileSize_MB == 0 ? std::vector{file} : FilesInRotation(file, config.mFileQty),
                              std::back_inserter(written));
    }
    RequireDistinctFiles(read, written);
}

StageSettings SystemImpl::SettingsOf(const AdapterImpl& adapter) const
{
    return mTransactionThread == std::this_thread::get_id() ? mTransaction->SettingsOf(adapter) : adapter.Settings();
}

const std::shared_ptr<Output>& SystemImpl::OpenedOutput(AdapterImpl& adapter)
{
    if (!adapter.port->Facts().canSend)
        throw Error(STATUS_CANNOT_SEND, "{} only receives. Send through another adapter.", adapter.name);
    if (!adapter.IsPortOpen())
    {
        const ControlLock lock = LockChanges();
        const std::scoped_lock runLock(mRunMutex);
        OpenPorts({&adapter}, [] {});
    }
    return adapter.output;
}

AdapterImpl& SystemImpl::AddAdapter(const std::string& description, std::unique_ptr<Port> port)
{
    auto adapter = std::make_unique<AdapterImpl>(*this, description, std::move(port));
    const std::scoped_lock lock(mMutex);
    return *mAdapters.emplace_back(std::move(adapter));
}

void SystemImpl::Configure(const Config& config)
{
    const std::scoped_lock lock(mMutex);
    mConfig = config;
}

void SystemImpl::StartTracking(const FlowTable::Config& config)
{
    const std::scoped_lock lock(mRunMutex, mMutex);
    Require(mRun == nullptr, STATUS_SYSTEM_ALREADY_STARTED);
    if (mFlows != nullptr)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "This system tracks flows already. For other settings, make a new System.");
    mFlows = std::make_unique<FlowTableImpl>(config);
}

void SystemImpl::ChangeSettings(AdapterImpl& adapter, StageSettings settings)
{
    if (mTransaction)
        return mTransaction->Change(adapter, std::move(settings));
    Transaction single;
    single.Change(adapter, std::move(settings));
    single.Commit(mRunMutex);
}

void SystemImpl::BeginTransaction()
{
    if (mTransaction)
        throw Error(STATUS_INVALID_ARGUMENT, "This thread already has a transaction open. Commit or abort it first.");
    mChangeMutex.lock();
    mTransaction.emplace();
    mTransactionThread = std::this_thread::get_id();
}

void SystemImpl::EndTransaction(bool commit)
{
    if (!mTransaction)
        throw Error(STATUS_INVALID_ARGUMENT, "This thread has no transaction open. Call Transaction_Begin first.");
    mTransactionThread = std::thread::id();
    Transaction transaction = *std::exchange(mTransaction, std::nullopt);
    mChangeMutex.unlock();
    if (commit)
        transaction.Commit(mRunMutex);
}

void SystemImpl::StartRun()
{
    if (mTransaction)
        throw Error(STATUS_INVALID_ARGUMENT, "A transaction is open. Commit or abort it before Start.");
    const std::scoped_lock runLock(mRunMutex);
    Require(CurrentRun() == nullptr, STATUS_SYSTEM_ALREADY_STARTED);
    Require(!connected.empty(), STATUS_NO_ADAPTER_CONNECTED);
    if (mStuckRun != nullptr)
        mStuckRun->ThrowIfStuck();
    std::vector<AdapterImpl*> receivers;
    std::vector<AdapterImpl*> used = connected;
    std::uint32_t senders = 0;
    for (AdapterImpl* adapter : connected)
    {
        if (adapter->Receives())
            receivers.push_back(adapter);
        if (adapter->port->Facts().canSend)
            senders |= 1U << adapter->number;
        if (adapter->MirrorTarget() != nullptr && std::ranges::find(used, adapter->MirrorTarget()) == used.end())
            used.push_back(adapter->MirrorTarget());
    }
    const std::size_t finiteQty =
        std::ranges::count_if(receivers, [](auto* adapter) { return adapter->port->Facts().finite; });
    const auto run = std::make_shared<Run>(mConfig.mPacketLimit, finiteQty);
    FlowTracker* const flows = FlowTableImpl::TrackerOf(Flows());
    for (AdapterImpl* adapter : connected)
        run->outputs.at(adapter->number) = adapter->output.get();

    std::chrono::steady_clock::time_point started;
    try
    {
        // Outputs come last, so that no file is touched unless all else is good.
        MakeArenas(receivers);
        for (AdapterImpl* adapter : receivers)
            adapter->MakeQueueGroup(run, senders);
        OpenPorts(used, [this] { mLinkFollower.emplace(connected); });
        if (flows != nullptr)
            flows->StartRun(flows->config.mFlags.mPacketClock || finiteQty == receivers.size());
        mSupervisor.emplace([adapters = connected, flows, &links = *mLinkFollower] {
            for (AdapterImpl* adapter : adapters)
                Guard([&] { adapter->Supervise(); });
            Guard([&] { links.Follow(); });
            if (flows != nullptr)
                Guard([&] { flows->Sweep(); });
        });
        started = std::chrono::steady_clock::now();
        for (AdapterImpl* adapter : receivers)
            adapter->GetQueueGroup()->Start();
    }
    catch (...)
    {
        EndLoops(run);
        throw;
    }
    const std::scoped_lock lock(mMutex);
    mRun = run;
    mStarted = started;
}

void SystemImpl::StopRun()
{
    // This comes before the lock, whose holder may be waiting for a packet thread that waits for an output.
    if (const std::shared_ptr<Run> run = CurrentRun(); run != nullptr && !insidePipeline)
        run->Stop();
    const ControlLock runLock(mRunMutex);
    const std::shared_ptr<Run> run = CurrentRun();
    Require(run != nullptr, STATUS_SYSTEM_NOT_STARTED);
    // Once the run is gone, another thread may connect adapters.
    const std::vector<AdapterImpl*> used = connected;
    EndLoops(run);
    for (AdapterImpl* adapter : Adapters())
    {
        try
        {
            adapter->FlushPort();
        }
        catch (...)
        {
            run->Fail();
        }
    }
    {
        const std::scoped_lock lock(mMutex);
        mRun.reset();
        mEarlierRuns += std::chrono::steady_clock::now() - mStarted;
    }
    run->ThrowUnreported();
    for (const AdapterImpl* adapter : used)
        if (adapter->Receives() && adapter->Configuration().mOnFailure != Adapter::ON_FAILURE_STOP)
            adapter->deviceFailure.ThrowFailure();
}

void SystemImpl::OpenPorts(const std::vector<AdapterImpl*>& adapters, const std::function<void()>& beforeFiles)
{
    CheckFiles({}, {});
    std::optional<OutputSettings> settings;
    for (const AdapterImpl* adapter : connected)
        if (const PortFacts& facts = adapter->port->Facts(); adapter->Receives())
        {
            settings = settings.value_or(OutputSettings{facts.linkType});
            settings->nanoseconds |= facts.nanoseconds;
        }
    for (AdapterImpl* adapter : adapters)
        adapter->PreparePort(settings.value_or(OutputSettings()));
    // DPDK ports come first, since they can still refuse their arguments, and no file may have been touched by then.
    const auto open = [&](bool dpdk) {
        for (AdapterImpl* adapter : adapters)
            if (adapter->port->Facts().lendsBuffers == dpdk)
                adapter->OpenPort();
    };
    open(true);
    beforeFiles();
    open(false);
}

void SystemImpl::MakeArenas(const std::vector<AdapterImpl*>& receivers)
{
    const auto lends = [](const auto& adapter) { return adapter->port->Facts().lendsBuffers; };
    // No memory goes while another port may still hold buffers from it.
    if (std::ranges::any_of(receivers, [&](auto* adapter) { return lends(adapter) && adapter->NeedsArenas(); }))
        for (const auto& adapter : mAdapters)
            if (lends(adapter))
                adapter->DetachPort();
    for (AdapterImpl* adapter : receivers)
        if (adapter->NeedsArenas())
            adapter->MakeArenas();
}

void SystemImpl::EndLoops(const std::shared_ptr<Run>& run)
{
    run->Stop();
    for (AdapterImpl* adapter : connected)
        if (const std::shared_ptr<QueueGroup> group = adapter->GetQueueGroup())
            group->AwaitEnd();
    mSupervisor.reset();
    mLinkFollower.reset();
    try
    {
        if (FlowTableImpl* const flows = Flows())
            flows->tracker.EndAll();
    }
    catch (...)
    {
        run->Fail();
    }
    // Freeing any of a GPU's memory may wait for the stuck launch.
    if (run->IsStuck())
        mStuckRun = run;
    else
        for (AdapterImpl* adapter : connected)
            adapter->EndQueueGroup();
}

}
