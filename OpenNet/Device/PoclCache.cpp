#include "OpenNet/Device/PoclCache.h"

#include "OpenNet/Core/Error.h"

#include <fts.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <memory>

namespace OpenNet::Internal
{

namespace
{

/// Building a packet kernel takes about half of this.
constexpr std::uint64_t LeastFreeSpace = 1 << 20;
constexpr std::uint64_t LeastFreeFiles = 32;

/// Completes "PoCL's cache ...", or is empty if all is well.
std::string FindCacheProblem(const std::string& folder)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    struct statvfs disk = {};
    if (error)
        return "cannot be made: " + error.message();
    if (access(folder.c_str(), W_OK | X_OK) != 0 || statvfs(folder.c_str(), &disk) != 0)
        return "cannot be written: " + SystemMessage();
    if ((disk.f_flag & ST_NOEXEC) != 0)
        return "is on a file system mounted noexec, so its code cannot run";
    const std::uint64_t free = (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize;
    if (disk.f_blocks != 0 && free < LeastFreeSpace)
        return fmt::format("is on a full disk: {} KiB of space are free, and a build needs {}", free >> 10,
                           LeastFreeSpace >> 10);
    if (disk.f_files != 0 && disk.f_favail < LeastFreeFiles)
        return "is on a full disk, which has no space for more files";
    return "";
}

}

std::string PoclCacheFolder()
{
    if (const char* own = std::getenv("POCL_CACHE_DIR"))
        return own;
    if (const char* caches = std::getenv("XDG_CACHE_HOME"); caches != nullptr && *caches != '\0')
        return fmt::format("{}/pocl/kcache", caches);
    const char* home = std::getenv("HOME");
    return home != nullptr ? fmt::format("{}/.cache/pocl/kcache", home) : "/tmp/pocl/kcache";
}

void RequireUsablePoclCache()
{
    const std::string folder = PoclCacheFolder();
    if (const std::string problem = FindCacheProblem(folder); !problem.empty())
        throw Error(STATUS_OPEN_CL_ERROR,
                    "PoCL's cache folder {} {}. Mend that, or name another folder in POCL_CACHE_DIR.", folder, problem);
}

// PoCL renames each of these files into place once it is whole, so an empty one is not being written.
void MendPoclCache()
{
    std::string folder = PoclCacheFolder();
    const std::array<char*, 2> roots = {folder.data(), nullptr};
    const std::unique_ptr<FTS, int (*)(FTS*)> walk(
        fts_open(roots.data(), FTS_COMFOLLOW | FTS_PHYSICAL | FTS_NOCHDIR | FTS_NOSTAT, nullptr), fts_close);
    while (const FTSENT* entry = walk != nullptr ? fts_read(walk.get()) : nullptr)
    {
        // The levels are XX/HASH/program.bc and XX/HASH/KERNEL/SIZES/KERNEL.so.
        const std::string_view name = entry->fts_name;
        const bool isCode =
            (entry->fts_level == 3 && name == "program.bc") || (entry->fts_level == 5 && name.ends_with(".so"));
        if (struct stat status = {}; isCode && stat(entry->fts_path, &status) == 0 && status.st_size == 0)
            unlink(entry->fts_path);
        else if (entry->fts_info == FTS_D && (entry->fts_level == 5 || (entry->fts_level == 1 && name.size() != 2)))
            fts_set(walk.get(), const_cast<FTSENT*>(entry), FTS_SKIP);
    }
}

}
