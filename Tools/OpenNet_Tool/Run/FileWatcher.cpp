#include "Tools/OpenNet_Tool/Run/FileWatcher.h"

#include "Control/Common/Failure.h"

#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

namespace OpenNet::Tool
{

namespace
{

std::pair<std::int64_t, std::int64_t> FileClock() noexcept
{
    timespec now{};
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return {now.tv_sec, now.tv_nsec};
}

const auto processStart = FileClock();

}

FileWatcher::FileWatcher() : mInotify(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)), mThisLook(processStart)
{
    if (mInotify < 0)
        throw Console::Failure("--reload cannot watch files: {}. Raise the sysctl fs.inotify.max_user_instances.",
                               std::strerror(errno));
}

FileWatcher::~FileWatcher()
{
    close(mInotify);
}

void FileWatcher::Look()
{
    mPreviousLook = std::exchange(mThisLook, FileClock());
    alignas(inotify_event) std::array<char, 16384> events{};
    for (ssize_t size = 0; (size = read(mInotify, events.data(), events.size())) > 0;)
        for (const char* at = events.data(); at < events.data() + size;)
        {
            const auto* event = reinterpret_cast<const inotify_event*>(at);
            at += sizeof(*event) + event->len;
            if (event->len == 0)
                mBeingWritten.clear();
            else if ((event->mask & IN_MODIFY) != 0)
                mBeingWritten.emplace(event->wd, event->name);
            else
                mBeingWritten.erase({event->wd, event->name});
        }
}

bool FileWatcher::HasBeenSaved(const std::string& group, const std::vector<std::string>& files)
{
    const std::map<std::string, Seen> before = std::exchange(mGroups[group], {});
    bool changed = false;
    bool still = true;
    for (const std::string& file : files)
    {
        const bool open = IsBeingWritten(file);
        const Stamp now = StampOf(file);
        const Stamp first = std::pair(now[3], now[4]) > mPreviousLook ? Stamp() : now;
        const Seen seen = before.contains(file) ? before.at(file) : Seen{first, first};
        changed |= now != seen.reported;
        still &= now == seen.latest && !open;
        mGroups[group][file] = {seen.reported, now};
    }
    if (!changed || !still)
        return false;
    for (auto& [file, seen] : mGroups[group])
        seen.reported = seen.latest;
    return true;
}

FileWatcher::Stamp FileWatcher::StampOf(const std::string& file)
{
    struct stat status = {};
    if (stat(file.c_str(), &status) != 0)
        return {};
    return {static_cast<std::int64_t>(status.st_dev), static_cast<std::int64_t>(status.st_ino), status.st_size,
            status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

bool FileWatcher::IsBeingWritten(const std::string& file)
{
    std::error_code missing;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file, missing), missing);
    const int watch =
        inotify_add_watch(mInotify, real.parent_path().c_str(),
                          IN_MODIFY | IN_CLOSE_WRITE | IN_MOVED_FROM | IN_MOVED_TO | IN_DELETE | IN_EXCL_UNLINK);
    return mBeingWritten.contains({watch, real.filename()});
}

}
