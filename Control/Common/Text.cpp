#include "Control/Common/Text.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/utf.hpp>

#include <array>
#include <ctime>
#include <memory>

namespace OpenNet::Console
{

namespace
{

std::string SpellOut(std::string_view text, std::u32string_view kept)
{
    namespace utf = boost::locale::utf;
    std::string printable;
    for (const char *at = text.data(), *end = at + text.size(); at != end;)
    {
        const char* next = at;
        const char32_t code = utf::utf_traits<char>::decode(next, end);
        const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
        if (utf::is_valid_codepoint(code) && (!control || kept.find(code) != std::u32string_view::npos))
            printable.append(std::exchange(at, next), next);
        else
            printable += fmt::format("\\x{:02x}", static_cast<unsigned char>(*at++));
    }
    return printable;
}

}

std::string Printable(std::string_view text)
{
    return SpellOut(text, U"\t\n");
}

std::string OneLine(std::string_view text)
{
    return SpellOut(text, U"");
}

std::string Lower(std::string_view text)
{
    std::string lower;
    for (const char c : text)
        lower += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::vector<std::string> SplitList(const std::string& text)
{
    std::vector<std::string> items;
    boost::split(items, text, boost::is_any_of(",\r\n"));
    for (std::string& item : items)
        boost::trim(item);
    std::erase(items, "");
    return items;
}

std::vector<std::string_view> Lines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(std::min(lines.back().size() + 1, text.size())))
        lines.push_back(text.substr(0, text.find('\n')));
    return lines;
}

std::string Scaled(double value, std::string_view gap)
{
    std::string_view prefixes = " kMGTPE";
    for (; value >= 999.5; value /= 1000)
        prefixes.remove_prefix(1);
    return fmt::format("{:.{}f}{}{}", value,
                       value == 0 || value >= 99.95 ? 0
                       : value >= 9.995             ? 1
                                                    : 2,
                       gap, prefixes.substr(0, prefixes.front() != ' '));
}

std::string TimeText(std::uint64_t time_ns)
{
    const auto seconds = static_cast<std::time_t>(time_ns / 1'000'000'000);
    std::tm parts{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&seconds, &parts))};
}

std::string Displayed(const std::function<Status(FILE*)>& display)
{
    char* text = nullptr;
    std::size_t size = 0;
    FILE* stream = open_memstream(&text, &size);
    if (stream == nullptr)
        throw std::bad_alloc();
    const Status status = display(stream);
    std::fclose(stream);
    const std::unique_ptr<char, decltype(&std::free)> owner(text, std::free);
    Check(status);
    return {text, size};
}

bool IsNumber(const std::string& text)
{
    return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

}
