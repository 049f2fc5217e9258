#include "OpenNet/Stages/Patterns/CompiledPatterns.h"

#include "OpenNet/Core/Error.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace OpenNet::Internal
{

namespace
{

bool Compiles(const Regex& regex)
try
{
    const RegexDatabase unused({&regex, 1});
    return true;
}
catch (const RegexFault&)
{
    return false;
}

/// Hyperscan stops at the first expression that it refuses, so the search goes on behind each one. Strings that are
/// short enough to be sure of are left out.
[[noreturn]] void ThrowAllFaults(PatternFile& file, const std::string& otherwise)
{
    std::vector<Regex> regexes;
    std::vector<unsigned> lines;
    for (const Pattern& pattern : file.patterns)
        if (!pattern.facts.isPlainString || pattern.regex.text.size() > 1000)
        {
            regexes.push_back(pattern.regex);
            lines.push_back(pattern.line);
        }
    for (std::size_t first = 0; first < regexes.size();)
        try
        {
            const RegexDatabase unused({regexes.begin() + first, regexes.end()});
            break;
        }
        catch (const RegexFault& fault)
        {
            file.AddFault(lines.at(first + fault.index), fault.reason);
            first += fault.index + 1;
        }
    file.ThrowFaults();
    throw Error(STATUS_INVALID_ARGUMENT, "{}: {}", file.origin.name, otherwise);
}

void BuildDatabase(PatternFile& file, CompiledPatterns& compiled)
{
    if (file.HasFaults())
        ThrowAllFaults(file, "");
    std::vector<Regex> regexes;
    for (const Pattern& pattern : file.patterns)
    {
        regexes.push_back(pattern.regex);
        compiled.meanings.push_back({pattern.id, pattern.facts.hasAnchor});
        // What is left of `(^|&)key=` without its anchor still holds across segments.
        if (Regex rest{pattern.facts.withoutAnchors, pattern.regex.flags};
            pattern.facts.hasAnchor && !rest.text.empty() && Compiles(rest))
        {
            regexes.push_back(std::move(rest));
            compiled.meanings.push_back({pattern.id, false});
        }
    }
    try
    {
        compiled.database.emplace(regexes);
    }
    catch (const RegexFault& fault)
    {
        ThrowAllFaults(file, fault.reason);
    }
}

void ListSignatures(const std::vector<Pattern>& patterns, CompiledPatterns& compiled)
{
    std::vector<const Pattern*> sorted(patterns.size());
    std::ranges::transform(patterns, sorted.begin(), [](const Pattern& pattern) { return &pattern; });
    std::ranges::stable_sort(sorted, {},
                             [](const Pattern* one) { return std::pair(one->id, one->description.empty()); });
    for (const Pattern* pattern : sorted)
        if (compiled.ids.empty() || compiled.ids.back() != pattern->id)
        {
            compiled.ids.push_back(pattern->id);
            compiled.signatures.push_back(!pattern->description.empty()
                                              ? pattern->description
                                              : fmt::format("/{}/{}", pattern->regex.text, pattern->regex.flags));
        }
}

std::optional<StringTable> BuildStrings(const std::vector<Pattern>& patterns, const std::vector<std::uint32_t>& ids)
{
    std::vector<SoughtString> sought;
    for (const auto& [id, regex, facts, description, line] : patterns)
    {
        if (facts.required.empty())
            return std::nullopt;
        const std::uint32_t index = std::ranges::lower_bound(ids, id) - ids.begin();
        for (const std::string& text : facts.required)
            sought.push_back({text, !facts.isPlainString || regex.flags.find('i') != std::string::npos,
                              facts.isPlainString ? std::optional(index) : std::nullopt});
    }
    return StringTable(sought);
}

std::string DescribeSlowPatterns(const PatternFile& file)
{
    constexpr std::size_t ShortestUseful = 3;
    std::string text;
    for (const auto& [id, regex, facts, description, line] : file.patterns)
    {
        const auto isShort = [](const std::string& string) { return string.size() < ShortestUseful; };
        if (!facts.isPlainString && (facts.required.empty() || std::ranges::any_of(facts.required, isShort)))
            text += fmt::format("Slow: {}:{}: pattern {} {}\n", file.origin.name, line, id,
                                facts.required.empty()
                                    ? "has no string that every match contains, so the host searches every packet"
                                    : "has only a string of one or two bytes, so the host searches many packets");
    }
    return text;
}

}

CompiledPatterns::CompiledPatterns(const std::string& path)
{
    const auto start = std::chrono::steady_clock::now();
    PatternFile file(path);
    BuildDatabase(file, *this);
    ListSignatures(file.patterns, *this);
    strings = BuildStrings(file.patterns, ids);
    patternQty = file.patterns.size();
    const std::size_t stringQty =
        std::ranges::count_if(file.patterns, [](const Pattern& pattern) { return pattern.facts.isPlainString; });
    description = fmt::format(
        "Patterns: {}\nPlain strings: {}\nRegular expressions: {}\nMemory: {} bytes\nBuild time: "
        "{:.3f} s\n{}",
        patternQty, stringQty, patternQty - stringQty, database->MemorySize() + (strings ? strings->MemorySize() : 0),
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(), DescribeSlowPatterns(file));
    origin = std::move(file.origin);
}

const std::string& CompiledPatterns::Signature(std::uint32_t id) const
{
    return signatures.at(std::ranges::lower_bound(ids, id) - ids.begin());
}

}
