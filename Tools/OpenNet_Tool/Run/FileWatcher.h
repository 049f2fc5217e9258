#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace OpenNet::Tool
{

/// Tells when files have been saved: they have changed, nothing is still writing them, and they have then kept still
/// from one look to the next. So it serves for editors that write in place or rename, and for links that are moved.
class FileWatcher
{
public:
    FileWatcher();
    FileWatcher(const FileWatcher&) = delete;
    FileWatcher& operator=(const FileWatcher&) = delete;
    ~FileWatcher();

    /// Begins a look.
    void Look();
    /// Whether any of a group's files has, since this was last true. A file that is new to the group counts from the
    /// previous look, since it may have been read that early.
    bool HasBeenSaved(const std::string& group, const std::vector<std::string>& files);
    /// Watches the file's folder from now on.
    bool IsBeingWritten(const std::string& file);

private:
    /// Device, inode, size, and the time of the last change. All zero for a missing file.
    using Stamp = std::array<std::int64_t, 5>;

    struct Seen
    {
        Stamp reported;
        Stamp latest;
    };

    static Stamp StampOf(const std::string& file);

    int mInotify;
    /// Seconds and nanoseconds, by the clock that stamps files.
    std::pair<std::int64_t, std::int64_t> mPreviousLook;
    std::pair<std::int64_t, std::int64_t> mThisLook;
    /// By the folder's watch and the file's name.
    std::set<std::pair<int, std::string>> mBeingWritten;
    std::map<std::string, std::map<std::string, Seen>> mGroups;
};

}
