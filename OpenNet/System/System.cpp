#include "Adapters/OpenPort.h"
#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/System/SystemImpl.h"

#include <cstdlib>

namespace OpenNet
{

using namespace Internal;

namespace
{
std::vector<Kernel*> KernelsOf(const System* system)
{
    std::vector<Kernel*> kernels;
    Guard([&] {
        for (const AdapterImpl* adapter : SystemImpl::Of(system).Adapters())
            for (Kernel* kernel : adapter->Kernels())
                if (std::ranges::find(kernels, kernel) == kernels.end())
                    kernels.push_back(kernel);
    });
    return kernels;
}

std::vector<AdapterImpl*> AdaptersOf(const System* system)
{
    std::vector<AdapterImpl*> adapters;
    Guard([&] { adapters = SystemImpl::Of(system).Adapters(); });
    return adapters;
}

template <typename T>
T* OrNull(const std::vector<T*>& all, unsigned int index)
{
    return index < all.size() ? all[index] : nullptr;
}
}

System* System::Create()
{
    System* system = nullptr;
    Guard([&] {
        auto made = std::make_unique<SystemImpl>();
        if (const char* descriptions = std::getenv("OPENNET_ADAPTERS"))
            for (const std::string& description : Split(descriptions, ';'))
                if (!description.empty())
                    made->AddAdapter(description, OpenPort(description, ""));
        system = made.release();
    });
    return system;
}

void System::Delete()
{
    SystemImpl::Of(this).Destroy();
}

unsigned int System::Processor_GetCount() const
{
    return SystemImpl::Of(this).processors.size();
}

Processor* System::Processor_Get(unsigned int index)
{
    return index < Processor_GetCount() ? SystemImpl::Of(this).processors[index].get() : nullptr;
}

unsigned int System::Adapter_GetCount() const
{
    return AdaptersOf(this).size();
}

Adapter* System::Adapter_Get(unsigned int index)
{
    return OrNull(AdaptersOf(this), index);
}

unsigned int System::Kernel_GetCount() const
{
    return KernelsOf(this).size();
}

Kernel* System::Kernel_Get(unsigned int index)
{
    return OrNull(KernelsOf(this), index);
}

Status System::Adapter_Open(const char* description, Adapter** out)
{
    return Guard([&] {
        NotNull(description);
        *NotNull(out) = nullptr;
        const ControlLock lock = SystemImpl::Of(this).LockChanges();
        *out = &SystemImpl::Of(this).AddAdapter(description, OpenPort(description, SystemImpl::Of(this).dpdkArguments));
    });
}

Status System::Adapter_OpenCaptures(const char* const* fileNames, unsigned int count, Adapter** out)
{
    return Guard([&] {
        *NotNull(out) = nullptr;
        Require(count != 0, STATUS_INVALID_ARGUMENT);
        std::vector<std::string> paths;
        for (const char* name : std::span(NotNull(fileNames), count))
            paths.emplace_back(NotNull(name));
        const std::string others = count == 1 ? "" : fmt::format(" and {} more", count - 1);
        const ControlLock lock = SystemImpl::Of(this).LockChanges();
        *out = &SystemImpl::Of(this).AddAdapter("read:" + paths.front() + others, OpenCaptures(paths));
    });
}

Status System::CheckFiles(const char* const* read, const char* const* written) const
{
    const auto listOf = [](const char* const* names) {
        std::vector<std::string> list;
        for (NotNull(names); *names != nullptr; ++names)
            list.emplace_back(*names);
        return list;
    };
    return Guard([&] { SystemImpl::Of(this).CheckFiles(listOf(read), listOf(written)); });
}

Status System::Transaction_Begin()
{
    return Guard([&] {
        const ControlLock lock = SystemImpl::Of(this).LockChanges();
        SystemImpl::Of(this).BeginTransaction();
    });
}

Status System::Transaction_Commit()
{
    return Guard([&] {
        const ControlLock lock = SystemImpl::Of(this).LockChanges();
        SystemImpl::Of(this).EndTransaction(true);
    });
}

Status System::Transaction_Abort()
{
    return Guard([&] {
        const ControlLock lock = SystemImpl::Of(this).LockChanges();
        SystemImpl::Of(this).EndTransaction(false);
    });
}

Status System::Adapter_Connect(Adapter* adapter)
{
    return Guard([&] {
        SystemImpl& self = SystemImpl::Of(this);
        NotNull(adapter);
        const ControlLock lock = self.LockChanges();
        // Only its address is compared, since the pointer may be anything.
        Require(std::ranges::any_of(self.Adapters(), [&](const Adapter* own) { return own == adapter; }),
                STATUS_INVALID_ADAPTER);
        Require(!adapter->IsConnected(), STATUS_ADAPTER_ALREADY_CONNECTED);
        Require(self.CurrentRun() == nullptr, STATUS_SYSTEM_ALREADY_STARTED);
        Require(self.connected.size() < MaxAdapters, STATUS_TOO_MANY_ADAPTERS);
        self.connected.push_back(&AdapterImpl::Of(adapter));
        self.connected.back()->number = self.connected.size() - 1;
    });
}

Status System::TrackFlows(const FlowTable::Config& config)
{
    return Guard([&] {
        const ControlLock lock = SystemImpl::Of(this).LockChanges();
        SystemImpl::Of(this).StartTracking(config);
    });
}

FlowTable* System::GetFlowTable()
{
    return SystemImpl::Of(this).Flows();
}

Status System::SetDpdkArguments(const char* text)
{
    return Guard([&] {
        const ControlLock lock = SystemImpl::Of(this).LockChanges();
        SystemImpl::Of(this).dpdkArguments = NotNull(text);
    });
}

Status System::GetConfig(Config* out) const
{
    return Guard([&] { *NotNull(out) = SystemImpl::Of(this).Configuration(); });
}

Status System::SetConfig(const Config& config)
{
    return Guard([&] {
        SystemImpl& self = SystemImpl::Of(this);
        RequirePacketSize(config.mPacketSize_byte, MinPacketSize, MaxPacketSize);
        RequireUnused(config.mReserved);
        const ControlLock lock = self.LockChanges();
        Require(self.CurrentRun() == nullptr, STATUS_SYSTEM_ALREADY_STARTED);
        self.Configure(config);
    });
}

Status System::GetInfo(Info* out) const
{
    return Guard([&] { *NotNull(out) = {SystemImpl::Of(this).id, {}}; });
}

Status System::GetState(State* out) const
{
    return Guard([&] { *NotNull(out) = SystemImpl::Of(this).CurrentState(); });
}

Status System::Start(unsigned int flags)
{
    return Guard([&] {
        SystemImpl& self = SystemImpl::Of(this);
        if ((flags & ~START_FLAG_LOOPBACK) != 0)
            throw Error(STATUS_INVALID_ARGUMENT, "{:#x} is not a set of start flags.", flags);
        const ControlLock lock = self.LockChanges();
        self.StartRun();
    });
}

Status System::Wait(unsigned int timeout_ms)
{
    return Guard([&] {
        const std::shared_ptr<Run> run = SystemImpl::Of(this).CurrentRun();
        Require(run != nullptr, STATUS_SYSTEM_NOT_STARTED);
        Require(run->Wait(std::chrono::milliseconds(timeout_ms)), STATUS_TIMEOUT);
    });
}

Status System::Stop()
{
    return Guard([&] { SystemImpl::Of(this).StopRun(); });
}

Status System::Display(FILE* out) const
{
    return Guard([&] {
        const SystemImpl& self = SystemImpl::Of(this);
        fmt::print(NotNull(out), "System {}, {}, frames of up to {} bytes\n", self.id,
                   self.CurrentRun() != nullptr ? "running" : "stopped", self.Configuration().mPacketSize_byte);
        for (const auto& processor : self.processors)
            fmt::print(out, "  Processor: {}\n", processor->GetName());
        for (const AdapterImpl* adapter : self.Adapters())
            fmt::print(out, "  Adapter: {}\n", adapter->name);
    });
}

}
