#include "OpenNet/Pipeline/AdapterImpl.h"

#include "OpenNet/Core/Access.h"
#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Pipeline/SystemImpl.h"

namespace OpenNet::Internal
{

AdapterImpl::AdapterImpl(SystemImpl& owner, std::string description, std::unique_ptr<Port> opened)
    : system(owner), name(std::move(description)), port(std::move(opened)),
      output(std::make_shared<Output>(*port, counters))
{
    Access::Counters(*this).Describe(AdapterCounters::Describe({}));
    Access::Counters(*this).SetSource([this](bool) {
        CounterSet::Values totals = counters.Read();
        totals["rx_missed"] = port->State().missed;
        return totals;
    });
}

AdapterImpl::~AdapterImpl() = default;

Adapter::Config AdapterImpl::Configuration() const
{
    const std::scoped_lock lock(mMutex);
    return mConfig;
}

Steps AdapterImpl::CurrentSteps() const
{
    const std::scoped_lock lock(mMutex);
    return mSteps;
}

unsigned AdapterImpl::PacketSize() const
{
    const unsigned own = Configuration().mPacketSize_byte;
    return std::min(own != 0 ? own : MaxPacketSize, system.Configuration().mPacketSize_byte);
}

unsigned AdapterImpl::QueueQty() const
{
    return std::clamp(Configuration().mQueueQty, 1U, port->Facts().maxQueues);
}

LinkState AdapterImpl::LookAtLink() const
{
    const std::scoped_lock lock(mLinkMutex);
    const LinkState link = port->State();
    counters.linkLosses += mLinkWasUp && !link.up;
    mLinkWasUp = link.up;
    return link;
}

std::vector<Kernel*> AdapterImpl::Kernels() const
{
    const std::scoped_lock lock(mMutex);
    std::vector<Kernel*> kernels;
    for (const auto& state : {mSteps.filter.kernel, mFailedWrapper.lock()})
        if (Kernel* kernel = state != nullptr ? state->owner.load() : nullptr)
            kernels.push_back(kernel);
    return kernels;
}

Filter AdapterImpl::Build(SourceCode& code)
{
    const auto noteFailure = [this](const std::shared_ptr<KernelState>& wrapper) {
        const std::scoped_lock lock(mMutex);
        mFailedWrapper = wrapper;
    };
    noteFailure(WrapperOf(code));
    Filter filter = BuildFilter(code, DeviceOf(processor));
    noteFailure(nullptr);
    return filter;
}

void AdapterImpl::Configure(const Config& config)
{
    const std::scoped_lock lock(mMutex);
    mConfig = config;
}

void AdapterImpl::ChangeSteps(const Steps& steps)
{
    static_cast<void>(steps.policy.Resolve(steps.model.labels));
    if (mReception != nullptr)
        mReception->Switch(steps, mWatcher);
    if (steps.filter && steps.filter.program != mSteps.filter.program)
        steps.filter.Publish();
    Access::Counters(*this).Describe(AdapterCounters::Describe(steps.model.labels));
    const std::scoped_lock lock(mMutex);
    mSteps = steps;
}

void AdapterImpl::ChangeWatcher(const Private::Watcher& watcher)
{
    if (mReception != nullptr)
        mReception->Switch(mSteps, watcher);
    mWatcher = watcher;
}

Geometry AdapterImpl::WantedGeometry() const
{
    // A CPU's batch fits its cache. A GPU's pays for a launch, and several overlap transfer with compute.
    const bool gpu = DeviceOf(processor)->IsGpu();
    const unsigned batchQty = mConfig.mBufferQty != 0 ? mConfig.mBufferQty : gpu ? 4 : 1;
    // The slots of more packets would not fit an arena.
    constexpr unsigned MostPackets = 1 << 20;
    const unsigned usualSize = gpu ? std::min(port->Facts().gpuBatchSize, MostPackets / batchQty) : 256;
    return {batchQty, mConfig.mBatchSize != 0 ? mConfig.mBatchSize : usualSize, PacketSize(), QueueQty(),
            port->Facts().slotSize};
}

bool AdapterImpl::WantsStaging() const
{
    return mConfig.mFlags.mStaged != 0 || !DeviceOf(processor)->SharesHostMemory();
}

bool AdapterImpl::NeedsArenas() const
{
    const Arena* arena = mQueues.empty() ? nullptr : mQueues.front().arena.get();
    return arena == nullptr || arena->GetDevice() != DeviceOf(processor) || arena->IsStaged() != WantsStaging() ||
           arena->GetGeometry() != WantedGeometry();
}

void AdapterImpl::MakeArenas()
{
    const Geometry geometry = WantedGeometry();
    std::vector<Queue> queues(geometry.queueQty);
    std::vector<PortMemory> memories;
    for (Queue& queue : queues)
    {
        queue.arena =
            std::make_unique<Arena>(DeviceOf(processor), WantsStaging(), geometry, port->MemoryNeeded(geometry));
        memories.push_back(queue.arena->Memory());
    }
    const auto lock = output->Hold();
    const std::vector<Inlet*> inlets = port->Attach(memories, geometry);
    for (std::size_t i = 0; i < queues.size(); ++i)
        queues[i].inlet = inlets.at(i);
    mQueues = std::move(queues);
}

void AdapterImpl::MakeReception(Run& run, std::uint32_t senders)
{
    mSteps.filter.RefuseSpareBuffers();
    const Surroundings surroundings{port->Facts(),
                                    mConfig,
                                    counters,
                                    events,
                                    health,
                                    run,
                                    {1U << number, senders},
                                    mirror != nullptr ? mirror->output.get() : nullptr};
    mReception = std::make_unique<Reception>(surroundings, mQueues, mSteps, mWatcher);
}

void AdapterImpl::Supervise()
{
    port->Tend();
    LookAtLink();
    if (mReception != nullptr)
        mReception->Supervise();
}

void AdapterImpl::PreparePort(OutputPlan plan)
{
    plan.fileSize = std::uint64_t{mConfig.mFileSize_MB} * 1'000'000;
    plan.fileQty = mConfig.mFileQty;
    plan.queueQty = std::max(mConfig.mQueueQty, 1U);
    plan.packetSize = PacketSize();
    const auto lock = output->Hold();
    port->Prepare(plan);
}

void AdapterImpl::OpenPort()
{
    output->Open();
    LookAtLink();
    mOpen = true;
}

void AdapterImpl::FlushPort()
{
    const auto lock = output->Hold();
    if (mOpen)
        port->Flush();
}

void AdapterImpl::DetachPort()
{
    const auto lock = output->Hold();
    mOpen = false;
    port->Detach();
}

const std::shared_ptr<Output>& AdapterImpl::OpenedOutput()
{
    if (!port->Facts().canSend)
        throw Error(STATUS_CANNOT_SEND, "{} only receives. Send through another adapter.", name);
    if (!mOpen)
    {
        const Turn turn = system.TakeTurn();
        system.OpenPorts({this});
    }
    return output;
}

}
