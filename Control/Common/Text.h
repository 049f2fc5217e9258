#pragma once

#include "Control/Common/Failure.h"

#include <charconv>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Console
{

/// With control characters and bytes that are not UTF-8 spelled out, so that a name cannot steer the terminal.
/// Tabs and line feeds stay.
std::string Printable(std::string_view text);
/// Those two are spelled out as well.
std::string OneLine(std::string_view text);

std::string Lower(std::string_view text);

/// The items between commas or line ends, without white space around them. Empty ones are left out.
std::vector<std::string> SplitList(const std::string& text);
/// Without their line feeds.
std::vector<std::string_view> Lines(std::string_view text);

/// Three digits, then `gap` and any prefix such as k, M or G.
std::string Scaled(double value, std::string_view gap = "");

/// ISO 8601 in UTC, to the second, from nanoseconds since 1970.
std::string TimeText(std::uint64_t time_ns);

/// What a Display call prints.
std::string Displayed(const std::function<Status(FILE*)>& display);

bool IsNumber(const std::string& text);

template <typename T, typename Refusal = std::runtime_error>
T ToNumber(const std::string& what, const std::string& text, T least, T most = std::numeric_limits<T>::max())
{
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !(value >= least && value <= most))
        throw Refusal(fmt::format("{} takes a number from {} to {}, not '{}'.", what, least, most, text));
    return value;
}

}
