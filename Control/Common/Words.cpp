#include "Control/Common/Words.h"

#include "Control/Common/Failure.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iomanip>
#include <numeric>
#include <sstream>

namespace OpenNet::Console
{

namespace
{
/// Commands copied from a web page or a document often have it.
constexpr std::string_view NoBreakSpace = "\u00a0";
constexpr std::string_view Blanks = " \t\r\n";
}

std::string LongLineRefusal()
{
    return fmt::format("The line is longer than the limit of {} bytes. Put long text in a file.", LongestLine);
}

TypedLine ScanLine(std::string_view line)
{
    TypedLine typed{{}, line.size()};
    for (std::size_t at = 0; at < line.size() && !typed.hasComment; ++at)
    {
        const char c = line[at];
        const std::string_view pair = line.substr(at, 2);
        if (typed.quote == 0 && (Blanks.find(c) != std::string_view::npos || pair == NoBreakSpace))
        {
            at += pair == NoBreakSpace;
            typed.lastStart = line.size();
            continue;
        }
        if (typed.lastStart == line.size())
        {
            typed.hasComment = c == '#';
            if (typed.hasComment)
                continue;
            typed.words.emplace_back();
            typed.lastStart = at;
        }

        if (typed.quote == 0 && (c == '"' || c == '\''))
            typed.quote = c;
        else if (typed.quote != 0 && c == typed.quote)
            typed.quote = 0;
        else if (typed.quote == '"' && (pair == "\\\"" || pair == "\\\\"))
            typed.words.back() += line[++at];
        else
            typed.words.back() += c;
    }
    return typed;
}

Words SplitWords(std::string_view line)
{
    if (line.find('\0') != std::string_view::npos)
        throw Failure("This is not text: it holds NUL bytes. If it is UTF-16, save it as UTF-8.");
    if (line.size() > LongestLine)
        throw Failure("{}", LongLineRefusal());
    TypedLine typed = ScanLine(line);
    if (typed.quote != 0)
        throw Failure("The quote {} is not closed. Close it, or put the word in the other kind of quotes.",
                      typed.quote);
    return std::move(typed.words);
}

std::string Quoted(const std::string& word)
{
    if (!word.empty() && word.find_first_of("\"'") == std::string::npos && ScanLine(word).words == Words{word})
        return word;
    std::ostringstream text;
    text << std::quoted(word);
    return text.str();
}

std::string Joined(const Words& words, std::string_view separator)
{
    return fmt::to_string(fmt::join(words, separator));
}

std::size_t EditDistance(std::string_view one, std::string_view other)
{
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above;
    for (std::size_t i = 1; i <= one.size(); ++i)
    {
        const std::vector<std::size_t> twoAbove = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= other.size(); ++j)
        {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] != other[j - 1])});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

std::vector<const char*> AsPointers(const Words& words)
{
    std::vector<const char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), &std::string::c_str);
    return pointers;
}

}
