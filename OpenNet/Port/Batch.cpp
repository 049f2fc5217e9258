#include "OpenNet/Port/Batch.h"

#include "OpenNet/Core/Warning.h"

#include <mutex>
#include <set>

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

}
