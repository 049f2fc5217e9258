// The input is a file of names or of patterns. After a zero byte follows a payload to search for those patterns.

#include "OpenNet/Core/Error.h"
#include "OpenNet/Stages/Names/NameFile.h"
#include "OpenNet/Stages/Patterns/CompiledPatterns.h"
#include "Tests/Fuzz/Targets/Targets.h"
#include "Tools/OpenNet_Bench/Folder.h"

#include <algorithm>

namespace OpenNet::Fuzz
{

namespace
{

using namespace Internal;

/// The device passes on only the payloads that hold a required string.
void CheckRequiredStrings(const Pattern& pattern, std::string_view payload)
{
    const RegexDatabase database({&pattern.regex, 1});
    const bool matches = !RegexScanner(database).FindFirst(payload).empty();
    const bool isCaseless = !pattern.facts.isPlainString || pattern.regex.flags.find('i') != std::string::npos;
    const auto fold = [=](char byte) { return isCaseless ? static_cast<char>(SearchLower(byte)) : byte; };
    const bool holdsOne = std::ranges::any_of(pattern.facts.required, [&](const std::string& string) {
        return std::search(payload.begin(), payload.end(), string.begin(), string.end(),
                           [&](char a, char b) { return fold(a) == fold(b); }) != payload.end();
    });
    Expect(!matches || holdsOne || pattern.facts.required.empty(), "each match holds a required string");
    Expect(!pattern.facts.isPlainString || matches == holdsOne, "a plain string matches wherever it stands");
}

bool Loads(const auto& load)
try
{
    load();
    return true;
}
catch (const Error&)
{
    return false;
}

}

bool RunLists(std::string_view input)
{
    static const Bench::Folder folder;
    const std::string_view text = input.substr(0, input.find('\0'));
    const std::string path = folder.Write("list", text);
    if (!Loads([&] { const CompiledPatterns unused(path); }))
        return Loads([&] { LoadNames({path}); });
    for (const Pattern& pattern : PatternFile(path).patterns)
        CheckRequiredStrings(pattern, input.substr(std::min(text.size() + 1, input.size())));
    return true;
}

Inputs ListsSeeds()
{
    const auto with = [](const std::string& file, const std::string& payload) { return file + '\0' + payload; };
    return {with("# A password\n1:/[?&]passw(or)?d=[^&\\s]{1,64}/i", "?PASSWD=1"),
            with(R"(2:/\xde\xad\.a\Qb|\E/)", "\xde\xad.ab|"),
            with(R"(3:/(?x) a b+ (?#c) (?:de|f\v){2}$/m)", "abbdef\n"),
            with(R"(4:/(^|&)[]a[:digit:]]\cA\101x{0,2}\b/s)", "&]\1A"),
            "example.com\n*.example.org # why\n",
            "127.0.0.1 localhost\n0.0.0.0 a.example b.example\n",
            "[Adblock]\n! Title\n||example.net^\n@@||a.example^$image\na.example##.ad\n"};
}

}
