#pragma once

#include "Tools/OpenNet_Bench/Patterns/PatternSets.h"

#include <memory>

struct hs_database;

namespace OpenNet::Bench
{

/// Hyperscan with nothing around it. It takes the payloads one by one, and only counts the matches.
class BareHyperscan
{
public:
    /// Builds it in several ways that are all exact: with and without HS_FLAG_SINGLEMATCH, and with the strings among
    /// the expressions or in a database for literals.
    explicit BareHyperscan(std::span<const BenchPattern> patterns);

    [[nodiscard]] std::vector<bool> WhichMatch(std::span<const std::string> payloads) const;
    /// From now on it uses the way that is fastest for these payloads.
    void ChooseFor(std::span<const std::string> payloads);
    /// Millions of payloads a second, on that many cores together.
    [[nodiscard]] double Rate(std::span<const std::string> payloads, unsigned threads, double seconds) const;

private:
    using Databases = std::vector<std::shared_ptr<hs_database>>;

    std::vector<Databases> mWays;
    std::size_t mChosen = 0;
};

}
