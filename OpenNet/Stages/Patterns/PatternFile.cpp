#include "OpenNet/Stages/Patterns/PatternFile.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/LineReader.h"
#include "OpenNet/Core/Warning.h"

#include <algorithm>
#include <charconv>

namespace OpenNet::Internal
{

namespace
{

constexpr std::size_t MaxPatternFileSize = 64 << 20;

/// Fills in the pattern's id, expression and facts. Returns what is wrong with the line, if anything.
std::optional<std::string> ParsePattern(std::string_view line, Pattern& pattern)
{
    const std::size_t colon = std::min(line.find(':'), line.size() - 1);
    const std::string_view id = Trimmed(line.substr(0, colon));
    const std::string_view rest = Trimmed(line.substr(colon + 1));
    const std::size_t slash = rest.rfind('/');
    if (line[colon] != ':' || !rest.starts_with('/') || slash == 0)
        return "A pattern has the form ID:/EXPRESSION/FLAGS, as in 1001:/passw(or)?d=/i.";
    if (const auto [end, error] = std::from_chars(id.begin(), id.end(), pattern.id);
        end != id.end() || error != std::errc())
        return fmt::format("The id '{}' is not a number from 0 to {}.", id.substr(0, 40), UINT32_MAX);

    pattern.regex = {std::string(rest.substr(1, slash - 1)), std::string(rest.substr(slash + 1))};
    if (pattern.regex.flags.find_first_not_of("ism") != std::string::npos)
        return fmt::format("The flags are i, s and m, not '{}'. A comment goes on the line above.",
                           pattern.regex.flags.substr(0, 40));
    // Hyperscan's results are undefined for input that is not valid UTF-8.
    if (pattern.regex.text.starts_with("(*"))
        return "Payloads are bytes, so verbs such as (*UTF8) are not supported.";
    pattern.facts = ExamineExpression(pattern.regex.text);
    if (pattern.facts.hasOpenRepeat)
        return "{,n} is plain text in this language. Write {0,n} for a repeat, or \\{,n} for the text.";
    return pattern.facts.isPlainString ? std::nullopt : FindFault(pattern.regex);
}

}

PatternFile::PatternFile(const std::string& path)
{
    // The lines are counted before any is examined, so that too many are refused quickly.
    struct Line
    {
        unsigned number;
        std::string text;
        std::string comment;
    };
    std::vector<Line> lines;
    std::string comment;
    ProvenanceBuilder provenance;
    ReadLines(path, MaxPatternFileSize, provenance, [&](unsigned number, std::string_view line) {
        if (!line.empty() && line.front() != '#')
            lines.push_back({number, std::string(line), comment});
        comment = line.starts_with('#') ? Trimmed(line.substr(1)) : "";
        if (lines.size() > MaxPatterns)
            throw Error(STATUS_INPUT_FILE_TOO_LARGE, "{} has more patterns than the limit of {}.", path, MaxPatterns);
    });
    origin = provenance.Finish(path);
    if (lines.empty())
        Warn("{} holds no pattern.", path);

    for (Line& line : lines)
    {
        Pattern pattern{0, {}, {}, std::move(line.comment), line.number};
        if (const std::optional<std::string> fault = ParsePattern(line.text, pattern))
            AddFault(line.number, *fault);
        else
            patterns.push_back(std::move(pattern));
    }
}

void PatternFile::ThrowFaults()
{
    constexpr std::size_t MostShown = 1000;
    if (mFaults.empty())
        return;
    std::ranges::sort(mFaults);
    std::string message;
    for (const auto& [line, reason] : std::span(mFaults).first(std::min(mFaults.size(), MostShown)))
        message += fmt::format("{}{}:{}: {}", message.empty() ? "" : "\n", origin.name, line, reason);
    if (mFaults.size() > MostShown)
        message += fmt::format("\n{} more lines have faults.", mFaults.size() - MostShown);
    throw Error(STATUS_INVALID_ARGUMENT, "{}", message);
}

}
