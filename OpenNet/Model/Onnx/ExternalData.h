#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace OpenNet::Internal::Neural
{

/// Reads a tensor's `size` bytes from where its `external_data` entries say, which must be within `folder`.
std::string ReadExternalData(const std::optional<std::filesystem::path>& folder,
                             const std::map<std::string, std::string>& entries, std::size_t size);

}
