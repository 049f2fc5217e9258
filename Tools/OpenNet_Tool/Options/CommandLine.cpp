#include "Tools/OpenNet_Tool/Options/CommandLine.h"

#include <fmt/format.h>

#include <algorithm>

namespace OpenNet::Tool
{

namespace
{
std::string NameOf(const po::option_description& flag)
{
    const std::string name = flag.canonical_display_name(po::command_line_style::allow_dash_for_short);
    return name.starts_with('-') ? name : "--" + name;
}
}

std::vector<Flag> ParseFlags(const Arguments& words, const po::options_description& known)
try
{
    constexpr int Style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    std::vector<Flag> flags;
    const po::parsed_options parsed = po::command_line_parser(words).options(known).style(Style).run();
    for (const po::option& option : parsed.options)
        if (const po::option_description* flag =
                option.string_key.empty() ? nullptr : &known.find(option.string_key, false))
            flags.push_back({NameOf(*flag), option.value, flag->semantic()->is_composing()});
        else
            flags.push_back({"", option.value});
    return flags;
}
catch (const po::error& error)
{
    // Boost names a flag by its long form, with two dashes even if that is one letter.
    std::string message = error.what();
    for (const auto& flag : known.options())
        for (const std::string& spelling : {"'--" + flag->long_name() + "'", "'-" + NameOf(*flag) + "'"})
            if (const std::size_t at = message.find(spelling); at != std::string::npos)
                message.replace(at, spelling.size(), "'" + NameOf(*flag) + "'");
    throw UsageError(message + '.');
}

CommandLine::CommandLine(std::vector<Flag> flags)
{
    for (Flag& flag : flags)
    {
        const auto earlier = flag.mayRepeat ? mFlags.end() : std::ranges::find(mFlags, flag.name, &Flag::name);
        if (earlier == mFlags.end())
            mFlags.push_back(std::move(flag));
        else if (earlier->origin.empty() == flag.origin.empty())
            throw UsageError(fmt::format("{}option '{}' cannot be specified more than once.", flag.origin, flag.name));
        else if (flag.origin.empty())
            *earlier = std::move(flag);
    }
}

const Flag* CommandLine::Find(const std::string& name) const
{
    const auto found = std::ranges::find(mFlags, name, &Flag::name);
    return found != mFlags.end() ? &*found : nullptr;
}

std::optional<std::string> CommandLine::Text(const std::string& name) const
{
    return Has(name) ? std::optional(Find(name)->Value()) : std::nullopt;
}

Arguments CommandLine::All(const std::string& name) const
{
    Arguments values;
    for (const Flag& flag : mFlags)
        if (flag.name == name)
            values.push_back(flag.Value());
    return values;
}

unsigned CommandLine::Choice(const std::string& name, const Arguments& words) const
{
    const auto chosen = std::ranges::find(words, Text(name).value_or(words.front()));
    if (chosen == words.end())
        throw UsageError(
            fmt::format("{} takes {}, not '{}'.", Find(name)->Title(), fmt::join(words, " or "), *Text(name)));
    return chosen - words.begin();
}

void CommandLine::Needs(const Arguments& names, const Arguments& others) const
{
    for (const std::string& name : names)
        if (Has(name) && std::ranges::none_of(others, [this](const std::string& other) { return Has(other); }))
            throw UsageError(fmt::format("{} needs {}.", Find(name)->Title(), fmt::join(others, " or ")));
}

void CommandLine::Excludes(const std::string& name, const std::string& other) const
{
    if (Has(name) && Has(other))
        throw UsageError(
            fmt::format("{}Give {} or {}, not both.", std::max(Find(name)->origin, Find(other)->origin), name, other));
}

}
