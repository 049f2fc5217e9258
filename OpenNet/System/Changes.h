// What the functions of the public Adapter share.
#pragma once

#include "OpenNet/System/SystemImpl.h"

namespace OpenNet::Internal
{

inline SystemImpl& SystemOf(const AdapterImpl& adapter)
{
    return SystemImpl::Of(&adapter.system);
}

inline void RequireStopped(const AdapterImpl& adapter)
{
    Require(!adapter.IsConnected() || SystemOf(adapter).CurrentRun() == nullptr, STATUS_ADAPTER_RUNNING);
}

/// Calls `change(adapter)` with the System's ControlLock.
Status Change(Adapter* adapter, const auto& change)
{
    return Guard([&] {
        AdapterImpl& self = AdapterImpl::Of(NotNull(adapter));
        const ControlLock lock = SystemOf(self).LockChanges();
        change(self);
    });
}

/// Calls `change(adapter, settings)` on a copy of the settings, which then takes effect as a transaction does.
Status ChangeStages(Adapter* adapter, const auto& change)
{
    return Change(adapter, [&](AdapterImpl& self) {
        StageSettings settings = SystemOf(self).SettingsOf(self);
        change(self, settings);
        SystemOf(self).ChangeSettings(self, std::move(settings));
    });
}

/// Checks that the chain has that place, to be replaced. A running adapter keeps its chain if a Kernel is destroyed.
inline void RequireFilterAt(const AdapterImpl& adapter, const StageSettings& settings, unsigned index)
{
    Require(settings.HasFilter() || adapter.GetQueueGroup() != nullptr, STATUS_FILTER_NOT_SET);
    Require(index < settings.kernels.size(), STATUS_INVALID_INDEX);
}

}
