#pragma once

#include "OpenNet/Port/Port.h"
#include "OpenNet/Stages/Bpf/BpfProgram.h"

#include <map>
#include <mutex>

namespace OpenNet::Internal
{

/// A tcpdump expression for one port. It is compiled once for each link type, which can take seconds. Safe from any
/// thread.
class BpfFilter
{
public:
    /// Throws a mistake in the expression now, and not among packets.
    BpfFilter(const std::string& expression, const PortFacts& port);

    /// As it was given.
    [[nodiscard]] const std::string& Expression() const { return mExpression; }
    [[nodiscard]] std::uint16_t FirstLinkType() const { return mFirstLinkType; }

    /// The program lives as long as this object. Where libpcap refuses the expression, it warns and matches nothing.
    [[nodiscard]] const BpfProgram& For(std::uint16_t linkType) const;

    /// Calls `visit(packet, matches)` for each packet of the batch for which `wanted(packet)` holds.
    void Test(const Batch& batch, const auto& wanted, const auto& visit) const
    {
        const BpfProgram* program = nullptr;
        for (unsigned packet = 0, linkType = 0; packet < batch.count; ++packet)
        {
            if (!wanted(packet))
                continue;
            if (program == nullptr || linkType != batch.infos[packet].mLinkType)
                program = &For(linkType = batch.infos[packet].mLinkType);
            visit(packet, program->Matches(batch.Frame(packet), batch.WireSize(packet)));
        }
    }

private:
    std::string mExpression;
    /// What libpcap is given.
    std::string mSource;
    std::uint16_t mFirstLinkType;
    mutable std::mutex mMutex;
    mutable std::map<std::uint16_t, BpfProgram> mPrograms;
};

}
