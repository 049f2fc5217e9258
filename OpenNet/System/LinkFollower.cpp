#include "OpenNet/System/LinkFollower.h"

#include "OpenNet/Core/Warning.h"

namespace OpenNet::Internal
{

// Raising a link shows that the port can do it, and undoes what a process that was killed has left.
LinkFollower::LinkFollower(const std::vector<AdapterImpl*>& adapters)
{
    for (AdapterImpl* adapter : adapters)
        if (adapter->Configuration().mFlags.mLinkFollow != 0)
            SetLowered(mSides.emplace_back(Side{adapter}), false);
}

LinkFollower::~LinkFollower()
{
    for (Side& side : mSides)
        if (side.isLowered)
            Guard([&] { SetLowered(side, false); });
}

void LinkFollower::Follow()
{
    for (Side& side : mSides)
    {
        const bool isUp = side.adapter->LookAtLink().up;
        if (isUp)
            side.deadline = {};
        side.hasFailed = !isUp && !side.isLowered && Clock::now() >= side.deadline;
    }
    const auto failed = std::ranges::find_if(mSides, &Side::hasFailed);
    const bool lowers = failed != mSides.end();
    for (Side& side : mSides)
        if (!side.hasFailed && side.isLowered != lowers && Guard([&] { SetLowered(side, lowers); }) == STATUS_OK &&
            lowers)
            Warn("{} is taken down while {} has no link.", side.adapter->name, failed->adapter->name);
}

// A link that cannot be lowered is tried again at the next tick. One that cannot be raised fails at its deadline.
void LinkFollower::SetLowered(Side& side, bool lowered)
{
    side.isLowered = false;
    side.deadline = Clock::now() + LongestNegotiation;
    side.adapter->SetLinkLowered(lowered);
    side.isLowered = lowered;
    if (side.adapter->LookAtLink().up)
        side.deadline = {};
}

}
