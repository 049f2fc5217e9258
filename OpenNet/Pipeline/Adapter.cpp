#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/Pipeline/Bpf.h"
#include "OpenNet/Pipeline/Changes.h"
#include "OpenNet/Tensor/GroupRows.h"

namespace OpenNet
{

using namespace Internal;

namespace
{

void RequireStopped(const AdapterImpl& self)
{
    Require(!self.IsConnected() || self.system.CurrentRun() == nullptr, STATUS_ADAPTER_RUNNING);
}

HostPort& HostPortOf(AdapterImpl& self)
{
    auto* port = dynamic_cast<HostPort*>(self.port.get());
    if (port == nullptr)
        throw Error(STATUS_INVALID_ADAPTER, "{} is not a memory: adapter.", self.name);
    return *port;
}

}

const char* Adapter::GetName() const
{
    return AdapterImpl::Of(this).name.c_str();
}

bool Adapter::IsConnected() const
{
    return AdapterImpl::Of(this).number != ADAPTER_NO_UNKNOWN;
}

Status Adapter::GetAdapterNo(unsigned int* out) const
{
    return Guard([&] {
        NotNull(out);
        Require(IsConnected(), STATUS_ADAPTER_NOT_CONNECTED);
        *out = AdapterImpl::Of(this).number;
    });
}

Status Adapter::GetInfo(Info* out) const
{
    return Guard([&] {
        const Port& port = *AdapterImpl::Of(this).port;
        *NotNull(out) = {};
        std::ranges::copy(port.State().address, out->mEthernetAddress.mAddress);
        out->mFlags.mCanReceive = port.Facts().canReceive;
        out->mFlags.mCanSend = port.Facts().canSend;
        CopyText(out->mComment, port.Facts().comment);
    });
}

Status Adapter::GetState(State* out) const
{
    return Guard([&] {
        const LinkState link = AdapterImpl::Of(this).LookAtLink();
        *NotNull(out) = {};
        out->mFlags.mLinkUp = link.up;
        out->mAdapterNo = AdapterImpl::Of(this).number;
        out->mSpeed_Mb_s = link.speed_Mb_s;
        out->mFlags.mFailed = AdapterImpl::Of(this).health.HasFailed();
        out->mQueueQty = AdapterImpl::Of(this).QueueQty();
    });
}

Status Adapter::GetFailure() const
{
    return Guard([&] { AdapterImpl::Of(this).health.ThrowFailure(); });
}

Status Adapter::GetConfig(Config* out) const
{
    return Guard([&] { *NotNull(out) = AdapterImpl::Of(this).Configuration(); });
}

Status Adapter::SetConfig(const Config& config)
{
    return Change(this, [&](AdapterImpl& self) {
        if (config.mPacketSize_byte != 0)
            RequirePacketSize(config.mPacketSize_byte, MinPacketSize, self.system.Configuration().mPacketSize_byte);
        if (config.mBufferQty > OPEN_NET_MAX_BATCHES || config.mBatchSize > MaxBatchSize)
            throw Error(STATUS_INVALID_ARGUMENT, "An adapter has at most {} batches in flight, of at most {} packets.",
                        OPEN_NET_MAX_BATCHES, MaxBatchSize);
        if (config.mQueueQty > MAX_QUEUES || config.mCoreQty > MAX_QUEUES)
            throw Error(STATUS_INVALID_ARGUMENT, "An adapter has at most {} queues, and as many cores.", MAX_QUEUES);
        if (config.mOnFailure > ON_FAILURE_PASS)
            throw Error(STATUS_INVALID_ARGUMENT, "mOnFailure is none of ON_FAILURE_STOP, _DROP and _PASS.");
        RequireUnused(config.mReserved, config.mFlags.mReserved);
        std::ranges::for_each(std::span(config.mCores, config.mCoreQty), RequireCore);
        RequireStopped(self);
        self.Configure(config);
    });
}

Status Adapter::ResetConfig()
{
    return SetConfig({});
}

Status Adapter::SetProcessor(Processor* processor)
{
    return Change(this, [&](AdapterImpl& self) {
        NotNull(processor);
        Require(self.processor == nullptr, STATUS_PROCESSOR_ALREADY_SET);
        if (std::ranges::none_of(self.system.processors, [&](const auto& own) { return own.get() == processor; }))
            throw Error(STATUS_INVALID_PROCESSOR, "The processor belongs to another system.");
        std::atomic_ref(self.processor) = processor;
    });
}

Status Adapter::ResetProcessor()
{
    return Change(this, [&](AdapterImpl& self) {
        Require(self.processor != nullptr, STATUS_PROCESSOR_NOT_SET);
        Require(!self.CurrentSteps().filter && self.GetReception() == nullptr, STATUS_FILTER_SET);
        std::atomic_ref(self.processor) = nullptr;
    });
}

Processor* Adapter::GetProcessor() const
{
    return std::atomic_ref(const_cast<Processor*&>(AdapterImpl::Of(this).processor));
}

Status Adapter::SetInputFilter(SourceCode* filter)
{
    return ChangeSteps(this, [&](AdapterImpl& self, Steps& steps) {
        NotNull(filter);
        Require(IsConnected(), STATUS_ADAPTER_NOT_CONNECTED);
        Require(self.processor != nullptr, STATUS_PROCESSOR_NOT_SET);
        Require(!steps.filter, STATUS_FILTER_ALREADY_SET);
        RequireStopped(self);
        steps.filter = self.Build(*filter);
    });
}

Status Adapter::ResetInputFilter()
{
    return ChangeSteps(this, [&](AdapterImpl& self, Steps& steps) {
        Require(static_cast<bool>(steps.filter), STATUS_FILTER_NOT_SET);
        RequireStopped(self);
        steps.filter = {};
    });
}

Status Adapter::ReplaceInputFilter(SourceCode* filter)
{
    return ChangeSteps(this, [&](AdapterImpl& self, Steps& steps) {
        NotNull(filter);
        Require(steps.filter || self.GetReception() != nullptr, STATUS_FILTER_NOT_SET);
        steps.filter = self.Build(*filter);
    });
}

Status Adapter::SetMatch(const char* expression, bool passUnmatched)
{
    return ChangeSteps(this, [&](AdapterImpl& self, Steps& steps) {
        steps.match.reset();
        if (expression == nullptr)
            return;
        steps.match = {expression, passUnmatched, self.port->Facts().linkType};
        CheckExpression(expression, self.port->Facts().linkType, self.port->Facts().mayMixLinkTypes);
    });
}

Status Adapter::SetModel(Model* model)
{
    return ChangeSteps(this, [&](AdapterImpl&, Steps& steps) {
        steps.model = model != nullptr ? SnapshotOf(*model) : ModelSnapshot();
    });
}

Status Adapter::SetKernelGroup(KernelGroup* group)
{
    return ChangeSteps(this, [&](AdapterImpl&, Steps& steps) {
        steps.model = {group != nullptr ? RowFunctionOf(*group) : nullptr, Model::INPUT_FROM_PAYLOAD, {}};
    });
}

Status Adapter::Packet_Send(const void* data, unsigned int size_byte)
{
    return Guard([&] {
        AdapterImpl& self = AdapterImpl::Of(this);
        NotNull(data);
        RequirePacketSize(size_byte, EthernetHeaderSize, self.PacketSize());
        if (self.OpenedOutput()->SendFrames({static_cast<const std::byte*>(data), size_byte}, size_byte) == 0)
            throw Error(STATUS_CANNOT_SEND, "{} did not take the packet: {}.", self.name,
                        self.output->enabled ? "it has no room, or nothing takes its packets" : "call Tx_Enable first");
    });
}

Status Adapter::Tx_Enable()
{
    AdapterImpl::Of(this).output->enabled = true;
    return STATUS_OK;
}

Status Adapter::Tx_Disable()
{
    AdapterImpl::Of(this).output->enabled = false;
    return STATUS_OK;
}

Status Adapter::Packet_Submit(const Packet* packets, unsigned int count, unsigned int* accepted)
{
    return Guard([&] {
        if (accepted != nullptr)
            *accepted = 0;
        else if (insidePipeline)
            throw Error(STATUS_ADAPTER_RUNNING, "A callback cannot wait for room. Give Packet_Submit `accepted`.");
        const std::span all(NotNull(packets), count);
        for (const Packet& packet : all)
        {
            NotNull(packet.mData);
            Require(packet.mSize_byte != 0, STATUS_PACKET_TOO_SMALL);
        }
        const unsigned taken = HostPortOf(AdapterImpl::Of(this)).Submit(all, accepted == nullptr);
        if (accepted != nullptr)
            *accepted = taken;
    });
}

Status Adapter::Packet_RegisterCallback(Packet_Callback callback, void* context)
{
    return Guard([&] {
        AdapterImpl& self = AdapterImpl::Of(this);
        const auto lock = self.output->Hold();
        HostPortOf(self).SetCallback(callback, context);
    });
}

Status Adapter::Event_RegisterCallback(Event_Callback callback, void* context)
{
    return Guard([&] { AdapterImpl::Of(this).events.Register(callback, context); });
}

Status Adapter::Trace_Start(const char* expression, Trace_Callback callback, void* context)
{
    return Guard([&] {
        AdapterImpl& self = AdapterImpl::Of(this);
        if (expression != nullptr)
            CheckExpression(expression, self.port->Facts().linkType, self.port->Facts().mayMixLinkTypes);
        self.events.tracers.Start(expression, self.port->Facts().linkType, NotNull(callback), context);
    });
}

Status Adapter::Trace_Stop(void* context)
{
    return Guard([&] { AdapterImpl::Of(this).events.tracers.Stop(context); });
}

Status Adapter::Display(FILE* out) const
{
    return Guard([&] {
        const AdapterImpl& self = AdapterImpl::Of(this);
        const Steps steps = self.CurrentSteps();
        fmt::print(NotNull(out), "{} ({})\n  {}\n", self.name, self.port->Facts().comment,
                   IsConnected() ? fmt::format("Number: {}", self.number.load()) : "Not connected");
        if (steps.match)
            fmt::print(out, "  Match: {}\n", steps.match->expression);
        if (steps.model.function != nullptr)
            fmt::print(out, "  Model: {} bytes to {} outputs\n", steps.model.function->InputSize(), steps.OutputQty());
        if (steps.filter)
            fmt::print(out, "  Filter: {} on {}\n", steps.filter.program->Name(),
                       steps.filter.program->GetDevice()->Name());
    });
}

}
