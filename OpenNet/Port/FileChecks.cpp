#include "OpenNet/Port/FileChecks.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/OutputFile.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace OpenNet::Internal
{

namespace
{

namespace fs = std::filesystem;

/// Looks at the descriptor for the standard streams, since standard output may have been moved.
bool Examine(const std::string& path, bool written, struct stat& status)
{
    if (written && IsStandardOutput(path))
        return fstat(StandardOutput(), &status) == 0;
    return (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) == 0;
}

/// Devices never are, so `/dev/null` may be named twice. A socket may serve as an input and an output.
bool AreSameFile(const std::string& output, const std::string& other, bool otherIsWritten)
{
    if (otherIsWritten && IsStandardOutput(output) && IsStandardOutput(other))
        return true;
    struct stat one = {};
    struct stat two = {};
    if (Examine(output, true, one))
        return (S_ISREG(one.st_mode) || S_ISFIFO(one.st_mode) || (S_ISSOCK(one.st_mode) && otherIsWritten)) &&
               Examine(other, otherIsWritten, two) && one.st_dev == two.st_dev && one.st_ino == two.st_ino;
    if (Examine(other, otherIsWritten, two))
        return false;
    std::error_code error;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(output, error), error);
    return !error && resolved == fs::weakly_canonical(fs::absolute(other, error), error);
}

}

std::string RotatedName(const std::string& path, unsigned index, unsigned fileQty)
{
    if (fileQty <= 1 && index == 0)
        return path;
    const std::string_view suffix = CompressionSuffix(path);
    return fmt::format("{}{:0{}}{}", path.substr(0, path.size() - suffix.size()), index,
                       fileQty == 0 ? 1 : std::to_string(fileQty - 1).size(), suffix);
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
        std::from_chars(other.data() + std::min(name.size() - CompressionSuffix(name).size(), other.size()),
                        other.data() + other.size(), index);
        if (index != 0 && (fileQty == 0 || index < fileQty) && other == RotatedName(name, index, fileQty))
            files.push_back(RotatedName(path, index, fileQty));
    }
    return files;
}

void RequireDistinctFiles(const std::vector<std::string>& read, const std::vector<std::string>& written)
{
    if (std::ranges::count(read, "-") > 1)
        throw Error(STATUS_CANNOT_OPEN_INPUT_FILE, "Standard input can be read only once. Name a file for the others.");
    for (auto output = written.begin(); output != written.end(); ++output)
    {
        for (const std::string& input : read)
            if (AreSameFile(*output, input, false))
                throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE,
                            "The output {} is also the input {}. Write to another file.", *output, input);
        for (auto earlier = written.begin(); earlier != output; ++earlier)
            if (AreSameFile(*output, *earlier, true))
                throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "Two outputs go to {}. Give each a file of its own.",
                            IsStandardOutput(*output) ? "standard output" : *output);
    }
}

}
