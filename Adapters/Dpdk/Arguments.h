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
    /// Whether the name is net_DRIVER or eth_DRIVER, with any ending.
    [[nodiscard]] bool IsFor(const std::string& driver) const;

    [[nodiscard]] std::vector<std::string> All(const std::string& key) const;
    /// The last value of that key.
    [[nodiscard]] std::optional<std::string> Get(const std::string& key) const;
    /// Throws unless it is absent, or a number up to `most`.
    [[nodiscard]] unsigned Number(const std::string& key, unsigned ifAbsent, unsigned most) const;
    void Set(const std::string& key, const std::string& value);

    std::string name;
    /// Each as KEY=VALUE.
    std::vector<std::string> settings;
};

}
