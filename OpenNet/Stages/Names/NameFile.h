#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Stages/Names/NameSet.h"

namespace OpenNet::Internal
{

/// The names of some files, as they were read. It never changes.
struct LoadedNames
{
    /// For people.
    [[nodiscard]] std::string Description() const;

    NameSet set;
    Provenance origin;
    /// Entries that block no domain, such as a hosts file's own and Adblock's rules for parts of pages.
    std::size_t skippedQty;
    double loadSeconds;
};

/// Reads plain lists, hosts files and Adblock's rules for whole domains. It throws at the first line that it cannot
/// take.
std::shared_ptr<const LoadedNames> LoadNames(const std::vector<std::string>& paths);

}
