#include "Tools/OpenNet_Tool/Run/Notices.h"

#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <fmt/core.h>

#include <utility>

namespace OpenNet::Tool
{

namespace
{

void Tell(const Adapter& adapter, const std::string& news)
{
    PrintNotice(fmt::format("{}: {}", adapter.GetName(), news));
}

}

void Notices::Follow(Adapter& adapter)
{
    const Adapter::Config config = Get(adapter, &Adapter::GetConfig);
    const Adapter::State state = Get(adapter, &Adapter::GetState);
    if (state.mQueueQty < config.mQueueQty)
        Tell(adapter, fmt::format("It receives on {} of the {} queues, which is all that it has.", state.mQueueQty,
                                  config.mQueueQty));
    mKnown.push_back({&adapter});
}

void Notices::Look()
{
    for (auto& [adapter, linkUp, failed] : mKnown)
    {
        const Adapter::Config config = Get(*adapter, &Adapter::GetConfig);
        const Adapter::State state = Get(*adapter, &Adapter::GetState);
        if (std::exchange(linkUp, state.mFlags.mLinkUp != 0) != (state.mFlags.mLinkUp != 0))
            Tell(*adapter, linkUp ? "The link is up." : "The link is down or gone. Traffic resumes when it is back.");

        if (std::exchange(failed, state.mFlags.mFailed != 0) == (state.mFlags.mFailed != 0))
            continue;
        const Status failure = adapter->GetFailure();
        if (failure == STATUS_OK)
            Tell(*adapter, "Its packets are processed again.");
        else if (failure != STATUS_LAUNCH_STUCK && config.mOnFailure != Adapter::ON_FAILURE_STOP)
            Tell(*adapter,
                 fmt::format("{} Its packets now {}, until the kernel or the model is replaced.",
                             Status_GetLastMessage(),
                             config.mOnFailure == Adapter::ON_FAILURE_PASS ? "pass unfiltered" : "are dropped"));
    }
}

}
