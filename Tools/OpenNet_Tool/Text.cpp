#include "Tools/OpenNet_Tool/Text.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstring>
#include <filesystem>
#include <fstream>

namespace OpenNet::Tool
{

std::string Printable(std::string_view text)
{
    std::string printable;
    for (const unsigned char c : text)
        printable += (c < ' ' && c != '\n' && c != '\t') || c == 0x7f ? fmt::format("\\x{:02x}", c)
                                                                      : std::string(1, static_cast<char>(c));
    return printable;
}

std::string JsonString(const std::string& text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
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

std::string ReadInput(const std::string& path, std::size_t limit)
{
    std::ifstream file(path, std::ios::binary);
    std::error_code notRegular;
    const std::uintmax_t size = std::filesystem::file_size(path, notRegular);
    bool tooLarge = !notRegular && size > limit;

    std::string content;
    for (std::vector<char> chunk(1 << 16); file && !tooLarge; tooLarge = content.size() > limit)
        content.append(chunk.data(), file.read(chunk.data(), static_cast<std::streamsize>(chunk.size())).gcount());
    if (tooLarge)
        throw std::runtime_error(fmt::format(
            "{} is larger than the limit of {} MiB. Check that it is the file you meant.", path, limit >> 20));
    if (!file.eof())
        throw std::runtime_error(
            fmt::format("Cannot read {}: {}. Check its name and permissions.", path, std::strerror(errno)));
    return content;
}

}
