#pragma once

#include <OpenNet/Adapter.h>

#include <vector>

namespace OpenNet::Tool
{

/// Tells the operator, on standard error, when an adapter's link or its device fails or comes back.
class Notices
{
public:
    /// After the start. It mentions a port that has fewer queues than were asked for.
    void Follow(Adapter& adapter);
    /// Mentions what has changed since the last call.
    void Look();

private:
    struct Known
    {
        Adapter* adapter;
        bool linkUp = true;
        bool failed = false;
    };

    std::vector<Known> mKnown;
};

}
