#include "OpenNet/Port/Batch.h"

#include "OpenNet/Core/Warning.h"

#include <mutex>
#include <set>
#include <utility>

namespace OpenNet::Internal
{

void WarnOfUnknownLinkType(std::uint16_t linkType)
{
    if (OpenNet_FindLink(nullptr, 0, linkType).mKnown)
        return;
    static std::mutex mutex;
    static std::set<std::uint16_t> warned;
    const std::scoped_lock lock(mutex);
    if (warned.insert(linkType).second)
        Warn("Packets of link type {} are not parsed: they have no addresses or payload, and count as unparsed.",
             linkType);
}

void Batch::Postpone(unsigned packet)
{
    for (unsigned later = packet; later < count; ++later)
        if (slots[later].offset != 0)
            Describe(infos[later], slots[later], infos[later].mLinkType);
    postponedQty += count - packet;
    selectedQty = count = packet;
}

bool Batch::MoveToNextPart()
{
    if (postponedQty == 0)
    {
        ShiftArrays(-std::ptrdiff_t{finishedQty});
        count += std::exchange(finishedQty, 0);
        return false;
    }
    ShiftArrays(count);
    finishedQty += count;
    // The first stages repeat their work on whatever is postponed again, so a part is not much larger than the last.
    count = std::min(postponedQty, 2 * count + 16);
    postponedQty -= count;
    return true;
}

void Batch::ShiftArrays(std::ptrdiff_t packets)
{
    infos += packets;
    slots += packets;
    origins += packets * originStep;
    offloads += offloads != nullptr ? packets : 0;
    captureInfos += captureInfos != nullptr ? packets * captureInfoStep : 0;
}

}
