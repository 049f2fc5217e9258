#include "OpenNet/Stages/Legend.h"

namespace OpenNet::Internal
{

const char* Legend::DropReason(const Batch& batch, unsigned packet) const
{
    switch (const unsigned reason = batch.infos[packet].mReason; reason)
    {
    case OPEN_NET_REASON_TOO_LARGE:
    case OPEN_NET_REASON_GREW_TOO_LARGE:
        return "too_large";
    case OPEN_NET_REASON_UNMATCHED:
        return "unmatched";
    case OPEN_NET_REASON_UNPARSED:
        return "unparsed";
    case OPEN_NET_REASON_CLASS:
        return "class";
    case OPEN_NET_REASON_NAME:
        return "name";
    case OPEN_NET_REASON_PATTERN:
        return "pattern";
    case OPEN_NET_REASON_NOT_ADMITTED:
        return batch.FlowNotes() != nullptr && batch.FlowNotes()[packet].id != 0 ? "midstream" : "flow_limit";
    case OPEN_NET_REASON_FLOW:
    case OPEN_NET_REASON_FLOW_IN_FLIGHT:
        return flowNames != nullptr ? flowNames->Text(batch.FlowNotes()[packet].reason) : "filtered";
    case OPEN_NET_REASON_INVALID:
        return "invalid";
    case OPEN_NET_REASON_FAILED:
        return "failed";
    case OPEN_NET_REASON_UNPROCESSED:
        return "unprocessed";
    case 0:
        return "filtered";
    default:
        const std::size_t kernel = batch.Chain() != nullptr ? batch.Chain()[packet].mKernel : 0;
        const bool isNamed = kernel < reasons.size() && reason <= reasons[kernel].size();
        return isNamed ? reasons[kernel][reason - 1].c_str() : "filtered";
    }
}

}
