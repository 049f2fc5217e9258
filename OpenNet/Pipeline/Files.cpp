#include "OpenNet/Pipeline/Files.h"

#include "OpenNet/Core/Error.h"

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace OpenNet::Internal
{

namespace
{

namespace fs = std::filesystem;

/// Devices and pipes never are: `/dev/null` may be named twice.
bool AreSameFile(const fs::path& one, const fs::path& other)
{
    std::error_code error;
    if (fs::exists(one, error))
        return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
    const fs::path resolved = fs::weakly_canonical(fs::absolute(one, error), error);
    return !error && resolved == fs::weakly_canonical(fs::absolute(other, error), error);
}

}

std::string RotatedName(const std::string& path, unsigned index, unsigned fileQty)
{
    if (fileQty <= 1 && index == 0)
        return path;
    return fmt::format("{}{:0{}}", path, index, fileQty == 0 ? 1 : std::to_string(fileQty - 1).size());
}

std::vector<std::string> FilesInRotation(const std::string& path, unsigned fileQty)
{
    std::vector<std::string> files = {RotatedName(path, 0, fileQty)};
    const std::string name = fs::path(path).filename();
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(path).parent_path(), error))
    {
        const std::string other = entry.path().filename();
        unsigned index = 0;
        std::from_chars(other.data() + std::min(name.size(), other.size()), other.data() + other.size(), index);
        if (index != 0 && (fileQty == 0 || index < fileQty) && other == RotatedName(name, index, fileQty))
            files.push_back(RotatedName(path, index, fileQty));
    }
    return files;
}

void RequireDistinctFiles(const std::vector<std::string>& read, const std::vector<std::string>& written)
{
    const auto asOutput = [](const std::string& name) { return name == "-" ? "/dev/stdout" : name; };
    if (std::ranges::count(read, "-") > 1)
        throw Error(STATUS_CANNOT_OPEN_INPUT_FILE, "Standard input can be read only once. Name a file for the others.");
    for (auto output = written.begin(); output != written.end(); ++output)
    {
        for (const std::string& input : read)
            if (AreSameFile(asOutput(*output), input == "-" ? "/dev/stdin" : input))
                throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE,
                            "The output {} is also the input {}. Write to another file.", *output, input);
        for (auto earlier = written.begin(); earlier != output; ++earlier)
            if ((*output == "-" && *earlier == "-") || AreSameFile(asOutput(*output), asOutput(*earlier)))
                throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "Two outputs go to {}. Give each a file of its own.",
                            *output == "-" ? "standard output" : *output);
    }
}

}
