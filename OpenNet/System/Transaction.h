#pragma once

#include "OpenNet/System/AdapterImpl.h"

namespace OpenNet::Internal
{

/// Changes to the stages of any number of one System's adapters, which take effect together or not at all. A setter
/// that is called outside System::Transaction_Begin makes one of its own.
class Transaction
{
public:
    /// The adapter's settings with the changes so far.
    [[nodiscard]] StageSettings SettingsOf(const AdapterImpl& adapter) const;
    void Change(AdapterImpl& adapter, StageSettings settings);

    /// Builds and tries the new stages while the packets flow, and then switches. `runMutex` is held only for the
    /// switch, so that a Stop never waits for a compiler. If it throws, nothing has changed.
    void Commit(std::recursive_mutex& runMutex);

private:
    std::vector<std::pair<AdapterImpl*, StageSettings>> mDrafts;
};

}
