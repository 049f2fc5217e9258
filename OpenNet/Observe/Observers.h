#pragma once

#include "OpenNet/Observe/EventObserver.h"
#include "OpenNet/Observe/TraceObserver.h"

#include <list>

namespace OpenNet::Internal
{

/// All the observers of one adapter: its event callback, its traces, its mirror and the host's own. Safe from any
/// thread.
class Observers
{
public:
    /// A callback must not call these four.
    void Add(Observer* observer);
    void Remove(Observer* observer);
    void StartTrace(std::unique_ptr<TraceObserver> trace);
    void StopTraces(void* context);

    /// A callback may call this too.
    void RegisterEventCallback(Adapter::Event_Callback callback, void* context);

    /// Numbers the batch's packets, and shows it to each observer even if one fails. It throws the first failure.
    void Show(FinishedBatchImpl& finished);

private:
    struct Entry
    {
        Observer* observer;
        /// Set if the observer is a trace, which the list owns.
        std::unique_ptr<TraceObserver> trace;
    };

    void Append(Entry entry);
    void RemoveIf(const std::function<bool(const Entry&)>& isToGo);

    /// Without observers, a batch costs one load of this and takes no lock.
    std::atomic<bool> mAny = false;
    std::atomic<std::uint64_t> mNumbered = 0;
    std::recursive_mutex mMutex;
    std::list<Entry> mEntries;
    EventObserver mEvents;
};

}
