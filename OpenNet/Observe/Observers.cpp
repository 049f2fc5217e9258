#include "OpenNet/Observe/Observers.h"

#include "OpenNet/Core/Warning.h"

namespace OpenNet::Internal
{

void Observers::Add(Observer* observer)
{
    Append({observer, nullptr});
}

void Observers::Remove(Observer* observer)
{
    RemoveIf([&](const Entry& entry) { return entry.observer == observer; });
}

void Observers::StartTrace(std::unique_ptr<TraceObserver> trace)
{
    Observer* const observer = trace.get();
    Append({observer, std::move(trace)});
}

void Observers::StopTraces(void* context)
{
    RemoveIf([&](const Entry& entry) { return entry.trace != nullptr && entry.trace->context == context; });
}

// The observer stays in the list after its callback has gone, since Show may be walking that list on this thread.
void Observers::RegisterEventCallback(Adapter::Event_Callback callback, void* context)
{
    const std::scoped_lock lock(mMutex);
    if (callback != nullptr)
        Append({&mEvents, nullptr});
    mEvents.callback = callback;
    mEvents.context = context;
}

void Observers::Append(Entry entry)
{
    const std::scoped_lock lock(mMutex);
    if (std::ranges::count(mEntries, entry.observer, &Entry::observer) == 0)
        mEntries.push_back(std::move(entry));
    mAny = true;
}

void Observers::RemoveIf(const std::function<bool(const Entry&)>& isToGo)
{
    const std::scoped_lock lock(mMutex);
    mEntries.remove_if(isToGo);
    mAny = !mEntries.empty();
}

void Observers::Show(FinishedBatchImpl& finished)
{
    if (!mAny.load(std::memory_order_relaxed) && finished.batch.findings.warnings.empty())
        return static_cast<void>(mNumbered.fetch_add(finished.batch.count, std::memory_order_relaxed));

    const std::scoped_lock lock(mMutex);
    finished.numberedBefore = mNumbered.fetch_add(finished.batch.count, std::memory_order_relaxed);
    for (const PacketWarning& warning : finished.batch.findings.warnings)
        Warn("Packet {}: {}", finished.Number(warning.packet), warning.text);
    std::exception_ptr failure;
    for (const Entry& entry : mEntries)
        try
        {
            Succeed(entry.observer->Observe(finished));
        }
        catch (...)
        {
            failure = failure ? failure : std::current_exception();
        }
    RemoveIf([](const Entry& entry) { return entry.trace != nullptr && entry.trace->HasEnded(); });
    if (failure)
        std::rethrow_exception(failure);
}

}
