#include "Control/Common/Files.h"

#include "Control/Common/Failure.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstring>
#include <filesystem>
#include <vector>

namespace OpenNet::Console
{

namespace
{
std::atomic<unsigned> draftsMade = 0;

/// A hidden file beside `place`, whose name ends as the one that was typed, since that ending chooses the format.
std::string DraftBeside(const std::filesystem::path& place, const std::filesystem::path& typed)
{
    const std::string name = typed.filename();
    return place.parent_path() / fmt::format(".draft-{}-{}-{}", getpid(), ++draftsMade,
                                             name.substr(name.size() - std::min<std::size_t>(name.size(), 64)));
}
}

Replacement::Replacement(const std::string& path)
    : mPath(std::filesystem::weakly_canonical(path)), mDraft(DraftBeside(mPath, path))
{
    struct stat old = {};
    const bool exists = stat(mPath.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        throw Failure("{} is not a regular file. Name one, or a new one.", path);
    RequireWritable(path);
    mDescriptor = open(mDraft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? old.st_mode & 0777 : 0666);
    if (mDescriptor < 0)
        ThrowWriteError();
}

Replacement::~Replacement()
{
    close(mDescriptor);
    unlink(mDraft.c_str());
}

void Replacement::Commit(std::string_view content)
{
    while (!content.empty())
    {
        const ssize_t size = TEMP_FAILURE_RETRY(write(mDescriptor, content.data(), content.size()));
        if (size < 0)
            ThrowWriteError();
        content.remove_prefix(size);
    }
    if (fsync(mDescriptor) != 0 || rename(mDraft.c_str(), mPath.c_str()) != 0)
        ThrowWriteError();
}

void Replacement::ThrowWriteError() const
{
    throw Failure("Cannot write {}: {}. Check its folder's permissions and free space.", mPath, std::strerror(errno));
}

bool IsSameFile(const std::string& one, const std::string& other)
{
    std::error_code missing;
    if (std::filesystem::exists(one, missing))
        return std::filesystem::equivalent(one, other, missing);
    const auto place = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, missing), missing);
    };
    return !place(one).empty() && place(one) == place(other);
}

void RequireWritable(const std::string& path)
{
    const std::filesystem::path folder = std::filesystem::path(path).parent_path() / ".";
    if (std::error_code missing; std::filesystem::is_directory(path, missing))
        errno = EISDIR;
    else if (access(path.c_str(), W_OK) == 0 || (errno == ENOENT && access(folder.c_str(), W_OK) == 0))
        return;
    throw Failure("Cannot write {}: {}. Check its folder and permissions.", path, std::strerror(errno));
}

std::vector<int> DescriptorsOn(const std::string& path)
{
    std::vector<int> descriptors;
    std::error_code unknown;
    for (const auto& open : std::filesystem::directory_iterator("/proc/self/fd", unknown))
        if (IsSameFile(open.path(), path))
            descriptors.push_back(std::stoi(open.path().filename()));
    return descriptors;
}

}
