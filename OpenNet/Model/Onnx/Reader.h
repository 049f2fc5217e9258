#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Model/Graph.h"

#include <filesystem>

namespace OpenNet::Internal::Neural
{

/// Checks the file's structure, but no operator. `folder` holds any external data; a model from memory has none.
Graph ReadOnnx(std::string_view content, const std::optional<std::filesystem::path>& folder,
               ProvenanceBuilder* provenance = nullptr);

}
