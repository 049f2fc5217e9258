#include "OpenNet/System/Transaction.h"

#include "OpenNet/Device/ProcessorImpl.h"

namespace OpenNet::Internal
{

namespace
{

/// Holds whatever a transaction may have to free on a device: the new lanes if it fails, and the old ones if not.
/// NVIDIA's driver frees memory only once all launches have ended, and one may never end, so another thread does that.
class DeviceGarbage
{
public:
    DeviceGarbage() = default;
    DeviceGarbage(const DeviceGarbage&) = delete;
    DeviceGarbage& operator=(const DeviceGarbage&) = delete;

    ~DeviceGarbage()
    {
        if (replacements->empty())
            return;
        Guard([this] {
            const std::shared_ptr<QueueGroup> group = replacements->front().group;
            RunWithDeadline(
                "opennet-release", 0, [all = replacements] { all->clear(); },
                [&](std::chrono::milliseconds /*waited*/) { group->GetRun().ThrowIfStuck(); });
        });
    }

    const std::shared_ptr<std::vector<QueueGroup::Replacement>> replacements =
        std::make_shared<std::vector<QueueGroup::Replacement>>();
};

}

StageSettings Transaction::SettingsOf(const AdapterImpl& adapter) const
{
    const auto draft = std::ranges::find(mDrafts, &adapter, &decltype(mDrafts)::value_type::first);
    return draft != mDrafts.end() ? draft->second : adapter.Settings();
}

void Transaction::Change(AdapterImpl& adapter, StageSettings settings)
{
    if (const auto draft = std::ranges::find(mDrafts, &adapter, &decltype(mDrafts)::value_type::first);
        draft != mDrafts.end())
        draft->second = std::move(settings);
    else
        mDrafts.emplace_back(&adapter, std::move(settings));
}

void Transaction::Commit(std::recursive_mutex& runMutex)
{
    const DeviceGarbage garbage;
    std::vector<StageList> lists;
    for (const auto& [adapter, settings] : mDrafts)
    {
        for (const BuiltKernel& kernel : settings.kernels)
            if (kernel &&
                (adapter->processor == nullptr || kernel.program->GetDevice() != DeviceOf(adapter->processor)))
                throw Error(STATUS_INVALID_PROCESSOR, "{} was built for another processor than that of {}.",
                            kernel.program->Name(), adapter->name);
        lists.push_back(adapter->MakeStages(settings));
        if (const std::shared_ptr<QueueGroup> group = adapter->GetQueueGroup())
            garbage.replacements->push_back({group, group->MakeLanes(lists.back())});
    }

    // If the run has been stopped meanwhile, the lanes go to groups that nobody will use again.
    const std::scoped_lock lock(runMutex);
    QueueGroup::Switch(*garbage.replacements);
    for (std::size_t i = 0; i < mDrafts.size(); ++i)
        mDrafts[i].first->AdoptSettings(std::move(mDrafts[i].second), lists[i]);
}

}
