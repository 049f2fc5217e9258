#pragma once

#include "Kernels/Stages/search.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace OpenNet::Internal
{

struct SoughtString
{
    std::string_view text;
    bool isCaseless;
    /// What the kernel reports for it. With none, finding it only sends the packet to the host.
    std::optional<std::uint32_t> result;
};

/// The tables in which Kernels/Stages/search.cl looks strings up. That file describes them.
struct StringTable
{
    explicit StringTable(std::span<const SoughtString> strings);

    [[nodiscard]] std::size_t MemorySize() const;

    std::vector<std::uint32_t> filter;
    /// The index of each bucket's first entry, and then the number of entries.
    std::vector<std::uint32_t> buckets;
    unsigned bucketBits;
    std::vector<SearchEntry> entries;
    std::vector<unsigned char> texts;
    /// Bit n is set if some key has n bytes.
    unsigned keySizes = 0;
};

}
