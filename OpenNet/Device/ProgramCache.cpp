#include "OpenNet/Device/ProgramCache.h"

#include "OpenNet/Core/File.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <vector>

namespace OpenNet::Internal
{

namespace
{

namespace fs = std::filesystem;

constexpr std::uintmax_t MaxFolderSize = 256 << 20;
/// Empty files count as this much, so that they do not pile up.
constexpr std::uintmax_t LeastFileSize = 64 << 10;
constexpr std::string_view Prefix = "program-";

/// Empty for no cache.
fs::path Folder()
{
    if (const char* own = std::getenv("OPENNET_CACHE_DIR"))
        return own;
    if (const char* caches = std::getenv("XDG_CACHE_HOME"); caches != nullptr && *caches == '/')
        return fs::path(caches) / "opennet";
    const char* home = std::getenv("HOME");
    return home != nullptr ? fs::path(home) / ".cache/opennet" : fs::path();
}

std::string Hash(std::string_view bytes)
{
    return fmt::format("{:016x}", std::hash<std::string_view>()(bytes));
}

fs::path PathOf(const std::string& key)
{
    return Folder() / fmt::format("{}{}", Prefix, Hash(key));
}

void MakeFolder()
{
    if (fs::create_directories(Folder()))
        fs::permissions(Folder(), fs::perms::owner_all);
}

/// Removes the programs that were used longest ago, and with them what a crashed writer left.
void Trim()
{
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(Folder()))
        if (entry.path().filename().string().starts_with(Prefix))
            files.emplace_back(entry.last_write_time(), entry.path());
    std::ranges::sort(files, std::greater());
    std::uintmax_t size = 0;
    for (const auto& [time, path] : files)
        if ((size += std::max(fs::file_size(path), LeastFileSize)) > MaxFolderSize)
            fs::remove(path);
}

}

// A file holds a hash of the rest, the key, the log, a NUL and the binary. Drivers crash on a damaged binary, and a
// power cut can leave one even after a rename.

std::optional<CachedProgram> LoadProgram(const std::string& key)
try
{
    if (Folder().empty())
        return std::nullopt;
    const std::string file = ReadWholeFile(PathOf(key), MaxFolderSize);
    const std::string_view content = std::string_view(file).substr(16);
    if (!file.starts_with(Hash(content)) || !content.starts_with(key + '\0'))
        return std::nullopt;
    std::error_code readOnly;
    fs::last_write_time(PathOf(key), fs::file_time_type::clock::now(), readOnly);
    const std::string_view rest = content.substr(key.size() + 1);
    return CachedProgram{std::string(rest.substr(rest.find('\0') + 1)), std::string(rest.substr(0, rest.find('\0')))};
}
catch (const std::exception&)
{
    return std::nullopt;
}

// The note is an empty file in the program's place, which LoadProgram takes for a damaged one.
bool NoteProgram(const std::string& key)
try
{
    if (Folder().empty() || fs::exists(PathOf(key)))
        return !Folder().empty();
    MakeFolder();
    std::ofstream(PathOf(key), std::ios::app).close();
    Trim();
    return false;
}
catch (const std::exception&)
{
    return false;
}

void StoreProgram(const std::string& key, const std::function<CachedProgram()>& make)
try
{
    if (Folder().empty())
        return;
    MakeFolder();
    std::string partial = PathOf(key).string() + ".XXXXXX";
    if (!Descriptor(mkstemp(partial.data())))
        return;
    const CachedProgram program = make();
    const std::string content = fmt::format("{}{}{}{}{}", key, '\0', program.log.c_str(), '\0', program.binary);
    if (std::ofstream(partial, std::ios::binary) << Hash(content) << content << std::flush)
        fs::rename(partial, PathOf(key));
    else
        fs::remove(partial);
    Trim();
}
catch (const std::exception&)
{
}

}
