// All that the library asks of Hyperscan.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct hs_database;
struct hs_scratch;

namespace OpenNet::Internal
{

struct Regex
{
    std::string text;
    /// Some of the letters `i`, `s` and `m`.
    std::string flags;
};

/// Why Hyperscan refuses the expression at that index.
struct RegexFault
{
    std::size_t index;
    std::string reason;
};

/// Returns why the expression cannot be searched for, as far as that shows without compiling it.
std::optional<std::string> FindFault(const Regex& regex);

/// Compiled expressions. It never changes, and is safe from any thread.
class RegexDatabase
{
public:
    /// Throws RegexFault for the first expression that Hyperscan refuses.
    explicit RegexDatabase(std::span<const Regex> regexes);

    [[nodiscard]] std::size_t MemorySize() const;

private:
    friend class RegexScanner;
    /// Null if there is no expression.
    std::shared_ptr<hs_database> mDatabase;
    std::size_t mRegexQty = 0;
};

/// Searches for a database's expressions, on one thread at a time.
class RegexScanner
{
public:
    struct Hit
    {
        /// The expression's index, and the offset after the match.
        unsigned index;
        unsigned end;

        auto operator<=>(const Hit&) const = default; // NOLINT(modernize-use-nullptr)
    };

    explicit RegexScanner(const RegexDatabase& database);

    /// Returns every place at which a match ends. They are valid until the next call.
    const std::vector<Hit>& FindAll(std::string_view bytes);
    /// The same, with only one hit for each expression.
    const std::vector<Hit>& FindFirst(std::string_view bytes);

private:
    using OnMatch = int (*)(unsigned index, unsigned long long start, unsigned long long end, unsigned flags, void*);

    const std::vector<Hit>& Scan(std::string_view bytes, OnMatch onMatch);

    std::shared_ptr<hs_database> mDatabase;
    std::shared_ptr<hs_scratch> mScratch;
    std::vector<Hit> mHits;
    /// By expression: whether FindFirst has a hit for it.
    std::vector<bool> mIsHit;
};

}
