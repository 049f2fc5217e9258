#include "OpenNet/System/AdapterImpl.h"

#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/Warning.h"
#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/System/FlowTableImpl.h"

#include <unistd.h>

namespace OpenNet::Internal
{

AdapterImpl::AdapterImpl(System& owner, std::string description, std::unique_ptr<Port> opened)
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

StageSettings AdapterImpl::Settings() const
{
    const std::scoped_lock lock(mMutex);
    return mSettings;
}

unsigned AdapterImpl::PacketSize() const
{
    const unsigned own = Configuration().mPacketSize_byte;
    System::Config common{};
    Succeed(system.GetConfig(&common));
    return std::min(own != 0 ? own : MaxPacketSize, common.mPacketSize_byte);
}

unsigned AdapterImpl::QueueQty() const
{
    const Config config = Configuration();
    return std::clamp(port->Facts().repeats ? config.mThreadQty : config.mQueueQty, 1U, port->Facts().maxQueues);
}

LinkState AdapterImpl::LookAtLink() const
{
    const std::scoped_lock lock(mLinkMutex);
    LinkState link = port->State();
    link.up &= !mIsLinkLowered;
    counters.linkLosses += mLinkWasUp && !link.up;
    mLinkWasUp = link.up;
    return link;
}

void AdapterImpl::SetLinkLowered(bool lowered)
{
    const std::scoped_lock lock(mLinkMutex);
    mIsLinkLowered &= lowered;
    if (!port->SetLinkEnabled(!lowered))
        throw Error(STATUS_NOT_SUPPORTED, "{} cannot take its link down, so it cannot follow another link.", name);
    mIsLinkLowered = lowered;
    mLinkWasUp &= !lowered;
}

std::vector<Kernel*> AdapterImpl::Kernels() const
{
    const std::scoped_lock lock(mMutex);
    std::vector<Kernel*> kernels;
    const auto add = [&](const std::shared_ptr<KernelState>& state) {
        if (Kernel* kernel = state != nullptr ? state->owner.load() : nullptr)
            kernels.push_back(kernel);
    };
    for (const BuiltKernel& kernel : mSettings.kernels)
        add(kernel.state);
    add(mFailedWrapper.lock());
    return kernels;
}

std::shared_ptr<QueueGroup> AdapterImpl::GetQueueGroup() const
{
    const std::scoped_lock lock(mMutex);
    return mQueueGroup;
}

BuiltKernel AdapterImpl::Build(SourceCode& code, const BuiltKernel* replaced)
{
    const auto noteFailure = [this](const std::shared_ptr<KernelState>& wrapper) {
        const std::scoped_lock lock(mMutex);
        mFailedWrapper = wrapper;
    };
    noteFailure(WrapperOf(code));
    BuiltKernel built = BuildKernel(code, DeviceOf(processor), replaced);
    noteFailure(nullptr);
    return built;
}

StageList AdapterImpl::MakeStages(const StageSettings& settings) const
{
    return settings.MakeStages(port->Facts(), FlowTableImpl::TrackerOf(system.GetFlowTable()),
                               processor != nullptr ? DeviceOf(processor).get() : nullptr);
}

void AdapterImpl::WarnOfStalls(const StageSettings& settings)
{
    const FlowTracker* const flows = FlowTableImpl::TrackerOf(system.GetFlowTable());
    if ((settings.classPolicy || settings.scorePolicy) && !port->Facts().backpressure &&
        (flows == nullptr || flows->config.mFlags.mPerPacket) && !std::exchange(mHasWarnedOfStalls, true))
        Warn("The class policy judges each packet alone, which can stall innocent TCP connections: a segment in "
             "mid-stream may read as another protocol, and so will each retransmission. To judge each connection once, "
             "track flows with --flows.");
}

void AdapterImpl::Configure(const Config& config)
{
    const std::scoped_lock lock(mMutex);
    mConfig = config;
}

void AdapterImpl::SetMirrorTarget(AdapterImpl* target)
{
    observers.Remove(mMirror.get());
    mMirrorTarget = target;
    if (target == nullptr)
        return;
    mMirror = std::make_unique<MirrorObserver>([to = target->output](Delivery& delivery) { to->Send(delivery); });
    observers.Add(mMirror.get());
}

void AdapterImpl::DescribeCounters(const StageList& stages)
{
    std::vector<CounterDescription> ofStages;
    for (const auto& stage : stages)
        std::ranges::copy(stage->Counters(), std::back_inserter(ofStages));
    Access::Counters(*this).Describe(AdapterCounters::Describe(ofStages));
}

void AdapterImpl::AdoptSettings(StageSettings settings, const StageList& stages) noexcept
{
    // The switch has happened, so a lack of memory here must not make the change look refused.
    Guard([&] {
        for (const BuiltKernel& kernel : settings.kernels)
            if (kernel && std::ranges::count(mSettings.kernels, kernel.program, &BuiltKernel::program) == 0)
                kernel.PublishCounters();
        DescribeCounters(stages);
        if (GetQueueGroup() != nullptr)
            WarnOfStalls(settings);
    });
    const std::scoped_lock lock(mMutex);
    std::swap(mSettings, settings);
}

Geometry AdapterImpl::WantedGeometry() const
{
    // A CPU's batch fits its cache. A GPU's pays for a launch, and several overlap transfer with compute.
    const bool gpu = DeviceOf(processor)->IsGpu();
    // Batches leave in order, so a thread that shares the launches needs a second one to go on with.
    const unsigned threadQty = port->Facts().finite && mConfig.mThreadQty > 1 ? mConfig.mThreadQty : 0;
    const unsigned batchQty = mConfig.mBufferQty != 0 ? mConfig.mBufferQty : std::max(2 * threadQty, gpu ? 4U : 1U);
    // The slots of more packets would not fit an arena.
    constexpr unsigned MostPackets = 1 << 20;
    // With flows the host reads each packet several times, so even a GPU's batch should stay in the host's cache.
    // Patterns are usually searched on the device, and that further trip takes a larger batch to pay for.
    const unsigned sizeWithFlows = mSettings.patterns.set != nullptr ? 8192 : 4096;
    const unsigned gpuSize =
        std::min(port->Facts().gpuBatchSize, system.GetFlowTable() != nullptr ? sizeWithFlows : MaxBatchSize);
    const unsigned cpuSize = std::bit_floor<unsigned>(std::clamp(sysconf(_SC_LEVEL2_CACHE_SIZE) / 2048, 256L, 1024L));
    const unsigned usualSize = gpu ? std::min(gpuSize, MostPackets / batchQty) : threadQty != 0 ? 1024 : cpuSize;
    return {batchQty,
            mConfig.mBatchSize != 0 ? mConfig.mBatchSize : usualSize,
            PacketSize(),
            QueueQty(),
            port->Facts().slotSize,
            threadQty};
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
    std::vector<QueueWithArena> queues(geometry.queueQty);
    std::vector<PortMemory> memories;
    for (QueueWithArena& queue : queues)
    {
        queue.arena =
            std::make_unique<Arena>(DeviceOf(processor), WantsStaging(), geometry, port->MemoryNeeded(geometry));
        memories.push_back(queue.arena->Memory());
    }
    const auto lock = output->Hold();
    const std::vector<RxQueue*> rxQueues = port->Attach(memories, geometry);
    for (std::size_t i = 0; i < queues.size(); ++i)
        queues[i].rxQueue = rxQueues.at(i);
    mQueues = std::move(queues);
}

void AdapterImpl::MakeQueueGroup(const std::shared_ptr<Run>& run, std::uint32_t senders)
{
    for (const BuiltKernel& kernel : mSettings.kernels)
        kernel.RefuseSpareBuffers();
    const AdapterContext context{port->Facts(), mConfig, {1U << number, senders}, counters, observers,
                                 deviceFailure, *run};
    const StageList stages = MakeStages(mSettings);
    auto group = std::make_shared<QueueGroup>(context, run, mQueues, stages);
    DescribeCounters(stages);
    WarnOfStalls(mSettings);
    const std::scoped_lock lock(mMutex);
    mQueueGroup = std::move(group);
}

// A transaction that is still building may hold the group a little longer.
void AdapterImpl::EndQueueGroup()
{
    const std::shared_ptr<QueueGroup> group = GetQueueGroup();
    if (group != nullptr)
        group->Join();
    const std::scoped_lock lock(mMutex);
    mQueueGroup.reset();
}

void AdapterImpl::Supervise()
{
    port->PollLink();
    LookAtLink();
    if (const std::shared_ptr<QueueGroup> group = GetQueueGroup())
        group->Supervise();
}

void AdapterImpl::PreparePort(OutputSettings settings)
{
    settings.fileSize = std::uint64_t{mConfig.mFileSize_MB} * 1'000'000;
    settings.fileQty = mConfig.mFileQty;
    settings.queueQty = std::max(mConfig.mQueueQty, 1U);
    settings.packetSize = PacketSize();
    settings.pcapng = forcesPcapng;
    const auto lock = output->Hold();
    port->Prepare(settings);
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

}
