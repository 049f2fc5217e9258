#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Core/SourceText.h"

namespace OpenNet::Internal
{

/// Joins the pieces into one text, with each `#include` replaced by its file: the one beside the including file, or one
/// that is built into the library. `#line` keeps every name and line number.
///
/// Compilers thus need no include path (they disagree on quoting one), and the text is all that a cache must compare.
/// An include that is not found is left for the compiler, since it may lie in a branch that is not taken.
/// `provenance` gets the user's own files and text.
std::string ExpandIncludes(const std::vector<SourcePiece>& pieces, ProvenanceBuilder* provenance = nullptr);

/// NVIDIA's compiler ignores `#line`, and reports places as `<kernel>:LINE:`. This gives them their files and lines.
std::string RestorePlaces(std::string log, std::string_view expanded);

bool HasIncludes(std::string_view text);

/// A file under `Kernels/`.
SourcePiece EmbeddedPiece(const std::string& path);

}
