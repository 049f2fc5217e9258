#include "Adapters/Dpdk/Arguments.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Text.h"

#include <charconv>

namespace OpenNet::Internal::Dpdk
{

Arguments::Arguments(const std::string& text) : name(text.substr(0, text.find(',')))
{
    if (name.size() + 1 < text.size())
        settings = Split(text.substr(name.size() + 1), ',');
}

std::string Arguments::Text() const
{
    std::string text = name;
    for (const std::string& setting : settings)
        text += ',' + setting;
    return text;
}

bool Arguments::IsFor(const std::string& driver) const
{
    return name.starts_with("net_" + driver) || name.starts_with("eth_" + driver);
}

std::vector<std::string> Arguments::All(const std::string& key) const
{
    std::vector<std::string> values;
    for (const std::string& setting : settings)
        if (setting.starts_with(key + '='))
            values.push_back(setting.substr(key.size() + 1));
    return values;
}

// DPDK 23.11 has renamed the key.
std::vector<std::string> Arguments::Members() const
{
    return All(Get("member") ? "member" : "slave");
}

std::optional<std::string> Arguments::Get(const std::string& key) const
{
    const std::vector<std::string> values = All(key);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

unsigned Arguments::Number(const std::string& key, unsigned ifAbsent, unsigned most) const
{
    const std::string text = Get(key).value_or(std::to_string(ifAbsent));
    unsigned number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number > most)
        throw Error(STATUS_INVALID_ARGUMENT, "{} cannot have {}={}. Give a number up to {}.", name, key, text, most);
    return number;
}

void Arguments::Set(const std::string& key, const std::string& value)
{
    std::erase_if(settings, [&](const std::string& setting) { return setting.starts_with(key + '='); });
    settings.push_back(key + '=' + value);
}

}
