#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Internal
{

/// Returns the text without white space at its ends.
std::string_view Trimmed(std::string_view text);

/// The pieces between separators, without white space at their ends.
std::vector<std::string> Split(std::string_view text, char separator);

/// Lines with their endings: LF, CR, CR LF or LF CR. What follows the last ending is a line, even if empty.
std::vector<std::string_view> SplitLines(std::string_view text);

bool IsIdentifier(std::string_view text);

/// Fills a fixed field of a public structure, cutting what does not fit.
template <std::size_t Size>
void CopyText(char (&field)[Size], std::string_view text)
{
    field[text.copy(field, Size - 1)] = '\0';
}

}
