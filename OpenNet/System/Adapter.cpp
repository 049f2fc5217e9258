#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/System/Changes.h"

#include <fmt/format.h>

namespace OpenNet
{

using namespace Internal;

namespace
{

Observers& ObserversOf(Adapter* adapter)
{
    Require(!insidePipeline, STATUS_ADAPTER_RUNNING);
    return AdapterImpl::Of(adapter).observers;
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

const char* Adapter::GetInputFile(unsigned int index) const
{
    const std::vector<std::string>& files = AdapterImpl::Of(this).port->Facts().filesRead;
    return index < files.size() ? files[index].c_str() : nullptr;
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
        CopyText(out->mComment, port.Comment());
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
        out->mFlags.mFailed = AdapterImpl::Of(this).deviceFailure.HasFailed();
        out->mQueueQty = AdapterImpl::Of(this).QueueQty();
    });
}

Status Adapter::GetFailure() const
{
    return Guard([&] { AdapterImpl::Of(this).deviceFailure.ThrowFailure(); });
}

Status Adapter::GetConfig(Config* out) const
{
    return Guard([&] { *NotNull(out) = AdapterImpl::Of(this).Configuration(); });
}

Status Adapter::SetConfig(const Config& config)
{
    return Change(this, [&](AdapterImpl& self) {
        if (config.mPacketSize_byte != 0)
            RequirePacketSize(config.mPacketSize_byte, MinPacketSize, SystemOf(self).Configuration().mPacketSize_byte);
        if (config.mBufferQty > OPEN_NET_MAX_BATCHES || config.mBatchSize > MaxBatchSize)
            throw Error(STATUS_INVALID_ARGUMENT, "An adapter has at most {} batches in flight, of at most {} packets.",
                        OPEN_NET_MAX_BATCHES, MaxBatchSize);
        if (config.mQueueQty > MAX_QUEUES || config.mThreadQty > MAX_QUEUES || config.mCoreQty > MAX_QUEUES)
            throw Error(STATUS_INVALID_ARGUMENT, "An adapter has at most {} queues, and as many threads and cores.",
                        MAX_QUEUES);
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

Status Adapter::ForcePcapng()
{
    return Change(this, [&](AdapterImpl& self) {
        if (!self.name.starts_with("write:") || self.IsPortOpen())
            throw Error(STATUS_INVALID_ADAPTER, "{} is not a capture that has yet to be written.", self.name);
        self.forcesPcapng = true;
    });
}

Status Adapter::SetProcessor(Processor* processor)
{
    return Change(this, [&](AdapterImpl& self) {
        NotNull(processor);
        Require(self.processor == nullptr, STATUS_PROCESSOR_ALREADY_SET);
        if (std::ranges::none_of(SystemOf(self).processors, [&](const auto& own) { return own.get() == processor; }))
            throw Error(STATUS_INVALID_PROCESSOR, "The processor belongs to another system.");
        std::atomic_ref(self.processor) = processor;
    });
}

Status Adapter::ResetProcessor()
{
    return Change(this, [&](AdapterImpl& self) {
        Require(self.processor != nullptr, STATUS_PROCESSOR_NOT_SET);
        Require(!SystemOf(self).SettingsOf(self).HasFilter() && self.GetQueueGroup() == nullptr, STATUS_FILTER_SET);
        std::atomic_ref(self.processor) = nullptr;
    });
}

Processor* Adapter::GetProcessor() const
{
    return std::atomic_ref(const_cast<Processor*&>(AdapterImpl::Of(this).processor));
}

Status Adapter::Packet_Send(const void* data, unsigned int size_byte)
{
    return Guard([&] {
        AdapterImpl& self = AdapterImpl::Of(this);
        NotNull(data);
        RequirePacketSize(size_byte, EthernetHeaderSize, self.PacketSize());
        if (SystemOf(self).OpenedOutput(self)->SendFrames({static_cast<const std::byte*>(data), size_byte},
                                                          size_byte) == 0)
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
    return Guard([&] { AdapterImpl::Of(this).observers.RegisterEventCallback(callback, context); });
}

Status Adapter::Trace_Start(const char* expression, Trace_Callback callback, void* context)
{
    return Guard([&] {
        AdapterImpl& self = AdapterImpl::Of(this);
        ObserversOf(this).StartTrace(
            std::make_unique<TraceObserver>(expression, self.port->Facts(), NotNull(callback), context));
    });
}

Status Adapter::Trace_Stop(void* context)
{
    return Guard([&] { ObserversOf(this).StopTraces(context); });
}

Status Adapter::AddObserver(Observer* observer)
{
    return Guard([&] { ObserversOf(this).Add(NotNull(observer)); });
}

Status Adapter::RemoveObserver(Observer* observer)
{
    return Guard([&] { ObserversOf(this).Remove(NotNull(observer)); });
}

Status Adapter::SetMirror(Adapter* mirror)
{
    return Change(this, [&](AdapterImpl& self) {
        RequireStopped(self);
        AdapterImpl* const target = mirror != nullptr ? &AdapterImpl::Of(mirror) : nullptr;
        if (target != nullptr && (&target->system != &self.system || !target->port->Facts().canSend))
            throw Error(STATUS_INVALID_ADAPTER,
                        "{} cannot be a mirror: it only receives, or belongs to another system.", target->name);
        self.SetMirrorTarget(target);
    });
}

Status Adapter::Display(FILE* out) const
{
    return Guard([&] {
        const AdapterImpl& self = AdapterImpl::Of(this);
        const StageSettings settings = self.Settings();
        fmt::print(NotNull(out), "{} ({})\n  {}\n", self.name, self.port->Comment(),
                   IsConnected() ? fmt::format("Number: {}", self.number.load()) : "Not connected");
        if (settings.unparsed != UNPARSED_DEFAULT)
            fmt::print(out, "  Unparsed packets: {}\n", settings.unparsed == UNPARSED_DROP ? "drop" : "pass");
        if (settings.match != nullptr)
            fmt::print(out, "  Match: {}\n", settings.match->Expression());
        if (const auto& function = settings.model.function)
            fmt::print(out, "  Model: {} bytes to {} outputs\n", function->InputSize(), function->OutputSize());
        if (const auto& policy = settings.classPolicy)
            fmt::print(out, "  Class policy: {} {}\n", policy->keep ? "keep" : "drop", fmt::join(policy->labels, ", "));
        if (const auto& range = settings.scorePolicy)
            fmt::print(out, "  Score policy: keep {} to {}\n", range->lowest, range->highest);
        for (const BuiltKernel& kernel : settings.kernels)
            if (kernel)
                fmt::print(out, "  Filter: {} on {}\n", kernel.program->Name(), kernel.program->GetDevice()->Name());
    });
}

}
