#pragma once

#include <optional>
#include <string>
#include <vector>

namespace OpenNet::Internal::Dpdk
{

/// A port's description: NAME,KEY=VALUE,...
struct Arguments
{
    explicit Arguments(const std::string& text);

    [[nodiscard]] std::string Text() const;
    /// Returns whether the name starts with net_DRIVER or eth_DRIVER.
    [[nodiscard]] bool IsFor(const std::string& driver) const;

    [[nodiscard]] std::vector<std::string> All(const std::string& key) const;
    /// The ports that a bond is made of.
    [[nodiscard]] std::vector<std::string> Members() const;
    /// Returns the last value given for the key.
    [[nodiscard]] std::optional<std::string> Get(const std::string& key) const;
    /// Returns `ifAbsent` if the key is missing. Throws if its value is not a number from 0 to `most`.
    [[nodiscard]] unsigned Number(const std::string& key, unsigned ifAbsent, unsigned most) const;
    void Set(const std::string& key, const std::string& value);

    std::string name;
    /// Each entry has the form KEY=VALUE.
    std::vector<std::string> settings;
};

}
