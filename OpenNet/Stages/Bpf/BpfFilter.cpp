#include "OpenNet/Stages/Bpf/BpfFilter.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Warning.h"

#include <utility>

namespace OpenNet::Internal
{

namespace
{

/// A live port receives only inbound frames, so these two terms become ones that are always true and always false.
std::string ResolveDirections(const std::string& expression)
{
    const auto isInName = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || std::strchr("._-", letter) != nullptr;
    };
    std::string resolved;
    for (auto at = expression.begin(); at != expression.end();)
    {
        const auto end = std::max(std::find_if_not(at, expression.end(), isInName), at + 1);
        const std::string word(std::exchange(at, end), end);
        resolved += word == "inbound" ? "(len >= 0)" : word == "outbound" ? "(len < 0)" : word;
    }
    return resolved;
}

}

BpfFilter::BpfFilter(const std::string& expression, const PortFacts& port)
    : mExpression(expression), mSource(port.filesRead.empty() ? ResolveDirections(expression) : expression),
      mFirstLinkType(port.linkType)
{
    try
    {
        mPrograms[port.linkType] = BpfProgram(mSource, port.linkType);
    }
    catch (const Error&)
    {
        // In a merged capture, the expression may be meant for the Ethernet frames that come later.
        if (!port.mayMixLinkTypes ||
            Guard([&] { mPrograms[LinkTypeEthernet] = BpfProgram(mSource, LinkTypeEthernet); }) != STATUS_OK)
            throw;
    }
}

const BpfProgram& BpfFilter::For(std::uint16_t linkType) const
{
    const std::scoped_lock lock(mMutex);
    const auto [entry, isNew] = mPrograms.try_emplace(linkType);
    try
    {
        if (isNew)
            entry->second = BpfProgram(mSource, linkType);
    }
    catch (const Error& error)
    {
        Warn("{} Those packets count as unmatched.", error.what());
    }
    return entry->second;
}

}
