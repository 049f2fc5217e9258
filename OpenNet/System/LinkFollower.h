#pragma once

#include "OpenNet/System/AdapterImpl.h"

namespace OpenNet::Internal
{

/// Takes the links of a bump in the wire down while one of them has failed, so that the neighbours fail over. It lasts
/// for one run, and leaves no link lowered.
class LinkFollower
{
public:
    /// Takes those of the adapters that ask for it, and raises their links. Throws if a port cannot.
    explicit LinkFollower(const std::vector<AdapterImpl*>& adapters);
    LinkFollower(const LinkFollower&) = delete;
    LinkFollower& operator=(const LinkFollower&) = delete;
    ~LinkFollower();

    /// The supervisor calls this at each tick.
    void Follow();

private:
    using Clock = std::chrono::steady_clock;

    struct Side
    {
        AdapterImpl* adapter;
        /// A link that has just been raised has until then to come up.
        Clock::time_point deadline{};
        bool isLowered = false;
        bool hasFailed = false;
    };

    static void SetLowered(Side& side, bool lowered);

    std::vector<Side> mSides;
};

}
