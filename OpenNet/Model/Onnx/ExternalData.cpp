#include "OpenNet/Model/Onnx/ExternalData.h"

#include "OpenNet/Core/File.h"
#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Limits.h"

#include <unistd.h>

#include <algorithm>
#include <charconv>

namespace OpenNet::Internal::Neural
{

namespace
{

namespace fs = std::filesystem;

std::uint64_t NumberOr(const std::map<std::string, std::string>& entries, const char* key, std::uint64_t number)
{
    const auto entry = entries.find(key);
    if (entry == entries.end())
        return number;
    const char* end = entry->second.data() + entry->second.size();
    const std::from_chars_result result = std::from_chars(entry->second.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end)
        throw Damaged("its external {} \"{}\" is not a number", key, Printable(entry->second));
    return number;
}

/// Symbolic links are resolved before the check, so that none can lead outside the folder.
fs::path Resolve(const fs::path& folder, const std::string& location)
{
    const auto outside = [&] {
        return Error(STATUS_INVALID_MODEL,
                     "its external data \"{}\" is not a file in the model's own folder. Save the model with its data "
                     "beside it.",
                     Printable(location));
    };
    const fs::path relative(location);
    if (location.empty() || location.find('\0') != std::string::npos || relative.is_absolute() ||
        std::find(relative.begin(), relative.end(), "..") != relative.end())
        throw outside();

    std::error_code failure;
    const fs::path root = fs::canonical(folder, failure);
    fs::path path = failure ? fs::path() : fs::canonical(root / relative, failure);
    if (failure)
        throw Error(STATUS_CANNOT_OPEN_INPUT_FILE,
                    "its external data \"{}\" cannot be opened: {}. Copy that file along with the model.",
                    Printable(location), failure.message());
    if (std::mismatch(root.begin(), root.end(), path.begin(), path.end()).first != root.end() ||
        !fs::is_regular_file(path, failure))
        throw outside();
    return path;
}

}

std::string ReadExternalData(const std::optional<fs::path>& folder, const std::map<std::string, std::string>& entries,
                             std::size_t size)
{
    if (!folder)
        throw Unsupported("it is kept in an external file. Load the model by its file's name, not from memory.");
    const std::string location = entries.contains("location") ? entries.at("location") : "";
    const fs::path path = Resolve(*folder, location);
    const std::uint64_t offset = NumberOr(entries, "offset", 0);
    if (const std::uint64_t length = NumberOr(entries, "length", size); length != size)
        throw Damaged("its shape needs {} bytes, but its external data has {}", size, length);

    const auto cutShort = [&] {
        return Error(STATUS_INVALID_MODEL, "\"{}\" ends before its {} bytes at offset {}. Copy that file again.",
                     Printable(location), size, offset);
    };
    const Descriptor file = OpenForReading(path);
    if (lseek(file.Get(), static_cast<off_t>(offset), SEEK_SET) < 0)
        throw cutShort();
    std::string bytes(size, '\0');
    for (auto rest = std::as_writable_bytes(std::span(bytes)); !rest.empty();)
    {
        const std::size_t got = ReadSome(file, path, rest);
        if (got == 0)
            throw cutShort();
        rest = rest.subspan(got);
    }
    return bytes;
}

}
