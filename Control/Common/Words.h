#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Console
{

using Words = std::vector<std::string>;

constexpr std::size_t LongestLine = 8192;
std::string LongLineRefusal();

/// A line as far as it has been typed.
struct TypedLine
{
    /// Without their quotes.
    Words words;
    /// Where the last word starts if it reaches the line's end; otherwise that end.
    std::size_t lastStart = 0;
    /// The quote that is still open, or 0.
    char quote = 0;
    bool hasComment = false;
};

/// Blanks separate words, except in quotes. In double quotes, `\"` and `\\` stand for their second character.
/// A `#` that starts a word starts a comment.
TypedLine ScanLine(std::string_view line);
/// Throws for a line that is too long, is not text or leaves a quote open.
Words SplitWords(std::string_view line);
/// The way to type this word.
std::string Quoted(const std::string& word);

std::string Joined(const Words& words, std::string_view separator = " ");
/// How many letters are missing, spare, wrong or swapped.
std::size_t EditDistance(std::string_view one, std::string_view other);

/// Returns the words as the library takes them, with null at the end.
std::vector<const char*> AsPointers(const Words& words);

}
