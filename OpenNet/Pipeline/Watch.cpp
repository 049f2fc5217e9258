#include "OpenNet/Pipeline/Watch.h"

namespace OpenNet::Private
{

const char* FinishedBatch::Reason(unsigned packet) const
{
    switch (const unsigned reason = batch.infos[packet].mReason; reason)
    {
    case OPEN_NET_REASON_TOO_LARGE:
    case OPEN_NET_REASON_GREW_TOO_LARGE:
        return "too_large";
    case OPEN_NET_REASON_UNMATCHED:
        return "unmatched";
    case OPEN_NET_REASON_CLASS:
        return "class";
    case OPEN_NET_REASON_INVALID:
        return "invalid";
    case OPEN_NET_REASON_FAILED:
        return "failed";
    case OPEN_NET_REASON_UNPROCESSED:
        return "unprocessed";
    default:
        return reason - 1 < counters.size() ? counters[reason - 1].c_str() : "filtered";
    }
}

}
