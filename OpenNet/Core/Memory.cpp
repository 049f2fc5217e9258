#include "OpenNet/Core/Memory.h"

#include "OpenNet/Core/Error.h"

#include <filesystem>
#include <fstream>
#include <optional>

namespace OpenNet::Internal
{

namespace
{

/// The number after `key` in one of Linux's files of statistics or, with an empty key, the file's first word.
std::optional<std::size_t> ReadFigure(const std::filesystem::path& path, const std::string& key = "")
{
    std::ifstream file(path);
    for (std::string word; word != key && file >> word;)
        continue;
    std::size_t figure = 0;
    return file >> figure ? std::optional(figure) : std::nullopt;
}

/// See proc_meminfo(5), and "Control Group v2" in Linux's documentation.
std::size_t FreeMemory()
{
    const std::optional<std::size_t> available_KiB = ReadFigure("/proc/meminfo", "MemAvailable:");
    std::size_t free =
        available_KiB ? (*available_KiB + ReadFigure("/proc/meminfo", "SwapFree:").value_or(0)) << 10 : SIZE_MAX;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);)
        if (line.starts_with("0::/"))
            for (std::filesystem::path group = "/sys/fs/cgroup/" + line.substr(4); group != "/sys/fs";
                 group = group.parent_path())
                if (const std::optional<std::size_t> limit = ReadFigure(group / "memory.max"))
                    free = std::min(free,
                                    *limit - std::min(*limit, ReadFigure(group / "memory.stat", "anon").value_or(0)));
    return free;
}

}

void RequireFreeMemory(std::size_t size, const char* what)
{
    if (constexpr std::size_t WorthAsking = 16 << 20; size < WorthAsking)
        return;
    if (const std::size_t free = FreeMemory(); size > free)
        throw Error(STATUS_NOT_ENOUGH_MEMORY, "There is not enough memory for {} of {} MiB: {} MiB are free.", what,
                    size >> 20, free >> 20);
}

}
