#include "Tools/OpenNet_Tool/Options/ConfigFile.h"

#include "Control/Common/Words.h"

#include <boost/algorithm/string.hpp>

#include <glob.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <regex>

namespace OpenNet::Tool
{

namespace
{

namespace fs = std::filesystem;

std::string ReadConfigText(const std::string& path)
{
    constexpr std::streamsize LargestFile = 1 << 20;
    std::ifstream file(path, std::ios::binary);
    std::string text(LargestFile + 1, '\0');
    text.resize(file.read(text.data(), LargestFile + 1).gcount());
    if (file)
        throw Failure("{} is larger than the limit of 1 MiB. Check that it is the file you meant.", path);
    if (!file.eof())
        throw Failure("Cannot read {}: {}. Check its name and permissions.", path, std::strerror(errno));
    if (text.find('\0') != std::string::npos)
        throw UsageError(
            fmt::format("{} is not a configuration: it holds NUL bytes. If it is UTF-16, save it as UTF-8.", path));
    // Editors add the first, and text that is pasted from a web page has no-break spaces.
    boost::erase_all(text, "\xEF\xBB\xBF");
    boost::replace_all(text, "\xC2\xA0", " ");
    boost::replace_all(text, "\r\n", "\n");
    boost::replace_all(text, "\r", "\n");
    return text;
}

/// A comment starts at a `#` that begins a word outside quotes.
std::string WithoutComment(std::string_view line)
{
    char quote = 0;
    std::size_t end = 0;
    for (; end < line.size(); ++end)
        if (quote == 0 && line[end] == '#' && (end == 0 || line[end - 1] == ' ' || line[end - 1] == '\t'))
            break;
        else if (line[end] == quote)
            quote = 0;
        else if (quote == 0 && (line[end] == '"' || line[end] == '\'') &&
                 line.find(line[end], end + 1) != std::string_view::npos)
            quote = line[end];
    return boost::trim_copy(std::string(line.substr(0, end)));
}

std::string WithoutQuotes(const std::string& value)
{
    const bool quoted =
        value.size() >= 2 && (value[0] == '"' || value[0] == '\'') && value.find(value[0], 1) == value.size() - 1;
    return quoted ? value.substr(1, value.size() - 2) : value;
}

/// Takes a flag's long name or its letter, with or without dashes. Long names may have capitals and underscores.
const po::option_description& FindFlag(const std::string& typed, const po::options_description& known)
{
    const std::string name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
    const std::string key = name.size() == 1 ? '-' + name : boost::replace_all_copy(Lower(name), "_", "-");
    const po::option_description* flag = name.empty() ? nullptr : known.find_nothrow(key, false);
    if (flag != nullptr && (flag->long_name() == "config" || flag->long_name() == "help"))
        throw UsageError(fmt::format("'{}' works only on the command line.", typed));
    if (flag != nullptr)
        return *flag;

    Words names;
    for (const auto& other : known.options())
        if (other->long_name() != "config" && other->long_name() != "help")
            names.push_back(other->long_name());
    // A name that is cut short, such as "drop", counts as nearer than its missing letters would make it.
    const std::string start = key.substr(0, 64);
    const auto distance = [&](const std::string& other) {
        return other.starts_with(start) ? 1 : 2 * EditDistance(start, other);
    };
    throw UsageError(fmt::format("There is no setting '{}'. The nearest is '{}'.", typed.substr(0, 64),
                                 std::ranges::min(names, {}, distance)));
}

std::string PathFrom(const fs::path& folder, const std::string& path)
{
    if (const char* home = std::getenv("HOME"); home != nullptr && path.starts_with("~/"))
        return home + path.substr(1);
    return path == "-" ? path : (folder / path).string();
}

/// No shell has seen the value, so this splits a list of captures and expands its wildcards.
Arguments ListCaptures(const fs::path& folder, const std::string& value)
{
    if (std::error_code missing; fs::exists(PathFrom(folder, value), missing))
        return {PathFrom(folder, value)};
    // The folder's name is no pattern.
    const std::string plainFolder = std::regex_replace(folder.string(), std::regex(R"([[*?\\])"), R"(\$&)");
    Arguments files;
    for (const std::string& word : SplitWords(value))
    {
        glob_t matches{};
        const std::unique_ptr<glob_t, void (*)(glob_t*)> owner(&matches, globfree);
        if (glob(PathFrom(plainFolder, word).c_str(), 0, nullptr, &matches) == 0)
            files.insert(files.end(), matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
        else
            files.push_back(PathFrom(folder, word));
    }
    return files;
}

/// The help's name for a flag's value says whether that is a path.
Arguments ValuesOf(const po::option_description& flag, const std::string& value, const fs::path& folder)
{
    const std::string kind = flag.format_parameter();
    const std::size_t equals = value.find('=');
    if (kind == "FILE...")
        return ListCaptures(folder, value);
    if (kind.starts_with("FILE") || kind == "SOCKET")
        return {PathFrom(folder, value)};
    if (equals == std::string::npos || kind.find('=') == std::string::npos)
        return {value};

    const std::string content = boost::trim_copy(value.substr(equals + 1));
    const bool isPath = kind.starts_with("INDEX=FILE") && !content.empty() && !IsNumber(content);
    return {boost::trim_copy(value.substr(0, equals)) + '=' +
            (isPath ? PathFrom(folder, WithoutQuotes(content)) : content)};
}

/// The line is `name = value`, `name value` or `name`. It gives no flag for a switch that is off.
std::optional<Flag> ParseLine(const std::string& line, const fs::path& folder, const po::options_description& known)
{
    const std::string typed = line.substr(0, line.find_first_of(" \t=:"));
    const po::option_description& described = FindFlag(typed, known);
    std::string value = boost::trim_copy(line.substr(typed.size()));
    value = value.starts_with('=') || value.starts_with(':') ? boost::trim_copy(value.substr(1)) : value;
    if (described.format_parameter().starts_with("FILE") && value.find_first_of("\"'") == std::string::npos &&
        (boost::contains(value, " ;") || boost::contains(value, " -")))
        throw UsageError(fmt::format("'{}' seems to be more than a file's name. Give each flag a line, and start a "
                                     "comment with #. If it is one name, put it in quotes.",
                                     value));
    value = WithoutQuotes(value);
    const std::string longForm = "--" + described.long_name();

    if (described.semantic()->max_tokens() != 0)
    {
        if (value.empty())
            throw UsageError(fmt::format("'{}' needs a value: {}.", typed, described.format_parameter()));
        Flag flag = ParseFlags({longForm + '=' + value}, known).front();
        flag.values = ValuesOf(described, value, folder);
        return flag;
    }
    const Words answers = {"", "true", "yes", "on", "1", "false", "no", "off", "0"};
    const auto answer = std::ranges::find(answers, Lower(value));
    if (answer == answers.end())
        throw UsageError(fmt::format("'{}' takes true, false or no value, not '{}'.", typed, value));
    return answer < answers.begin() + 5 ? std::optional(ParseFlags({longForm}, known).front()) : std::nullopt;
}

}

std::vector<Flag> ReadConfigFile(const std::string& path, const po::options_description& known)
{
    const std::string text = ReadConfigText(path);
    std::vector<Flag> flags;
    unsigned number = 0;
    for (const std::string_view typed : Lines(text))
    {
        const std::string origin = fmt::format("{}:{}: ", path, ++number);
        const std::string line = WithoutComment(typed);
        try
        {
            if (line.empty() || line.starts_with(';'))
                continue;
            if (std::optional<Flag> flag = ParseLine(line, fs::path(path).parent_path(), known))
                flags.emplace_back(std::move(*flag)).origin = origin;
        }
        catch (const std::runtime_error& error)
        {
            throw UsageError(origin + error.what());
        }
    }
    return flags;
}

}
