#pragma once

#include "Control/Common/Text.h"
#include "Tools/OpenNet_Tool/Arguments.h"
#include "Tools/OpenNet_Tool/Failure.h"

#include <boost/program_options.hpp>

#include <limits>
#include <optional>

namespace OpenNet::Tool
{

namespace po = boost::program_options;

template <typename T>
T ToNumber(const std::string& flag, const std::string& text, T least, T most = std::numeric_limits<T>::max())
{
    return Console::ToNumber<T, UsageError>(flag, text, least, most);
}

/// One flag as it was given.
struct Flag
{
    /// Its one-letter form if it has one, such as "-k", and otherwise the long one. Empty for a word that follows no
    /// flag.
    std::string name;
    Arguments values;
    bool mayRepeat = true;
    /// "FILE:LINE: " if it comes from a configuration file.
    std::string origin{};

    [[nodiscard]] std::string Value() const { return values.empty() ? "" : values.front(); }
    /// Its name for a message, after its origin.
    [[nodiscard]] std::string Title() const { return origin + name; }
};

/// Splits words into flags. It throws UsageError for one that is unknown or lacks its value.
std::vector<Flag> ParseFlags(const Arguments& words, const po::options_description& known);

/// A list of flags, to be asked by name. Whatever is wrong with one is thrown as a UsageError.
class CommandLine
{
public:
    /// Refuses a flag that is given twice and may not repeat, except that the command line overrides a configuration
    /// file.
    explicit CommandLine(std::vector<Flag> flags);

    [[nodiscard]] const std::vector<Flag>& InOrder() const { return mFlags; }
    /// The first flag of that name, or null.
    [[nodiscard]] const Flag* Find(const std::string& name) const;
    [[nodiscard]] bool Has(const std::string& name) const { return Find(name) != nullptr; }
    [[nodiscard]] std::optional<std::string> Text(const std::string& name) const;
    /// The first value of each flag of that name.
    [[nodiscard]] Arguments All(const std::string& name) const;

    template <typename T>
    [[nodiscard]] std::optional<T> Number(const std::string& name, T least,
                                          T most = std::numeric_limits<T>::max()) const
    {
        const Flag* flag = Find(name);
        return flag != nullptr ? std::optional(ToNumber(flag->Title(), flag->Value(), least, most)) : std::nullopt;
    }

    /// The index of the word that the flag gives, or 0 without the flag.
    [[nodiscard]] unsigned Choice(const std::string& name, const Arguments& words) const;

    /// Each of `names` is allowed only together with one of `others`.
    void Needs(const Arguments& names, const Arguments& others) const;
    void Excludes(const std::string& name, const std::string& other) const;

private:
    std::vector<Flag> mFlags;
};

}
