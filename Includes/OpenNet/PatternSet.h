#pragma once

#include <OpenNet/Status.h>

#include <memory>

namespace OpenNet
{

/// Strings and regular expressions to search payloads for, from a file of lines such as `1001:/passw(or)?d=/i`.
///
/// The caller owns it, and uses it from one thread at a time. Adapter::SetPatterns shares the patterns as they stand,
/// so the object may then be changed or destroyed.
class OPEN_NET_PUBLIC PatternSet
{
public:
    /// Compiles up to 250,000 patterns, which can take many seconds. A failure names every bad line, and leaves the set
    /// as it was. STATUS_NOT_SUPPORTED in a build without Hyperscan.
    Status Load(const char* fileName);

    unsigned int GetCount() const;

    /// Also gives the memory, the build time, and the patterns that keep a GPU from sparing the host its work.
    Status Display(FILE* out) const;

private:
    friend Internal::Access;
    std::shared_ptr<const Internal::CompiledPatterns> mState;
};

}
