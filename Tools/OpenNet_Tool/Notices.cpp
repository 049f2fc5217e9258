#include "Tools/OpenNet_Tool/Notices.h"

#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Text.h"

#include <fmt/core.h>

#include <utility>

namespace OpenNet::Tool
{

namespace
{

// A standard error that has gone must not end the run, so this ignores failure.
void Mention(const Adapter& adapter, const std::string& news)
{
    std::fputs(Printable(fmt::format("OpenNet_Tool: {}: {}\n", adapter.GetName(), news)).c_str(), stderr);
}

}

void Notices::Follow(Adapter& adapter)
{
    Adapter::Config config{};
    Adapter::State state{};
    Check(adapter.GetConfig(&config));
    Check(adapter.GetState(&state));
    if (state.mQueueQty < config.mQueueQty)
        Mention(adapter, fmt::format("It receives on {} of the {} queues, which is all that it has.", state.mQueueQty,
                                     config.mQueueQty));
    mKnown.push_back({&adapter});
}

void Notices::Look()
{
    for (auto& [adapter, linkUp, failed] : mKnown)
    {
        Adapter::Config config{};
        Adapter::State state{};
        Check(adapter->GetConfig(&config));
        Check(adapter->GetState(&state));
        if (std::exchange(linkUp, state.mFlags.mLinkUp != 0) != (state.mFlags.mLinkUp != 0))
            Mention(*adapter,
                    linkUp ? "The link is up." : "The link is down or gone. Traffic resumes when it is back.");

        if (std::exchange(failed, state.mFlags.mFailed != 0) == (state.mFlags.mFailed != 0))
            continue;
        const Status failure = adapter->GetFailure();
        if (failure == STATUS_OK)
            Mention(*adapter, "Its packets are processed again.");
        else if (failure != STATUS_LAUNCH_STUCK && config.mOnFailure != Adapter::ON_FAILURE_STOP)
            Mention(*adapter,
                    fmt::format("{} Its packets now {}, until the kernel or the model is replaced.",
                                Status_GetLastMessage(),
                                config.mOnFailure == Adapter::ON_FAILURE_PASS ? "pass unfiltered" : "are dropped"));
    }
}

}
