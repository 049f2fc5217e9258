#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Core/Text.h"

#include <functional>

namespace OpenNet::Internal
{

/// The longest line of a list.
constexpr std::size_t MaxLineSize = 64 << 10;

/// Calls `take(number, line)` for each line of a text file, trimmed and numbered from 1, without holding the whole file
/// in memory. It refuses a file of more than `limit` bytes.
void ReadLines(const std::string& path, std::size_t limit, ProvenanceBuilder& provenance,
               const std::function<void(unsigned, std::string_view)>& take);

}
