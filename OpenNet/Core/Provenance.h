#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

struct evp_md_ctx_st;

namespace OpenNet::Internal
{

/// Where a kernel's build or a model came from.
struct Provenance
{
    std::string name;
    std::vector<std::string> files;
    std::string hash;
    /// Since 1970.
    std::uint64_t loaded_ns = 0;
};

/// Takes note of all that is read on the way to one of them.
class ProvenanceBuilder
{
public:
    ProvenanceBuilder();

    /// False if it has been noted before.
    bool AddFile(const std::string& path);
    void AddBytes(std::string_view bytes);
    /// Once, at the end.
    Provenance Finish(std::string name);

    /// Every path at which an include was looked for, also in vain.
    std::set<std::string> sought;

private:
    std::vector<std::string> mFiles;
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> mDigest;
};

}
