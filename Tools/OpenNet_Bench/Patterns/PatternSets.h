#pragma once

#include <random>
#include <span>
#include <string>
#include <vector>

namespace OpenNet::Bench
{

struct BenchPattern
{
    /// For a plain string: its bytes. Otherwise it is empty.
    std::string bytes;
    std::string expression;
    bool isCaseless;
};

/// Makes seeded patterns and text from one vocabulary, so that the text is full of near misses.
class PatternMaker
{
public:
    PatternMaker();

    /// Set A is 20,000 strings, and set B adds 1,000 regular expressions.
    [[nodiscard]] std::span<const BenchPattern> Set(char name) const;
    /// Words, paths and header fields. With `plant`, one of set A's strings is among them.
    std::string Text(std::size_t size, bool plant);
    std::string RandomBytes(std::size_t size);

private:
    const std::string& Word();
    std::string Phrase(std::size_t leastSize);
    std::string NewString();

    std::mt19937 mRandom{17};
    std::vector<std::string> mWords;
    std::vector<BenchPattern> mPatterns;
};

/// A pattern's id is its index.
std::string PatternFileText(std::span<const BenchPattern> patterns);

}
