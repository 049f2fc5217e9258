#pragma once

#include "Control/Text.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Options.h"

#include <boost/program_options.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace OpenNet::Tool
{

namespace po = boost::program_options;

template <typename T>
T ToNumber(const std::string& flag, const std::string& text, T least, T most = std::numeric_limits<T>::max())
{
    return Console::ToNumber<T, WrongCall>(flag, text, least, most);
}

/// A command line, asked by flags as users write them.
class Call
{
public:
    Call(const Arguments& arguments, const po::options_description& flags)
    try : mParsed(po::command_line_parser(arguments)
                      .options(flags)
                      .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
                      .run())
    {
        // For its checks, such as of a flag given twice.
        po::variables_map values;
        po::store(mParsed, values);
    }
    catch (const po::error& error)
    {
        // Boost gives a one-letter flag two dashes.
        std::string message = error.what();
        if (const std::size_t at = message.find("'--"); at != std::string::npos && message.find('\'', at + 1) == at + 4)
            message.erase(at + 1, 1);
        throw WrongCall(message + '.');
    }

    const std::vector<po::option>& InOrder() const { return mParsed.options; }

    /// The words that belong to no flag are under "".
    Arguments All(const std::string& flag) const
    {
        Arguments values;
        for (const po::option& option : mParsed.options)
            if (option.string_key == (flag.starts_with("--") ? flag.substr(2) : flag))
                values.push_back(option.value.empty() ? "" : option.value.front());
        return values;
    }

    bool Has(const std::string& flag) const { return !All(flag).empty(); }
    std::optional<std::string> Text(const std::string& flag) const
    {
        return Has(flag) ? std::optional(All(flag).front()) : std::nullopt;
    }

    template <typename T>
    std::optional<T> Number(const std::string& flag, T least, T most = std::numeric_limits<T>::max()) const
    {
        return Has(flag) ? std::optional(ToNumber(flag, *Text(flag), least, most)) : std::nullopt;
    }

    /// The index of the word given; 0 without the flag.
    unsigned Choice(const std::string& flag, const Arguments& words) const
    {
        const auto chosen = std::ranges::find(words, Text(flag).value_or(words.front()));
        if (chosen == words.end())
            throw WrongCall(fmt::format("{} takes {}, not '{}'.", flag, fmt::join(words, " or "), *Text(flag)));
        return chosen - words.begin();
    }

    /// Each of `flags` needs one of `others`.
    void Needs(const Arguments& flags, const Arguments& others) const
    {
        for (const std::string& flag : flags)
            if (Has(flag) && std::ranges::none_of(others, [this](const std::string& other) { return Has(other); }))
                throw WrongCall(fmt::format("{} needs {}.", flag, fmt::join(others, " or ")));
    }

    void Excludes(const std::string& flag, const std::string& other) const
    {
        if (Has(flag) && Has(other))
            throw WrongCall(fmt::format("Give {} or {}, not both.", flag, other));
    }

private:
    po::parsed_options mParsed;
};

}
