#pragma once

#include <optional>
#include <string_view>

namespace OpenNet::Internal
{

/// The text of a file under `Kernels/`, by its path from there. CMake generates the definition.
std::optional<std::string_view> FindEmbeddedKernel(std::string_view path);

}
