#include "OpenNet/Core/OutputFile.h"

#include "OpenNet/Core/Error.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace OpenNet::Internal
{

OutputFile::OutputFile(std::string path) : mPath(std::move(path))
{
    if (mPath == "-")
        mFile = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
    else
    {
        struct stat status = {};
        mCreated = lstat(mPath.c_str(), &status) != 0;
        mFile = Descriptor(open(mPath.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
    }
    if (!mFile)
        throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "Cannot write {}: {}. Check its folder and permissions.", mPath,
                    SystemMessage());
}

OutputFile::~OutputFile()
{
    if (mCreated && !mBegun)
        unlink(mPath.c_str());
}

void OutputFile::Begin()
{
    if (std::exchange(mBegun, true) || mPath == "-")
        return;
    // Pipes and devices have no size. An empty file is left alone, because closing a file that was truncated makes ext4
    // send all of it to the disk.
    struct stat status = {};
    if (fstat(mFile.Get(), &status) != 0 || (status.st_size != 0 && ftruncate(mFile.Get(), 0) != 0 && errno != EINVAL))
        ThrowWriteError();
}

void OutputFile::Write(std::span<const std::byte> bytes)
{
    Begin();
    while (!bytes.empty())
    {
        const ssize_t size = TEMP_FAILURE_RETRY(write(mFile.Get(), bytes.data(), bytes.size()));
        if (size < 0)
            ThrowWriteError();
        bytes = bytes.subspan(size);
    }
}

void OutputFile::Confirm() const
{
    if (close(fcntl(mFile.Get(), F_DUPFD_CLOEXEC, 0)) != 0)
        ThrowWriteError();
}

void OutputFile::ThrowWriteError() const
{
    const char* fix = errno == EPIPE ? "Its reader left early" : "Free some space, or write elsewhere";
    throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE, "Writing {} failed, so it is incomplete: {}. {}.",
                mPath == "-" ? "standard output" : mPath, SystemMessage(), fix);
}

}
