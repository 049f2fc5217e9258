#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Tool
{

/// With control characters spelled out, so that a name cannot steer the terminal. Tabs and line feeds stay.
std::string Printable(std::string_view text);

/// A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string JsonString(const std::string& text);

/// The items between commas or line ends, without white space around them. Empty ones are left out.
std::vector<std::string> SplitList(const std::string& text);

/// A whole file or pipe, of at most `limit` bytes.
std::string ReadInput(const std::string& path, std::size_t limit);

}
