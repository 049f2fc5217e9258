#include "OpenNet/Stages/Names/NameFile.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/LineReader.h"
#include "OpenNet/Core/Warning.h"
#include "OpenNet/Stages/Names/NameReader.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>

namespace OpenNet::Internal
{

namespace
{

/// This keeps the names' offsets within 32 bits.
constexpr std::size_t MaxNameFilesSize = std::size_t{1} << 30;

/// A hosts file may give a link-local address its zone, as in `fe80::1%lo0`.
bool IsAddress(std::string_view word)
{
    const std::string address(word.substr(0, word.find('%')));
    in6_addr parsed{};
    return word == "0" || inet_pton(AF_INET, address.c_str(), &parsed) == 1 ||
           inet_pton(AF_INET6, address.c_str(), &parsed) == 1;
}

bool IsOwnHost(std::string_view name)
{
    constexpr std::array<std::string_view, 9> Names = {
        "localhost",  "localhost.localdomain",   "localhost4", "localhost4.localdomain4",
        "localhost6", "localhost6.localdomain6", "local",      "broadcasthost",
        "0.0.0.0"};
    return std::ranges::count(Names, name) != 0 ||
           (name.starts_with("ip6-") && name.find('.') == std::string_view::npos);
}

std::string_view TakeWord(std::string_view& line)
{
    const std::string_view word = TakeFront(
        line, std::ranges::find_if(line, [](char letter) { return letter == ' ' || letter == '\t'; }) - line.begin());
    line = Trimmed(line);
    return word;
}

/// Gathers the names of a list's lines.
class NameListParser
{
public:
    /// Returns false for a line of no known form.
    bool Take(std::string_view line)
    {
        if (line.empty() || line.front() == '#' || line.front() == '!')
            return true;
        const std::size_t comment = std::min(line.find('#'), line.size());
        if (IsAdblockRule(line, comment))
            return TakeAdblockRule(line);
        std::string_view rest = line.substr(0, std::min({comment, line.find(" !"), line.find("\t!")}));
        const std::string_view first = TakeWord(rest);
        if (mHasAdblockHeader && rest.empty())
            return (!IsPartOfUrl(first) && Add(first)) || Skip();
        if (rest.empty())
            return Add(first) || (mHasAdblockRules && first.find_first_of("/$^") != std::string_view::npos && Skip());
        bool isRight = IsAddress(first);
        while (isRight && !rest.empty())
        {
            const std::string_view name = TakeWord(rest);
            isRight = IsOwnHost(name) ? Skip() : Add(name);
        }
        return isRight;
    }

    void StartFile() { mHasAdblockHeader = mHasAdblockRules = false; }

    /// Each is after a byte for its size.
    std::string names;
    std::size_t nameQty = 0;
    std::size_t skippedQty = 0;

private:
    /// In `example.com##.banner` and its variants, the sign starts no comment. Such a rule hides a part of a page.
    static bool IsAdblockRule(std::string_view line, std::size_t comment)
    {
        const std::string_view sign = line.substr(comment, 3);
        const bool hidesPart = sign.size() == 3 && line[comment - 1] != ' ' && line[comment - 1] != '\t' &&
                               (sign[1] == '#' || std::string_view("@?$%").find(sign[1]) != std::string_view::npos);
        return hidesPart || line.front() == '|' || line.starts_with("@@") ||
               (line.front() == '/' && !line.starts_with("//")) || (line.front() == '[' && line.back() == ']');
    }

    /// In an Adblock list any text is a rule, and one such as `.ads.gif` or `-banner.` matches within URLs.
    static bool IsPartOfUrl(std::string_view rule)
    {
        return rule.find_first_of(".-_") == 0 || rule.substr(0, rule.size() - 1).find('.') == std::string_view::npos;
    }

    bool TakeAdblockRule(std::string_view line)
    {
        mHasAdblockHeader |= line.starts_with("[Adblock");
        mHasAdblockRules = true;
        std::string_view rule = TakeWord(line);
        rule.remove_suffix(rule.ends_with("^|") ? 1 : 0);
        return (rule.starts_with("||") && rule.ends_with('^') && Add(rule.substr(2, rule.size() - 3))) || Skip();
    }

    bool Add(std::string_view name)
    {
        name.remove_prefix(name.starts_with("*.") ? 2 : name.starts_with('.') ? 1 : 0);
        name.remove_suffix(name.ends_with('.') ? 1 : 0);
        mName = name;
        const auto isAllowed = [](char letter) {
            return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '.' ||
                   letter == '-' || letter == '_';
        };
        if (name.starts_with('.') || name.ends_with('.') || name.find("..") != std::string_view::npos ||
            FinishName(mName) != NameOutcome::Named || !std::ranges::all_of(mName, isAllowed))
            return false;
        (names += static_cast<char>(mName.size())) += mName;
        ++nameQty;
        return true;
    }

    bool Skip()
    {
        ++skippedQty;
        return true;
    }

    std::string mName;
    bool mHasAdblockHeader = false;
    bool mHasAdblockRules = false;
};

const char* AdviceFor(std::string_view line)
{
    if (line.find("://") != std::string_view::npos)
        return "Give the domain alone, without the scheme and the path";
    if (std::ranges::any_of(line, [](unsigned char letter) { return letter > '~'; }))
        return "Only ASCII is allowed, so write an international name in its xn-- form";
    return "A line holds one name, a hosts file's entry, *.example.com or ||example.com^";
}

}

std::shared_ptr<const LoadedNames> LoadNames(const std::vector<std::string>& paths)
{
    const auto start = std::chrono::steady_clock::now();
    ProvenanceBuilder provenance;
    NameListParser parser;
    // Pages that stay unused cost nothing, while growing would need the memory twice.
    std::uintmax_t fileSizes = 0;
    for (const std::string& path : paths)
        if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown))
            fileSizes += std::filesystem::file_size(path, unknown) + 1;
    parser.names.reserve(std::min<std::uintmax_t>(fileSizes, MaxNameFilesSize));
    for (const std::string& path : paths)
    {
        const std::size_t namesBefore = parser.nameQty;
        parser.StartFile();
        ReadLines(path, MaxNameFilesSize - parser.names.size(), provenance,
                  [&](unsigned number, std::string_view line) {
                      if (!parser.Take(line))
                          throw Error(STATUS_INVALID_ARGUMENT, "{}:{}: '{}' is not a domain name. {}.", path, number,
                                      line.substr(0, 80), AdviceFor(line));
                  });
        if (parser.nameQty == namesBefore)
            Warn("{} holds no domain name.", path);
    }
    return std::make_shared<LoadedNames>(
        LoadedNames{{std::move(parser.names), parser.nameQty},
                    provenance.Finish(paths.front()),
                    parser.skippedQty,
                    std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()});
}

std::string LoadedNames::Description() const
{
    return fmt::format("Names: {}\nSkipped: {}\nMemory: {} bytes\nBuild time: {:.3f} s\n", set.Size(), skippedQty,
                       set.MemorySize(), loadSeconds);
}

}
