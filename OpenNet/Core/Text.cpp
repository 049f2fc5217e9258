#include "OpenNet/Core/Text.h"

#include <algorithm>

namespace OpenNet::Internal
{

std::string_view Trimmed(std::string_view text)
{
    const auto isBlank = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string> Split(std::string_view text, char separator)
{
    std::vector<std::string> pieces;
    for (std::size_t start = 0; start <= text.size();)
    {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.emplace_back(Trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return pieces;
}

std::vector<std::string_view> SplitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;)
    {
        const std::string_view pair = text.substr(end, 2);
        end += pair == "\r\n" || pair == "\n\r" ? 2 : 1;
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
    }
    lines.push_back(text);
    return lines;
}

bool IsIdentifier(std::string_view text)
{
    constexpr std::string_view Allowed = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    return !text.empty() && text.find_first_not_of(Allowed) == std::string_view::npos &&
           (text[0] < '0' || text[0] > '9');
}

}
