#pragma once

#include "OpenNet/Stages/Patterns/PatternFile.h"
#include "OpenNet/Stages/Patterns/StringTable.h"

namespace OpenNet::Internal
{

/// A file of patterns, ready for the host and for a device. It never changes.
struct CompiledPatterns
{
    /// What a match of one of the database's expressions stands for.
    struct Meaning
    {
        std::uint32_t id;
        /// It has an anchor, and so holds only in a packet's own payload.
        bool needsOwnPayload;
    };

    /// Throws all the file's faults at once.
    explicit CompiledPatterns(const std::string& path);

    /// The description of the first pattern with that id that has one, or else the text of the first.
    [[nodiscard]] const std::string& Signature(std::uint32_t id) const;

    Provenance origin;
    /// For people: the sizes, the build time and the slow patterns.
    std::string description;
    std::size_t patternQty = 0;
    std::optional<RegexDatabase> database;
    /// By the index of an expression.
    std::vector<Meaning> meanings;
    /// The distinct ids in rising order, and the signature of each.
    std::vector<std::uint32_t> ids;
    std::vector<std::string> signatures;
    /// None if some pattern sends every packet to the host. Its results are indexes into `ids`.
    std::optional<StringTable> strings;
};

}
