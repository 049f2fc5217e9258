#include "OpenNet/Pipeline/SystemImpl.h"

#include "OpenNet/Device/Discovery.h"
#include "OpenNet/Pipeline/Files.h"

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

void SystemImpl::CheckFiles(std::vector<std::string> read, std::vector<std::string> written) const
{
    for (const AdapterImpl* adapter : Adapters())
    {
        const Adapter::Config config = adapter->Configuration();
        std::ranges::copy(adapter->port->Facts().filesRead, std::back_inserter(read));
        if (const Filter filter = adapter->CurrentSteps().filter)
            std::ranges::copy(filter.program->Files(), std::back_inserter(read));
        for (const std::string& file : adapter->port->Facts().filesWritten)
            std::ranges::copy(config.mFileSize_MB == 0 ? std::vector{file} : FilesInRotation(file, config.mFileQty),
                              std::back_inserter(written));
    }
    RequireDistinctFiles(read, written);
}

AdapterImpl& SystemImpl::OpenAdapter(const std::string& description)
{
    auto adapter = std::make_unique<AdapterImpl>(*this, description, OpenPort(description, dpdkArguments));
    const std::scoped_lock lock(mMutex);
    return *mAdapters.emplace_back(std::move(adapter));
}

void SystemImpl::Configure(const Config& config)
{
    const std::scoped_lock lock(mMutex);
    mConfig = config;
}

void SystemImpl::StartRun()
{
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
        if (adapter->mirror != nullptr && std::ranges::find(used, adapter->mirror) == used.end())
            used.push_back(adapter->mirror);
    }
    const auto run = std::make_shared<Run>(mConfig.mPacketLimit, std::ranges::count_if(receivers, [](auto* adapter) {
                                               return adapter->port->Facts().finite;
                                           }));
    for (AdapterImpl* adapter : connected)
        run->outputs.at(adapter->number) = adapter->output.get();

    std::chrono::steady_clock::time_point started;
    try
    {
        // Outputs come last, so that no file is touched unless all else is good.
        MakeArenas(receivers);
        for (AdapterImpl* adapter : receivers)
            adapter->MakeReception(*run, senders);
        OpenPorts(used);
        mSupervisor.emplace([adapters = connected] {
            for (AdapterImpl* adapter : adapters)
                Guard([&] { adapter->Supervise(); });
        });
        started = std::chrono::steady_clock::now();
        for (AdapterImpl* adapter : receivers)
            adapter->GetReception()->Start();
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
    const std::shared_ptr<Run> run = mRun;
    EndLoops(run);
    for (const auto& adapter : mAdapters)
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
    for (const AdapterImpl* adapter : connected)
        if (adapter->Receives() && adapter->Configuration().mOnFailure != Adapter::ON_FAILURE_STOP)
            adapter->health.ThrowFailure();
}

void SystemImpl::OpenPorts(const std::vector<AdapterImpl*>& adapters)
{
    CheckFiles({}, {});
    std::optional<OutputPlan> plan;
    for (const AdapterImpl* adapter : connected)
        if (const PortFacts& facts = adapter->port->Facts(); adapter->Receives())
        {
            plan = plan.value_or(OutputPlan{facts.linkType});
            plan->nanoseconds |= facts.nanoseconds;
        }
    for (AdapterImpl* adapter : adapters)
        adapter->PreparePort(plan.value_or(OutputPlan()));
    // DPDK first, since a port that writes a file can still refuse its arguments.
    for (const bool dpdk : {true, false})
        for (AdapterImpl* adapter : adapters)
            if (adapter->port->Facts().lendsBuffers == dpdk)
                adapter->OpenPort();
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
        if (Reception* reception = adapter->GetReception())
            reception->AwaitEnd();
    mSupervisor.reset();
    // Freeing any of a GPU's memory may wait for the stuck launch.
    if (run->IsStuck())
        mStuckRun = run;
    else
        for (AdapterImpl* adapter : connected)
            adapter->EndReception();
}

}
