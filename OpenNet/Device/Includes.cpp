#include "OpenNet/Device/Includes.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/File.h"
#include "OpenNet/Device/EmbeddedKernels.h"

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <map>
#include <sstream>

namespace OpenNet::Internal
{

namespace
{

namespace fs = std::filesystem;

constexpr const char* LibraryFolder = "<library>";

/// Takes `word` from the front of `text`, after any blanks.
bool Take(std::string_view& text, std::string_view word)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    if (!text.starts_with(word))
        return false;
    text.remove_prefix(word.size());
    return true;
}

bool IsDirective(std::string_view& line, std::string_view name)
{
    return Take(line, "#") && Take(line, name);
}

/// Whether a block comment is open at the end of `line`.
bool EndsInComment(std::string_view line, bool inComment)
{
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i)
    {
        const std::string_view pair = line.substr(i, 2);
        if (quote != 0 && line[i] == '\\')
            ++i;
        else if (quote != 0)
            quote = line[i] == quote ? '\0' : quote;
        else if (pair == (inComment ? "*/" : "/*"))
        {
            inComment = !inComment;
            ++i;
        }
        else if (!inComment && pair == "//")
            break;
        else if (!inComment && (line[i] == '"' || line[i] == '\''))
            quote = line[i];
    }
    return inComment;
}

/// Without a byte-order mark, or the NUL that `sizeof` a string literal counts.
std::string_view Content(const SourcePiece& piece)
{
    std::string_view text = piece.text;
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    text = text.substr(0, text.find_last_not_of('\0') + 1);
    if (text.find('\0') != std::string_view::npos)
        throw Error(STATUS_OPEN_CL_ERROR,
                    "{} is not OpenCL C text: it holds NUL bytes. If it is UTF-16, save it as "
                    "UTF-8.",
                    piece.name);
    return text;
}

std::string_view TakeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

class Expander
{
public:
    explicit Expander(ProvenanceBuilder* provenance) : mIngredients(provenance) {}

    void Expand(const SourcePiece& piece)
    {
        // Before anything is left out, since reading it has had its cost.
        RequireRoom(mBytesRead += piece.text.size());
        if (!mOpen.empty() && ++mIncludeQty > MaxIncludes)
            throw Error(STATUS_INPUT_FILE_TOO_LARGE,
                        "{} is past the limit of {} includes, where a file counts each time it is named. Include "
                        "each from fewer places.",
                        mOpen.front(), MaxIncludes);
        const std::string identity = fs::path(piece.name).lexically_normal();
        // A file that is being read already has its include guard set, or would never end.
        if (std::ranges::find(mOpen, identity) != mOpen.end())
            return;
        if (mOpen.size() == MaxDepth)
            throw Error(STATUS_OPEN_CL_ERROR, "{}: includes are nested more than {} deep.", piece.name, MaxDepth);
        mOpen.push_back(identity);
        if (mIngredients != nullptr && (piece.isFile ? mIngredients->AddFile(piece.name)
                                                     : piece.folder != LibraryFolder && !piece.name.starts_with('<')))
            mIngredients->AddBytes(piece.text);
        ExpandLines(piece, identity);
        mOpen.pop_back();
    }

    std::string TakeResult() { return std::move(mResult); }

private:
    static constexpr std::size_t MaxDepth = 64;
    static constexpr std::size_t MaxIncludes = 1 << 16;

    void ExpandLines(const SourcePiece& piece, const std::string& identity)
    {
        std::string_view text = Content(piece);
        bool inComment = false;
        bool once = false;
        Mark(piece, 1);
        for (std::size_t number = 1; !text.empty(); ++number)
        {
            const std::string_view line = TakeLine(text);
            std::string_view rest = line;
            if (const auto included = inComment ? std::nullopt : Find(piece, rest))
            {
                Expand(*included);
                Mark(piece, number);
                Put(rest);
            }
            else if (rest = line; !inComment && !once && IsDirective(rest, "pragma") && Take(rest, "once"))
            {
                once = true;
                Put(fmt::format("#ifndef OPEN_NET_ONCE_{0}\n#define OPEN_NET_ONCE_{0}",
                                std::hash<std::string>()(identity)));
                Mark(piece, number);
                Put(rest);
            }
            else
                Put(line);
            inComment = EndsInComment(line, inComment);
            // A branch that is not taken skips the marks in it, but its included lines still count.
            if (rest = line;
                !inComment && !line.ends_with('\\') && Take(rest, "#") && (Take(rest, "el") || Take(rest, "endif")))
                Mark(piece, number + 1);
        }
        if (once)
            Put("#endif");
    }

