#include "OpenNet/Core/File.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Memory.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <vector>

namespace OpenNet::Internal
{

Descriptor::~Descriptor()
{
    if (mDescriptor >= 0)
        close(mDescriptor);
}

Descriptor OpenForReading(const std::string& path)
{
    Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file)
        throw Error(STATUS_CANNOT_OPEN_INPUT_FILE, "Cannot open {}: {}. Check its name and permissions.", path,
                    SystemMessage());
    return file;
}

std::size_t ReadSome(const Descriptor& file, const std::string& path, std::span<std::byte> into)
{
    const ssize_t size = TEMP_FAILURE_RETRY(read(file.Get(), into.data(), into.size()));
    if (size < 0 && errno == EISDIR)
        throw Error(STATUS_CANNOT_READ_INPUT_FILE, "{} is a folder. Name a file in it.", path);
    if (size < 0)
        throw Error(STATUS_ERROR_READING_INPUT_FILE, "Cannot read {}: {}.", path, SystemMessage());
    return static_cast<std::size_t>(size);
}

void ReadInChunks(const std::string& path, std::size_t limit, const std::function<void(std::string_view)>& take)
{
    const auto requireWithinLimit = [&](std::size_t size) {
        if (size > limit)
            throw Error(STATUS_INPUT_FILE_TOO_LARGE,
                        "{} is larger than the limit of {} MiB. Check that it is the file you meant.", path,
                        limit >> 20);
    };
    Descriptor file = OpenForReading(path);
    if (struct stat status = {}; fstat(file.Get(), &status) == 0 && S_ISREG(status.st_mode))
    {
        requireWithinLimit(status.st_size);
        RequireFreeMemory(status.st_size, "a file");
    }
    std::vector<char> chunk(1 << 16);
    std::size_t total = 0;
    while (const std::size_t size = ReadSome(file, path, std::as_writable_bytes(std::span(chunk))))
    {
        requireWithinLimit(total += size);
        take({chunk.data(), size});
    }
    if (close(file.Release()) != 0)
        throw Error(STATUS_ERROR_CLOSING_INPUT_FILE, "Cannot close {}: {}.", path, SystemMessage());
}

std::string ReadWholeFile(const std::string& path, std::size_t limit)
{
    std::string content;
    ReadInChunks(path, limit, [&](std::string_view chunk) {
        if (struct stat status = {}; content.empty() && stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode))
            content.reserve(status.st_size);
        content += chunk;
    });
    return content;
}

}
