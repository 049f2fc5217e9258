#pragma once

#include "OpenNet/Pipeline/SystemImpl.h"

namespace OpenNet::Internal
{

/// Calls `change(adapter)` during a Turn.
Status Change(Adapter* adapter, const auto& change)
{
    return Guard([&] {
        AdapterImpl& self = AdapterImpl::Of(NotNull(adapter));
        const Turn turn = self.system.TakeTurn();
        change(self);
    });
}

/// Calls `change(adapter, steps)` on a copy of the steps, which then takes effect.
Status ChangeSteps(Adapter* adapter, const auto& change)
{
    return Change(adapter, [&](AdapterImpl& self) {
        Steps steps = self.CurrentSteps();
        change(self, steps);
        self.ChangeSteps(steps);
    });
}

}
