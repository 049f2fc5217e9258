#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Stages/Patterns/Expression.h"
#include "OpenNet/Stages/Patterns/Hyperscan.h"

namespace OpenNet::Internal
{

constexpr std::size_t MaxPatterns = 250'000;

struct Pattern
{
    std::uint32_t id;
    Regex regex;
    ExpressionFacts facts;
    /// The comment directly above it, if any.
    std::string description;
    unsigned line;
};

/// The lines `ID:/EXPRESSION/FLAGS` of one file, and what is wrong with any of them.
class PatternFile
{
public:
    explicit PatternFile(const std::string& path);

    void AddFault(unsigned line, const std::string& reason) { mFaults.emplace_back(line, reason); }
    [[nodiscard]] bool HasFaults() const { return !mFaults.empty(); }
    /// Throws them all at once, if there are any.
    void ThrowFaults();

    /// Those in which no fault has shown while reading.
    std::vector<Pattern> patterns;
    Provenance origin;

private:
    std::vector<std::pair<unsigned, std::string>> mFaults;
};

}