    /// The file that `line` includes, if it does; `line` keeps what follows the file's name.
    std::optional<SourcePiece> Find(const SourcePiece& from, std::string_view& line)
    {
        if (!IsDirective(line, "include"))
            return std::nullopt;
        const bool quoted = Take(line, "\"");
        const std::size_t end = quoted || Take(line, "<") ? line.find(quoted ? '"' : '>') : std::string_view::npos;
        if (end == std::string_view::npos)
            return std::nullopt;
        const std::string name(line.substr(0, end));
        line.remove_prefix(end + 1);

        const fs::path path = fs::path(from.folder) / name;
        const bool fromLibrary = from.folder == LibraryFolder;
        if (quoted && !fromLibrary && mIngredients != nullptr)
            mIngredients->sought.insert(path);
        if (std::error_code ignored; quoted && !fromLibrary && fs::is_regular_file(path, ignored))
            return SourcePiece{path, path.parent_path(), ReadWholeFile(path, MaxSourceSize), true};
        const std::string embedded = fromLibrary && quoted ? (fs::path(from.name).parent_path() / name).string() : name;
        return FindEmbeddedKernel(embedded) ? std::optional(EmbeddedPiece(embedded)) : std::nullopt;
    }

    void Mark(const SourcePiece& piece, std::size_t line)
    {
        std::string name;
        for (const char c : piece.name)
            name += c == '"' || c == '\\' || c == '?' || c == '\n' || c == '\r' ? fmt::format("\\{:03o}", int{c})
                                                                                : std::string(1, c);
        Put(fmt::format("#line {} \"{}\"", line, name));
    }

    void RequireRoom(std::size_t size) const
    {
        if (size > 2 * MaxSourceSize)
            throw Error(STATUS_INPUT_FILE_TOO_LARGE,
                        "{} with its includes is larger than the limit of {} MiB. Put large tables in a user buffer.",
                        mOpen.empty() ? "The code" : mOpen.front(), MaxSourceSize >> 19);
    }

    void Put(std::string_view line)
    {
        RequireRoom(mResult.size() + line.size());
        mResult.append(line).push_back('\n');
    }

    ProvenanceBuilder* mIngredients;
    std::vector<std::string> mOpen;
    std::size_t mBytesRead = 0;
    std::size_t mIncludeQty = 0;
    std::string mResult;
};

}

std::string ExpandIncludes(const std::vector<SourcePiece>& pieces, ProvenanceBuilder* provenance)
{
    Expander expander(provenance);
    for (const SourcePiece& piece : pieces)
        expander.Expand(piece);
    return expander.TakeResult();
}

std::string RestorePlaces(std::string log, std::string_view expanded)
{
    constexpr std::string_view Prefix = "<kernel>:";
    if (log.find(Prefix) == std::string::npos)
        return log;

    // By the line that each mark stands on: the number of the next line, and its file.
    std::map<std::size_t, std::pair<std::size_t, std::string>> marks;
    for (std::size_t number = 1; !expanded.empty(); ++number)
        if (std::string_view line = TakeLine(expanded); IsDirective(line, "line"))
            std::istringstream(std::string(line)) >> marks[number].first >> std::quoted(marks[number].second);

    for (std::size_t at = 0; (at = log.find(Prefix, at)) != std::string::npos; ++at)
    {
        char* end = nullptr;
        const std::size_t number = std::strtoul(&log[at + Prefix.size()], &end, 10);
        const auto after = marks.lower_bound(number);
        if (after == marks.begin())
            continue;
        const auto& [markedAt, place] = *std::prev(after);
        log.replace(at, end - &log[at], fmt::format("{}:{}", place.second, place.first + number - markedAt - 1));
    }
    return log;
}

bool HasIncludes(std::string_view text)
{
    while (!text.empty())
        if (std::string_view line = TakeLine(text); IsDirective(line, "include"))
            return true;
    return false;
}

SourcePiece EmbeddedPiece(const std::string& path)
{
    return {path, LibraryFolder, std::string(FindEmbeddedKernel(path).value())};
}

}
