#include "OpenNet/Core/OutputFile.h"

#include "OpenNet/Core/Error.h"

#include <OpenNet/Process.h>

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstring>

namespace OpenNet
{

using namespace Internal;

namespace
{
std::atomic<FILE*> reservedOutput = nullptr;
}

Status Process_ReserveStandardOutput(FILE** out)
{
    return Guard([&] {
        if (reservedOutput == nullptr)
        {
            std::fflush(stdout);
            FILE* const real = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
            if (real == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
                throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "Cannot move standard output: {}.", SystemMessage());
            reservedOutput = real;
        }
        if (out != nullptr)
            *out = reservedOutput;
    });
}

bool Internal::IsStandardOutput(const std::string& path)
{
    return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

int Internal::StandardOutput()
{
    return reservedOutput != nullptr ? fileno(reservedOutput) : STDOUT_FILENO;
}

OutputFile::OutputFile(std::string path, Mode mode)
    : mPath(std::move(path)), mBegun(mode == Mode::Append), mCompressor(nullptr, archive_write_free)
{
    if (IsStandardOutput(mPath))
        mFile = Descriptor(fcntl(StandardOutput(), F_DUPFD_CLOEXEC, 0));
    else
    {
        struct stat status = {};
        mCreated = lstat(mPath.c_str(), &status) != 0;
        // Appending leaves no hole in a file that logrotate has emptied.
        mFile = Descriptor(open(mPath.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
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
    if (std::exchange(mBegun, true) || IsStandardOutput(mPath))
        return;
    // Pipes and devices have no size. An empty file is left alone, because closing a file that was truncated makes ext4
    // send all of it to the disk.
    struct stat status = {};
    if (fstat(mFile.Get(), &status) != 0 || (status.st_size != 0 && ftruncate(mFile.Get(), 0) != 0 && errno != EINVAL))
        ThrowWriteError(errno);
    if (!CompressionSuffix(mPath).empty())
        StartCompressor();
}

void OutputFile::Write(std::span<const std::byte> bytes)
{
    Begin();
    if (CompressionSuffix(mPath).empty())
        return WriteAll(bytes) ? void() : ThrowWriteError(errno);
    if (mCompressor == nullptr)
        StartCompressor();
    CheckCompressor(bytes.empty() || archive_write_data(mCompressor.get(), bytes.data(), bytes.size()) >= 0);
}

void OutputFile::Complete()
{
    Begin();
    if (mCompressor != nullptr)
        CheckCompressor(archive_write_close(mCompressor.get()) == ARCHIVE_OK);
    mCompressor.reset();
    if (close(fcntl(mFile.Get(), F_DUPFD_CLOEXEC, 0)) != 0)
        ThrowWriteError(errno);
}

void OutputFile::StartCompressor()
{
    const auto write = [](archive*, void* context, const void* data, std::size_t size) -> la_ssize_t {
        auto& self = *static_cast<OutputFile*>(context);
        if (self.WriteAll({static_cast<const std::byte*>(data), size}))
            return static_cast<la_ssize_t>(size);
        self.mWriteError = errno;
        return -1;
    };
    // The suffixes differ in their first letter.
    const int letter = std::tolower(CompressionSuffix(mPath)[1]);
    const int filter = letter == 'g' ? ARCHIVE_FILTER_GZIP : letter == 'z' ? ARCHIVE_FILTER_ZSTD : ARCHIVE_FILTER_XZ;

    // The raw format holds one file, with no header and no padding.
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    mCompressor.reset(archive_write_new());
    archive* const stream = mCompressor.get();
    if (stream == nullptr || entry == nullptr)
        throw std::bad_alloc();
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    CheckCompressor(archive_write_add_filter(stream, filter) == ARCHIVE_OK &&
                    archive_write_set_format_raw(stream) == ARCHIVE_OK &&
                    archive_write_set_bytes_per_block(stream, 0) == ARCHIVE_OK &&
                    archive_write_open(stream, this, nullptr, write, nullptr) == ARCHIVE_OK &&
                    archive_write_header(stream, entry.get()) == ARCHIVE_OK);
}

bool OutputFile::WriteAll(std::span<const std::byte> bytes) const
{
    while (!bytes.empty())
    {
        const ssize_t size = TEMP_FAILURE_RETRY(write(mFile.Get(), bytes.data(), bytes.size()));
        if (size < 0)
            return false;
        bytes = bytes.subspan(size);
    }
    return true;
}

void OutputFile::CheckCompressor(bool succeeded) const
{
    if (mWriteError != 0)
        ThrowWriteError(mWriteError);
    if (const char* reason = archive_error_string(mCompressor.get()); !succeeded)
        throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE, "Compressing {} failed, so it is incomplete: {}.", mPath,
                    reason != nullptr ? reason : "libarchive gives no reason");
}

void OutputFile::ThrowWriteError(int number) const
{
    const char* fix = number == EPIPE ? "Its reader left early" : "Free some space, or write elsewhere";
    throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE, "Writing {} failed, so it is incomplete: {}. {}.",
                mPath == "-" ? "standard output" : mPath, std::generic_category().message(number), fix);
}

}
