// What the name of an output promises about its content. Letter case does not matter.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Internal
{

/// The name's ending as it is spelled, such as ".GZ", if that asks for gzip, zstd or xz. Otherwise it is empty.
std::string_view CompressionSuffix(std::string_view path);

/// Returns the one of `formats` that is the name's extension, ahead of any compression suffix, or else the first.
/// Throws if the extension is that of another well-known format.
std::string ChooseFormat(const std::string& path, const std::vector<std::string>& formats);

}
