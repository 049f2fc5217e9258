#pragma once

#include <OpenNet/Status.h>

#include <cstdint>
#include <memory>

namespace OpenNet
{

/// Domain names, each of which covers its subdomains, from plain lists, hosts files or Adblock's rules for domains.
///
/// The caller owns it, and uses it from one thread at a time. Adapter::SetNameList shares the names as they stand, so
/// the object may then be changed or destroyed.
class OPEN_NET_PUBLIC NameList
{
public:
    /// A bad line is refused with its file and number, and leaves the list as it was.
    Status Load(const char* fileName);
    /// Joins the names of several files, of at most 1 GiB together.
    Status Load(const char* const* fileNames, unsigned int count);

    /// The distinct names.
    uint64_t GetCount() const;
    /// Whether the name, in any case and with or without a final dot, is on the list or lies within one that is.
    bool Covers(const char* name) const;

    /// Also gives the entries that were skipped, the memory and the build time.
    Status Display(FILE* out) const;

private:
    friend Internal::Access;
    std::shared_ptr<const Internal::LoadedNames> mState;
};

}
